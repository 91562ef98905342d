package fix

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// maxCopied bounds the values in one copy, which aliases could multiply without end.
const maxCopied = 10_000

// reference returns a $ref to a target, as written at a place.
func reference(target, at *tree.Node) *patch.Value {
	return patch.Map().With("$ref", patch.Text(address(target, at.Document())))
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

// copier copies parts of a spec for use at another place. It writes aliases out,
// keeps YAML tags, and rewrites references so that they hold from there.
type copier struct {
	doc    *spec.Document
	into   *tree.Node
	copied int
	err    error
}

// copy returns nil for a node that does not exist.
func (c *copier) copy(n *tree.Node) *patch.Value {
	if c.copied++; c.copied > maxCopied && c.err == nil {
		c.err = fmt.Errorf("what the new endpoints would repeat (%s) has more than %d values; make it a component", n, maxCopied)
	}
	if n.CustomTag() != "" && c.into.Document().Root.IsFlow() && c.err == nil {
		c.err = fmt.Errorf("the new endpoints would repeat the tag %s (%s), which JSON cannot hold", n.CustomTag(), n)
	}
	if !n.Exists() || c.err != nil {
		return nil
	}
	return c.content(n).Tagged(n.CustomTag())
}

func (c *copier) content(n *tree.Node) *patch.Value {
	switch {
	case n.Kind() == tree.Object:
		value := patch.Map()
		for _, entry := range n.Entries() {
			// A second schema with the same $id or $anchor would make references to it ambiguous.
			if isLabel := entry.Name() == "$id" || entry.Name() == "$anchor"; !isLabel || entry.Kind() != tree.String || spec.IsData(entry) {
				value.With(entry.Name(), c.copy(entry))
			}
		}
		return value
	case n.Kind() == tree.Array:
		return patch.List(slices.DeleteFunc(mapped(n.Items(), c.copy), func(item *patch.Value) bool { return item == nil })...)
	case isReference(n) && (n.Document() != c.into.Document() || c.doc.IDAround(n) != nil):
		target := c.doc.FollowText(n)
		if unread := target.Unread(); unread != nil {
			c.err = fmt.Errorf("the new endpoints would repeat a broken reference: %w", unread)
		}
		return patch.Text(address(target, c.into.Document()))
	}
	return patch.Scalar(n.Kind(), n.Text())
}

// response copies a response, which may be nil, to be used for another cause.
// Unless it is a reference to a shared one, it gets a new description.
func (c *copier) response(n *tree.Node, description string) *patch.Value {
	if n != nil && n.Has("$ref") {
		return c.copy(n)
	}
	value := described(description)
	if n != nil {
		for _, key := range []string{"headers", "content", "schema"} {
			value.With(key, c.copy(n.Get(key)))
		}
	}
	return value
}
