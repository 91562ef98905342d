package spec

import (
	"cmp"
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// Schema returns the schema that is written at a node.
func (d *Document) Schema(n *tree.Node) *Schema { return d.schemaIn(d.facts.outermost, n) }

// subschema returns the schema at a node within this one.
func (s *Schema) subschema(n *tree.Node) *Schema { return s.doc.schemaIn(s.scope, n) }

func (d *Document) schemaIn(outer *scope, n *tree.Node) *Schema {
	if n.Unread() != nil || !n.Exists() {
		return &Schema{Node: n, doc: d, unread: n.Unread()}
	}
	schema, isNew := d.intern(outer, n)
	if isNew {
		schema.link()
	}
	return schema
}

// intern returns the one Schema that stands for a node in a scope. A new one
// has yet to be linked.
func (d *Document) intern(outer *scope, n *tree.Node) (schema *Schema, isNew bool) {
	key := scoped{n.ID(), d.enter(outer, n)}
	if key.scope == nil {
		return &Schema{Node: n, doc: d, unread: n.Error("the spec combines $dynamicAnchor in more than the limit of 1,000 ways")}, false
	}
	if known, ok := d.schemas[key]; ok {
		return known, false
	}
	schema = &Schema{Node: n.Unaliased(), doc: d, scope: key.scope}
	d.schemas[key] = schema
	return schema, true
}

// link connects the schema to its parts.
func (s *Schema) link() {
	defer func() { s.linked = true }()
	if isReference(s.Node) {
		s.linkReference(s.doc.Follow(s.Node))
		if s.doc.Version < OpenAPI31 {
			return
		}
	}
	if s.doc.Version >= OpenAPI31 && s.Node.Has("$dynamicRef") && s.unread == nil {
		s.linkReference(s.followDynamic())
	}
	s.keywords, s.unread = s.Node, cmp.Or(s.unread, cmp.Or(s.Node.Faults()...))
	if s.Node.Has("allOf") {
		for _, part := range s.Node.Get("allOf").Items() {
			s.all = append(s.all, s.subschema(part))
		}
	}
	for _, keyword := range []string{"oneOf", "anyOf"} {
		if !s.Node.Has(keyword) {
			continue
		}
		var branches []*Schema
		for _, item := range s.Node.Get(keyword).Items() {
			if branch := s.subschema(item); !branch.isNull() {
				branches = append(branches, branch)
			}
		}
		if len(branches) > 1 {
			s.unions = append(s.unions, branches)
		} else {
			s.all = append(s.all, branches...)
		}
	}
	for _, keyword := range []string{"then", "else"} {
		if s.Node.Has(keyword) {
			s.variants = append(s.variants, s.subschema(s.Node.Get(keyword)))
		}
	}
	if dependents := s.own("dependentSchemas"); dependents != nil {
		for _, dependent := range dependents.Entries() {
			s.variants = append(s.variants, s.subschema(dependent))
		}
	}
}

func (s *Schema) linkReference(target *tree.Node) {
	if s.unread = target.Unread(); s.unread != nil {
		return
	}
	ref, isNew := s.doc.intern(s.scope, target)
	for next := ref; next != nil && !next.linked; next = next.ref {
		if next == s {
			s.unread = loopError(s.Node)
			return
		}
	}
	s.ref, s.all = ref, append(s.all, ref)
	if isNew {
		ref.link()
	}
}

// isNull reports whether a schema allows nothing but null, or is there only to allow it.
func (s *Schema) isNull() bool {
	for s.ref != nil {
		s = s.ref
	}
	kind, values := s.Node.Get("type"), s.Node.Get("enum")
	onlyNull := values.Exists() && values.At("0").Kind() == tree.Null && !values.At("1").Exists()
	return kind.Kind() == tree.Null || slices.Equal(kind.Texts(), []string{"null"}) ||
		s.Node.Get("const").Kind() == tree.Null || onlyNull || s.Node.Kind() == tree.Boolean && !s.Node.IsTrue() ||
		s.Node.Get("nullable").IsTrue() && len(s.Node.Select(constraints)) == 0
}

var constraints = tree.Filter{Name: "constraints", Wants: func(key string) bool {
	return !strings.HasPrefix(key, "x-") && !slices.Contains([]string{"nullable", "title", "description", "readOnly", "default", "example"}, key)
}}
