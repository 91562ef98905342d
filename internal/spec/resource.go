package spec

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// resource is what JSON Schema calls a schema resource: a file, or a schema in
// it that has an $id. A reference is relative to the resource that holds it, and
// an anchor belongs to its resource alone.
type resource struct {
	root    *tree.Node
	uri     *url.URL
	anchors map[string]*tree.Node // by $anchor or $dynamicAnchor
}

// filePath returns the path that a file: URI names, and "" for any other.
func filePath(uri *url.URL) string {
	if uri.Scheme != "file" || uri.Host != "" {
		return ""
	}
	if path := filepath.FromSlash(strings.TrimPrefix(uri.Path, "/")); filepath.IsAbs(path) {
		return path // it starts with a drive
	}
	return filepath.FromSlash(uri.Path)
}

// resources are those of one file.
type resources struct {
	file   *resource
	byRoot map[tree.ID]*resource
	byURI  map[string]*resource

	// dynamic holds the $dynamicAnchor fields that come into force within a schema.
	dynamic map[tree.ID][]*tree.Node
}

// resourcesOf indexes a file's $self, $id and anchors on first use.
var resourcesOf = tree.Memoize(func(file *tree.Document) *resources {
	index := &resources{byRoot: map[tree.ID]*resource{}, byURI: map[string]*resource{}, dynamic: map[tree.ID][]*tree.Node{}}
	location := &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file.File.Path), "/")}
	index.file = index.add(file.Root, resolveURI(location, file.Root.Get("$self").Text()))
	ids := keywords(file, "$id")
	// An $id is relative to the one around it, which may be written after it.
	slices.SortStableFunc(ids, func(a, b *tree.Node) int { return len(a.Segments()) - len(b.Segments()) })
	for _, id := range ids {
		if address := addressOf(id.Text()); address != "" {
			index.add(id.Parent(), resolveURI(index.around(id).uri, address))
		}
	}
	index.file = index.byRoot[file.Root.ID()]
	for _, anchor := range append(keywords(file, "$anchor"), keywords(file, "$dynamicAnchor")...) {
		holder := index.around(anchor)
		if holder.anchors[anchor.Text()] == nil {
			holder.anchors[anchor.Text()] = anchor.Parent()
		}
		if anchor.Name() == "$dynamicAnchor" {
			owner := dynamicOwner(anchor, holder).ID()
			index.dynamic[owner] = append(index.dynamic[owner], anchor)
		}
	}
	return index
})

// dynamicOwner returns the schema within which a $dynamicAnchor is in force: its
// resource. If that is a whole OpenAPI file, several components may bind the same
// name, so it is the schema in whose $defs the anchor stands.
func dynamicOwner(anchor *tree.Node, holder *resource) *tree.Node {
	if holder.root.Has("$id") {
		return holder.root
	}
	if defs := anchor.Parent().Parent(); defs != nil && defs.Name() == "$defs" {
		return defs.Parent()
	}
	return anchor.Parent()
}

// keywords returns the uses of a keyword that takes text, outside examples.
func keywords(file *tree.Document, name string) []*tree.Node {
	var found []*tree.Node
	for _, field := range file.Find(name) {
		if field.Kind() == tree.String && !IsData(field) {
			found = append(found, field)
		}
	}
	return found
}

// addressOf returns a URI reference without its fragment.
func addressOf(text string) string {
	address, _, _ := strings.Cut(text, "#")
	return address
}

// resolveURI returns the base itself if the address is empty or malformed.
func resolveURI(base *url.URL, address string) *url.URL {
	if resolved, err := base.Parse(address); err == nil && address != "" {
		return resolved
	}
	return base
}

func (r *resources) add(root *tree.Node, uri *url.URL) *resource {
	added := &resource{root: root, uri: uri, anchors: map[string]*tree.Node{}}
	r.byRoot[root.ID()] = added
	if r.byURI[uri.String()] == nil {
		r.byURI[uri.String()] = added
	}
	return added
}

// around returns the innermost resource that holds a node.
func (r *resources) around(n *tree.Node) *resource {
	if len(r.byURI) > 1 {
		for step := range n.Ancestry() {
			if found := r.byRoot[step.ID()]; found != nil {
				return found
			}
		}
	}
	return r.file
}

// IDAround returns the $id that changes the meaning of a reference written at
// a node, or nil. The node need not exist.
func (d *Document) IDAround(n *tree.Node) *tree.Node {
	if id := d.resourceAround(n).root.Get("$id"); d.Version >= OpenAPI31 && addressOf(id.Text()) != "" {
		return id
	}
	return nil
}

// resourceAround returns the resource to which a reference at a node is
// relative. Before OpenAPI 3.1, that is always its file.
func (d *Document) resourceAround(n *tree.Node) *resource {
	index := resourcesOf(n.Document())
	if d.Version < OpenAPI31 {
		return index.file
	}
	return index.around(n)
}
