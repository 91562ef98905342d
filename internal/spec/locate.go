package spec

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"lrolint/internal/tree"
)

const maxReferencedFiles = 10_000

var (
	errTooManyFiles = errors.New("the spec refers to more than the limit of 10,000 files")
	errRemote       = errors.New("it is remote, and lrolint does not fetch; bundle the spec first")
)

type loaded struct {
	doc *tree.Document
	err error
}

// label is a name that a schema gives itself, with $id or $anchor.
type label struct{ keyword, name string }

// locate finds what the text of a reference names.
func (d *Document) locate(ref reference) (*tree.Node, error) {
	if ref.text == "" {
		return nil, errors.New("it is empty; in YAML, put a reference that starts with # in quotes")
	}
	address, fragment, _ := strings.Cut(ref.text, "#")
	doc, err := d.open(ref.in, address)
	if errors.Is(err, errRemote) {
		// Bundling JSON Schema keeps the address, and embeds a schema with that $id.
		if embedded := labelsIn(ref.in)[label{"$id", address}]; embedded != nil {
			return d.descend(embedded, fragment)
		}
	}
	if err != nil {
		return nil, err
	}
	return d.descend(doc.Root, fragment)
}

func (d *Document) descend(node *tree.Node, fragment string) (*tree.Node, error) {
	if fragment != "" && fragment[0] != '/' {
		if anchored := labelsIn(node.Document())[label{"$anchor", fragment}]; anchored != nil {
			return anchored, nil
		}
		return nil, fmt.Errorf("%s has no $anchor %q; a JSON Pointer starts with #/", node.Document().File.Name, fragment)
	}
	for _, written := range tree.SplitPointer(tildes(strings.TrimSuffix(fragment, "/"))) {
		segment := unescape(written)
		if segment != written && !node.Has(segment) && node.Has(written) {
			segment = written // the key itself holds a percent sign
		}
		if !node.Has(segment) {
			node = d.followAll(node)
		}
		if node = node.At(segment); node.Exists() {
			continue
		}
		if node.Unread() != nil {
			return nil, fmt.Errorf("the way to it is broken at %s:%d", node.Unread().File.Name, node.Unread().Line)
		}
		return nil, fmt.Errorf("%s has no %q in #%s", node.Document().File.Name, segment, tree.Pointer(node.Parent().Segments()))
	}
	return node, nil
}

// tildes decodes the one percent-escape that can be part of a pointer's own.
func tildes(fragment string) string {
	return strings.ReplaceAll(strings.ReplaceAll(fragment, "%7E", "~"), "%7e", "~")
}

// unescape leaves a stray percent sign as it is, as people write it.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// labelsIn returns the first schema in a file that has each label.
var labelsIn = tree.Memoize(func(doc *tree.Document) map[label]*tree.Node {
	labels := map[label]*tree.Node{}
	for _, field := range append(doc.Find("$id"), doc.Find("$anchor")...) {
		if found := (label{field.Name(), field.Text()}); labels[found] == nil && !IsData(field) {
			labels[found] = field.Parent()
		}
	}
	return labels
})

// isRemote lets a colon stand in a file's name, as in orders:cancel.yaml.
func isRemote(address string) bool {
	return strings.HasPrefix(address, "//") || strings.Contains(address, "://") || strings.HasPrefix(address, "urn:")
}

func (d *Document) open(from *tree.Document, address string) (*tree.Document, error) {
	switch {
	case address == "":
		return from, nil
	case address == d.Root.Get("$self").Text():
		return d.Root.Document(), nil
	case isRemote(address):
		return nil, errRemote
	}
	path := filepath.FromSlash(strings.ReplaceAll(unescape(address), `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(from.File.Path), path)
	}
	result, known := d.byPath[path]
	if !known {
		result.doc, result.err = d.read(path)
		d.byPath[path] = result
	}
	return result.doc, result.err
}

func (d *Document) read(path string) (*tree.Document, error) {
	if d.opened >= maxReferencedFiles {
		return nil, errTooManyFiles
	}
	doc, err := d.opener(path)
	if err != nil {
		return nil, err
	}
	file := doc.File
	if same, known := d.byPath[file.Path]; known {
		return same.doc, same.err
	}
	if !doc.Root.Exists() {
		return nil, fmt.Errorf("%s is empty", file.Name)
	}
	d.opened, d.byPath[file.Path] = d.opened+1, loaded{doc: doc}
	return doc, nil
}
