package spec

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

const maxReferencedFiles = 10_000

var errTooManyFiles = errors.New("the spec refers to more than the limit of 10,000 files")

// ErrRemote is what an Opener returns for a URL of which it has no copy.
var ErrRemote = errors.New(`it is remote, and a $ref is never fetched; bundle the spec, or name a local copy under "ref-map" in the config`)

type loaded struct {
	doc *tree.Document
	err error
}

// locate finds what the text of a reference names.
func (d *Document) locate(ref reference) (*tree.Node, error) {
	if ref.text == "" {
		return nil, errors.New("it is empty; in YAML, put a reference that starts with # in quotes")
	}
	address, fragment, _ := strings.Cut(ref.text, "#")
	found, err := d.resourceAt(ref.in, address)
	if err != nil {
		return nil, err
	}
	node, err := d.descend(found, fragment)
	// Many specs give a schema an $id and still write #/components/… within it.
	// That can only mean the file, so it is tried where the standard finds nothing.
	if file := resourcesOf(found.root.Document()).file; err != nil && address == "" && found != file {
		if node, fileErr := d.descend(file, fragment); fileErr == nil {
			return node, nil
		}
		return nil, fmt.Errorf("%w (the reference is relative to the $id on line %d)", err, found.root.Get("$id").Line())
	}
	return node, err
}

// resourceAt returns the resource that an address names: one that has it for its
// $id or $self, or else a file.
func (d *Document) resourceAt(from *resource, address string) (*resource, error) {
	if address == "" {
		return from, nil
	}
	holder := from.root.Document()
	uri, err := from.uri.Parse(address)
	if err != nil {
		uri = &url.URL{} // a file's name need not be a well-formed URI
	}
	if found := identified(uri, holder, d.Root.Document()); found != nil {
		return found, nil
	}
	// A relative $id or $self may move the folder that the address starts from.
	if moved := filePath(uri); moved != "" && filePath(from.uri) != holder.File.Path {
		if file, err := d.open(holder, filepath.ToSlash(moved)); err == nil {
			return resourcesOf(file).file, nil
		}
	}
	file, err := d.open(holder, address)
	if err == nil {
		return resourcesOf(file).file, nil
	}
	if found := d.allResources()[uri.String()]; found != nil {
		return found, nil
	}
	// Beneath a remote $id a relative address is a URL, of which there may be a local copy.
	if source.IsURL(uri.String()) {
		if file, err := d.openOnce(uri.String()); err == nil {
			return resourcesOf(file).file, nil
		}
	}
	return nil, err
}

// identified returns the resource that has a URI in the first of some files that has one.
func identified(uri *url.URL, files ...*tree.Document) *resource {
	for _, file := range files {
		if found := resourcesOf(file).byURI[uri.String()]; found != nil {
			return found
		}
	}
	return nil
}

// allResources returns the resources of all the spec's files by URI. It is kept,
// because each reference to a missing file ends up here, and a spec may have thousands.
func (d *Document) allResources() map[string]*resource {
	if d.byURI == nil {
		d.byURI = map[string]*resource{}
		for _, file := range slices.Backward(d.Trees()) { // the first file to have a URI keeps it
			maps.Copy(d.byURI, resourcesOf(file).byURI)
		}
	}
	return d.byURI
}

// descend finds a fragment, which is an anchor or a JSON Pointer, in a resource.
func (d *Document) descend(in *resource, fragment string) (*tree.Node, error) {
	node := in.root
	if fragment != "" && fragment[0] != '/' {
		if anchored := in.anchors[unescape(fragment)]; anchored != nil {
			return anchored, nil
		}
		return nil, fmt.Errorf("%s has no $anchor %q; a JSON Pointer starts with #/", node.Document().File.Name, fragment)
	}
	for _, written := range tree.SplitPointer(decodeTildes(strings.TrimSuffix(fragment, "/"))) {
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

// decodeTildes decodes the one percent-escape that can be part of a pointer's own.
func decodeTildes(fragment string) string {
	return strings.ReplaceAll(strings.ReplaceAll(fragment, "%7E", "~"), "%7e", "~")
}

// unescape leaves a stray percent sign as it is, as people write it.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// IsRemote reports whether an address is a URL or a URN. A file's name may hold a colon, as in orders:cancel.yaml.
func IsRemote(address string) bool {
	return strings.HasPrefix(address, "//") || strings.Contains(address, "://") || strings.HasPrefix(address, "urn:")
}

func (d *Document) open(from *tree.Document, address string) (*tree.Document, error) {
	if base, err := url.Parse(from.File.Path); source.IsURL(from.File.Path) && err == nil {
		address = resolveURI(base, address).String() // what a fetched spec refers to is never a local file
	}
	if IsRemote(address) || source.IsURL(from.File.Path) {
		if doc, err := d.openOnce(address); !errors.Is(err, ErrRemote) {
			return doc, err
		}
		return d.openNeighbour(from, address)
	}
	path := filepath.FromSlash(strings.ReplaceAll(unescape(address), `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(from.File.Path), path)
	}
	return d.openOnce(path)
}

func (d *Document) openOnce(path string) (*tree.Document, error) {
	result, known := d.byPath[path]
	if !known {
		result.doc, result.err = d.read(path)
		d.byPath[path] = result
	}
	return result.doc, result.err
}

// openNeighbour finds a URL on disk, if it is beside or beneath the $self or $id
// of the file that refers to it, and the file there claims that URL.
func (d *Document) openNeighbour(from *tree.Document, address string) (*tree.Document, error) {
	folder := resolveURI(resourcesOf(from).file.uri, ".").String()
	if relative, ok := strings.CutPrefix(address, folder); ok && !IsRemote(relative) {
		if file, err := d.open(from, relative); err == nil && resourcesOf(file).file.uri.String() == address {
			return file, nil
		}
	}
	return nil, ErrRemote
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
