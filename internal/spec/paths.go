package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/tree"
)

func (d *Document) findPaths() {
	if isReference(d.Root) {
		d.fail(d.Root.Get("$ref").Error("OpenAPI allows no $ref at the top level; check the file that it names"))
	}
	for _, section := range pathSections {
		entries, _ := d.entries(d.Root.Get(section), noExtensions)
		for _, key := range entries {
			d.Paths = append(d.Paths, d.path(key))
		}
	}
}

var noExtensions = tree.Filter{Name: "no extensions", Wants: func(key string) bool { return !strings.HasPrefix(key, "x-") }}

// methodOf returns the method that a path item's key names, in upper case, or "".
func methodOf(key string) string {
	if key == anyMethod {
		return "ANY"
	}
	if slices.ContainsFunc(methodKeys, func(method string) bool { return len(key) == len(method) && strings.EqualFold(key, method) }) {
		return strings.ToUpper(key)
	}
	return ""
}

var pathFields = tree.Filter{Name: "path fields", Wants: func(key string) bool {
	return key == "parameters" || key == "additionalOperations" || methodOf(key) != ""
}}

func (d *Document) path(key *tree.Node) *Path {
	fields, item := d.entries(key, pathFields)
	path := &Path{Name: key.Name(), Key: key, Item: item}
	for _, field := range fields {
		switch name := field.Name(); name {
		case "parameters":
			path.Parameters = field
		case "additionalOperations":
			extra, _ := d.entries(field, noExtensions)
			for _, node := range extra {
				path.add(d, strings.ToUpper(node.Name()), node)
			}
		default:
			path.add(d, methodOf(name), field)
		}
	}
	if path.Parameters == nil {
		path.Parameters = item.Get("parameters")
	}
	return path
}

func (p *Path) add(doc *Document, method string, node *tree.Node) {
	node = doc.mapping(node)
	p.Operations = append(p.Operations, &Operation{
		Method: method, Path: p, Node: node,
		doc: doc, responses: doc.mapping(node.Get("responses")),
	})
}

// mapping resolves the paths, a path item, an operation or its responses. An LRO
// could be in any of them, so it is a failure if one cannot be read.
func (d *Document) mapping(n *tree.Node) *tree.Node {
	n = d.followAll(n)
	d.fail(n.Faults()...)
	name := cmp.Or(n.Name(), n.Document().File.Name)
	switch kind := n.Kind(); {
	case n.Unread() != nil:
	case kind != tree.Object && (hidesContent(n) || slices.ContainsFunc(n.Items(), hidesContent)):
		found := map[tree.Kind]string{tree.Array: "a list", tree.String: "text"}[kind]
		n = n.AsUnread(n.Error(fmt.Sprintf("%q is %s; OpenAPI wants a mapping or a $ref here", name, found)))
	case isPlaceholder(n):
		n = n.AsUnread(n.Error(fmt.Sprintf(needsPreprocessor, name)))
	}
	d.fail(n.Unread())
	return n
}

// hidesContent reports whether a value is a mapping, or text that may stand for
// one, such as "a.yaml" or "202:{}". A half-typed word does not.
func hidesContent(n *tree.Node) bool {
	return n.Kind() == tree.Object || n.Kind() == tree.String && strings.ContainsAny(n.Text(), ":/.")
}

// entries returns the wanted fields of a mapping, and the end of its chain of
// references. A field beside a $ref overrides one of that name in its target.
func (d *Document) entries(n *tree.Node, wanted tree.Filter) (fields []*tree.Node, end *tree.Node) {
	end = d.mapping(n)
	if end == n {
		return n.Select(wanted), end
	}
	seen := map[string]bool{"$ref": true}
	var layers []*tree.Node
	for step := range end.Route() {
		if layers = append(layers, step); step.ID() == n.ID() {
			break
		}
	}
	for _, layer := range slices.Backward(layers) {
		d.fail(layer.Faults()...)
		for _, field := range layer.Select(wanted) {
			if !seen[field.Name()] {
				seen[field.Name()] = true
				fields = append(fields, field)
			}
		}
	}
	return fields, end
}
