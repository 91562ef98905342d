package fix

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// maxCopied bounds the values in one copy, which aliases could multiply without end.
const maxCopied = 10_000

// reference returns a $ref to a target, as written at a place.
func reference(target, at *tree.Node) *patch.Value {
	return patch.Map().With("$ref", address(target, at.Document()))
}

// address returns the text of a reference to a target, as written in a file.
func address(target *tree.Node, in *tree.Document) *patch.Value {
	address := url.URL{Fragment: tree.Pointer(target.Segments())}
	switch file := target.Document().File; {
	case target.Document() == in:
	case file.IsCopy:
		if remote := urlOf(target); remote != "" {
			return patch.Text(remote + address.String())
		}
		return patch.Impossible(fmt.Errorf("it would need a $ref into %s, which is a local copy of a remote file", file.Name))
	default:
		path, _ := filepath.Rel(filepath.Dir(in.File.Path), file.Path) // both lie beneath one root
		if address.Path = filepath.ToSlash(path); !strings.HasPrefix(address.Path, "../") {
			address.Path = "./" + address.Path
		}
	}
	return patch.Text(cmp.Or(address.String(), "#"))
}

// urlOf returns the URL by which the spec reached a node's file, or "" if it did so by a relative reference.
func urlOf(n *tree.Node) string {
	for step := range n.Route() {
		if step.Document() != n.Document() {
			if remote, _, _ := strings.Cut(step.Get("$ref").Text(), "#"); source.IsURL(remote) {
				return remote
			}
			break
		}
	}
	return ""
}

// copier copies parts of a spec for use at another place. It writes aliases out,
// keeps YAML tags, and rewrites references so that they hold from there.
type copier struct {
	doc    *spec.Document
	into   *tree.Node
	copied int
}

// copy returns nil for a node that does not exist.
func (c *copier) copy(n *tree.Node) *patch.Value {
	switch c.copied++; {
	case !n.Exists():
		return nil
	case c.copied > maxCopied:
		return patch.Impossible(fmt.Errorf("what the new endpoints would repeat (%s) has more than %d values; make it a component", n, maxCopied))
	case n.CustomTag() != "" && c.into.Document().Root.IsFlow():
		return patch.Impossible(fmt.Errorf("the new endpoints would repeat the tag %s (%s), which JSON cannot hold", n.CustomTag(), n))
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
		return patch.List(mapped(n.Items(), c.copy)...)
	case isReference(n) && (n.Document() != c.into.Document() || c.doc.IDAround(n) != nil):
		target := c.doc.FollowText(n)
		if unread := target.Unread(); unread != nil {
			return patch.Impossible(fmt.Errorf("the new endpoints would repeat a broken reference: %w", unread))
		}
		return address(target, c.into.Document())
	}
	return patch.ScalarLike(n)
}

// response copies a response, which may be nil, to be used for another cause.
// Unless it is a reference to a shared one, it gets a new description.
func (c *copier) response(n *tree.Node, description string) *patch.Value {
	if n != nil && n.Has("$ref") {
		return c.copy(n)
	}
	value := described(description)
	if n != nil {
		for _, entry := range n.Entries() {
			if key := entry.Name(); slices.Contains([]string{"headers", "content", "schema"}, key) || strings.HasPrefix(key, "x-") {
				value.With(key, c.copy(entry))
			}
		}
	}
	return value
}
