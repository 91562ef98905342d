package spec

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

const maxReferencedFiles = 10_000

var (
	errTooManyFiles = errors.New("the spec refers to more than the limit of 10,000 files")
	remote          = regexp.MustCompile(`^([a-zA-Z][a-zA-Z0-9+.-]+:|//)`)
)

type reference struct {
	in   *tree.Document
	text string
}

type target struct {
	node *tree.Node
	err  error
}

type loaded struct {
	doc *tree.Document
	err error
}

// isReference tells a reference from a mapping with a property called $ref.
func isReference(n *tree.Node) bool {
	return n.Has("$ref") && n.Get("$ref").Kind() != tree.Object
}

// Get returns the value of a key, with references followed.
func (d *Document) Get(n *tree.Node, key string) *tree.Node { return d.Resolve(n.Get(key)) }

// Resolve follows references to their end. If one cannot be followed, the
// result is that reference, marked as unread.
func (d *Document) Resolve(n *tree.Node) *tree.Node {
	if !isReference(n) {
		return n
	}
	seen := map[tree.ID]bool{}
	for isReference(n) && n.Unread() == nil {
		if seen[n.ID()] {
			return n.AsUnread(loops(n))
		}
		seen[n.ID()] = true
		n = d.Follow(n)
	}
	return n
}

func loops(site *tree.Node) *source.Error {
	ref := site.Get("$ref")
	return ref.Error(fmt.Sprintf("cannot follow $ref %q: the references form a loop", ref.Text()))
}

// Follow takes one step along the reference that site holds.
func (d *Document) Follow(site *tree.Node) *tree.Node {
	ref := site.Get("$ref")
	if ref.Unread() != nil {
		return site.AsUnread(ref.Unread())
	}
	key := reference{in: site.Document(), text: ref.Text()}
	found, known := d.targets[key]
	if !known {
		d.targets[key] = target{err: errors.New("the references form a loop")}
		found.node, found.err = d.locate(key)
		d.targets[key] = found
	}
	if found.err == nil {
		return found.node.ReachedFrom(site)
	}
	failure := ref.Error(fmt.Sprintf("cannot follow $ref %q: %v", ref.Text(), found.err))
	if errors.Is(found.err, errTooManyFiles) {
		failure = &source.Error{File: d.File().Names, Message: errTooManyFiles.Error()}
		d.Need(failure)
	}
	return site.AsUnread(failure)
}

// Targets returns what the references that were followed so far lead to.
func (d *Document) Targets() map[tree.ID]bool {
	ids := make(map[tree.ID]bool, len(d.targets))
	for _, found := range d.targets {
		if found.err == nil {
			ids[found.node.ID()] = true
		}
	}
	return ids
}

func (d *Document) locate(ref reference) (*tree.Node, error) {
	if ref.text == "" {
		return nil, errors.New("it is empty; in YAML, put a reference that starts with # in quotes")
	}
	address, fragment, _ := strings.Cut(ref.text, "#")
	doc, err := d.open(ref.in, address)
	if err != nil {
		return nil, err
	}
	if fragment != "" && fragment[0] != '/' {
		for _, anchor := range doc.Find("$anchor") {
			if anchor.Text() == fragment {
				return anchor.Parent(), nil
			}
		}
		return nil, fmt.Errorf("%s has no $anchor %q; a JSON Pointer starts with #/", doc.File.Name, fragment)
	}
	node := doc.Root
	for _, segment := range tree.SplitPointer(strings.TrimSuffix(fragment, "/")) {
		if segment = unescape(segment); !node.Has(segment) {
			node = d.Resolve(node)
		}
		if node = node.At(segment); !node.Exists() {
			return nil, fmt.Errorf("%s has no %q in #%s", node.Document().File.Name, segment, tree.Pointer(node.Parent().Segments()))
		}
	}
	return node, nil
}

// unescape leaves a stray percent sign as it is, as people write it.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func (d *Document) open(from *tree.Document, address string) (*tree.Document, error) {
	switch {
	case address == "":
		return from, nil
	case address == d.Root.Get("$self").Text():
		return d.Root.Document(), nil
	case remote.MatchString(address):
		return nil, errors.New("it is remote, and lrolint does not fetch; bundle the spec first")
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
	if len(d.trees) > maxReferencedFiles {
		return nil, errTooManyFiles
	}
	file, err := d.files.Read(path)
	if err != nil {
		return nil, err
	}
	if same, known := d.byPath[file.Path]; known {
		return same.doc, same.err
	}
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, err
	}
	if !doc.Root.Exists() {
		return nil, fmt.Errorf("%s is empty", file.Name)
	}
	d.trees, d.byPath[file.Path] = append(d.trees, doc), loaded{doc: doc}
	return doc, nil
}

// References reads every file that the spec refers to, needed or not, and
// returns all that holds a $ref in them.
func (d *Document) References() []*tree.Node {
	var sites []*tree.Node
	for i := 0; i < len(d.trees); i++ {
		for _, ref := range d.trees[i].Find("$ref") {
			if ref.Kind() != tree.String || IsData(ref) {
				continue
			}
			address, _, _ := strings.Cut(ref.Text(), "#")
			if _, err := d.open(d.trees[i], address); err == nil {
				sites = append(sites, ref.Parent())
			}
		}
	}
	return sites
}

// Reach returns everything that the references and aliases within n lead to,
// directly or not.
func (d *Document) Reach(n *tree.Node) map[tree.ID]bool {
	reached := map[tree.ID]bool{n.ID(): true}
	for queue := []*tree.Node{n.Home()}; len(queue) > 0; queue = queue[1:] {
		next := queue[0].Aliases()
		for _, ref := range queue[0].Find("$ref") {
			if isReference(ref.Parent()) && !IsData(ref) {
				next = append(next, d.Follow(ref.Parent()))
			}
		}
		for _, node := range next {
			if !reached[node.ID()] {
				reached[node.ID()] = true
				queue = append(queue, node.Home())
			}
		}
	}
	return reached
}

// IsData reports whether a node lies in an example, where no key has a meaning.
func IsData(n *tree.Node) bool {
	for step := n.Parent(); step != nil && step.Parent() != nil; step = step.Parent() {
		switch step.Name() {
		case "example", "examples", "x-example", "x-examples", "enum", "const":
			if !holdsNames(step.Parent()) {
				return true
			}
		}
	}
	return false
}

// holdsNames reports whether a mapping's keys are chosen by the spec's author.
func holdsNames(n *tree.Node) bool {
	switch n.Name() {
	case "properties", "schemas", "definitions", "$defs":
		return true
	}
	return false
}
