package spec

import (
	"cmp"
	"slices"

	"lrolint/internal/tree"
)

// Schema returns the schema that is written at a node.
func (d *Document) Schema(n *tree.Node) *Schema {
	if n.Unread() != nil || !n.Exists() {
		return &Schema{Node: n, doc: d, unread: n.Unread()}
	}
	schema, isNew := d.intern(n)
	if isNew {
		schema.link()
	}
	return schema
}

func (d *Document) intern(n *tree.Node) (schema *Schema, isNew bool) {
	if known, ok := d.schemas[n.ID()]; ok {
		return known, false
	}
	schema = &Schema{Node: n.Home(), doc: d}
	d.schemas[n.ID()] = schema
	return schema, true
}

func (s *Schema) link() {
	defer func() { s.linked = true }()
	if isReference(s.Node) {
		s.linkReference()
		if s.doc.Version < OpenAPI31 {
			return
		}
	}
	s.keywords, s.unread = s.Node, cmp.Or(s.unread, cmp.Or(s.Node.Faults()...))
	if s.Node.Has("allOf") {
		for _, part := range s.Node.Get("allOf").Items() {
			s.all = append(s.all, s.doc.Schema(part))
		}
	}
	for _, keyword := range []string{"oneOf", "anyOf"} {
		if !s.Node.Has(keyword) {
			continue
		}
		var branches []*Schema
		for _, item := range s.Node.Get(keyword).Items() {
			if branch := s.doc.Schema(item); !branch.isNull() {
				branches = append(branches, branch)
			}
		}
		if len(branches) > 1 {
			s.unions = append(s.unions, branches)
		} else {
			s.all = append(s.all, branches...)
		}
	}
}

func (s *Schema) linkReference() {
	target := s.doc.Follow(s.Node)
	if s.unread = target.Unread(); s.unread != nil {
		return
	}
	ref, isNew := s.doc.intern(target)
	for next := ref; next != nil && !next.linked; next = next.ref {
		if next == s {
			s.unread = loops(s.Node)
			return
		}
	}
	s.ref, s.all = ref, []*Schema{ref}
	if isNew {
		ref.link()
	}
}

func (s *Schema) isNull() bool {
	for s.ref != nil {
		s = s.ref
	}
	kind, values := s.Node.Get("type"), s.Node.Get("enum")
	onlyNull := values.Exists() && values.At("0").Kind() == tree.Null && !values.At("1").Exists()
	return kind.Kind() == tree.Null || slices.Equal(kind.Texts(), []string{"null"}) ||
		s.Node.Get("const").Kind() == tree.Null || onlyNull
}
