package fix

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// maxCopied bounds the values in one copy, which aliases could multiply without end.
const maxCopied = 10_000

// reference returns a $ref to a place, as written in a file.
func reference(place *tree.Node, in *tree.Document) *patch.Value {
	return patch.Map().With("$ref", patch.Text(address(place, in)))
}

func address(place *tree.Node, in *tree.Document) string {
	address := url.URL{Fragment: tree.Pointer(place.Segments())}
	if target := place.Document(); target != in {
		// Both lie beneath one root, so there is a relative path.
		path, _ := filepath.Rel(filepath.Dir(in.File.Path), target.File.Path)
		if address.Path = filepath.ToSlash(path); !strings.HasPrefix(address.Path, "../") {
			address.Path = "./" + address.Path
		}
	}
	return address.String()
}

// copier copies parts of a spec for use in one of its files, with aliases
// written out and references made to hold from there.
type copier struct {
	doc    *spec.Document
	into   *tree.Document
	copied int
	err    error
}

// copy returns nil for a node that does not exist.
func (c *copier) copy(n *tree.Node) *patch.Value {
	if c.copied++; c.copied > maxCopied && c.err == nil {
		c.err = fmt.Errorf("what the new endpoints would repeat (%s) has more than %d values; make it a component", n, maxCopied)
	}
	switch {
	case !n.Exists() || c.err != nil:
		return nil
	case n.Kind() == tree.Object:
		value := patch.Map()
		for _, entry := range n.Entries() {
			value.With(entry.Name(), c.copy(entry))
		}
		return value
	case n.Kind() == tree.Array:
		var items []*patch.Value
		for _, item := range n.Items() {
			items = append(items, c.copy(item))
		}
		return patch.List(items...)
	case n.Name() == "$ref" && n.Document() != c.into && !spec.IsData(n):
		return c.moved(n)
	}
	return patch.Scalar(n.Kind(), n.Text())
}

func (c *copier) moved(ref *tree.Node) *patch.Value {
	target := c.doc.Follow(ref.Parent())
	if unread := target.Unread(); unread != nil {
		c.err = fmt.Errorf("the new endpoints would repeat a broken reference: %w", unread)
		return nil
	}
	return patch.Text(address(target, c.into))
}
