package spec

import (
	"path"
	"slices"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Schema is a schema read flattened: through $ref, allOf, oneOf and anyOf, with
// null left out. The schemas of a document form a graph that may have cycles.
type Schema struct {
	Node *tree.Node // where it is declared; it need not exist

	doc      *Document
	keywords *tree.Node  // nil if nothing written here counts
	ref      *Schema     // also in all
	all      []*Schema   // each of these holds too
	unions   [][]*Schema // one of each group holds too
	unread   *source.Error
	linked   bool
	summary  *summary
}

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
	s.keywords = s.Node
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
	return kind.Kind() == tree.Null || slices.Equal(kind.Texts(), []string{"null"}) ||
		s.Node.Get("const").Kind() == tree.Null || len(values.Items()) == 1 && !values.Items()[0].HasValue()
}

// own returns a keyword written in this very schema, or nil.
func (s *Schema) own(keyword string) *tree.Node {
	if s.keywords == nil || !s.keywords.Has(keyword) {
		return nil
	}
	return s.doc.Get(s.keywords, keyword)
}

var shapingKeywords = []string{"properties", "required", "items", "enum", "const", "format"}

// Home returns the schema that this one merely refers to, or else itself.
func (s *Schema) Home() *Schema {
	for hops := len(s.doc.schemas); hops > 0 && s.isWrapper(); hops-- {
		s = s.all[0]
	}
	return s
}

func (s *Schema) isWrapper() bool {
	return len(s.all) == 1 && len(s.unions) == 0 && s.unread == nil &&
		(s.keywords == nil || !slices.ContainsFunc(shapingKeywords, s.keywords.Has))
}

// Name returns the name that the schema is declared under, or "" if it is inline.
func (s *Schema) Name() string {
	parent := s.Node.Parent()
	switch {
	case parent == nil:
		base := path.Base(s.Node.Document().File.Name)
		return strings.TrimSuffix(base, path.Ext(base))
	case parent.Name() == "properties", parent.Kind() == tree.Array, s.Node.Name() == "schema", s.Node.Name() == "items":
		return ""
	}
	return s.Node.Name()
}

// Lineage returns the schema and all that it extends through $ref and allOf,
// nearest first.
func (s *Schema) Lineage() []*Schema {
	lineage := []*Schema{s}
	seen := map[*Schema]bool{s: true}
	for i := 0; i < len(lineage); i++ {
		for _, part := range lineage[i].all {
			if !seen[part] {
				seen[part] = true
				lineage = append(lineage, part)
			}
		}
	}
	return lineage
}

// Declarations returns each property as it is written, in this schema and all
// its parts. Parts in seen are passed over, and the others are added to it.
func (s *Schema) Declarations(seen map[*Schema]bool) []*tree.Node {
	var found []*tree.Node
	s.walk(seen, func(part *Schema) {
		if properties := part.own("properties"); properties != nil {
			found = append(found, properties.Entries()...)
		}
	})
	return found
}

func (s *Schema) walk(seen map[*Schema]bool, visit func(*Schema)) {
	if seen[s] {
		return
	}
	seen[s] = true
	visit(s)
	for _, part := range s.all {
		part.walk(seen, visit)
	}
	for _, branches := range s.unions {
		for _, branch := range branches {
			branch.walk(seen, visit)
		}
	}
}

// PropertyNames returns the names of all properties, sorted.
func (s *Schema) PropertyNames() []string {
	var names []string
	for _, property := range s.Declarations(map[*Schema]bool{}) {
		names = append(names, property.Name())
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Examples returns the example values of the schema and of what it refers to.
func (s *Schema) Examples() []*tree.Node {
	var examples []*tree.Node
	for home := s.Home(); ; s = s.all[0] {
		if s.keywords != nil {
			examples = append(examples, s.doc.examplesIn(s.keywords)...)
		}
		if s == home {
			return examples
		}
	}
}

// Body returns the mapping to which a new property belongs: the schema's own,
// or that of the inline part of its allOf that has properties.
func (s *Schema) Body() *tree.Node {
	home := s.Home()
	for _, part := range append([]*Schema{home}, home.all...) {
		if part.own("properties") != nil && (part == home || part != home.ref) {
			return part.Node
		}
	}
	return home.Node
}

var structureKeywords = []string{
	"properties", "items", "allOf", "oneOf", "anyOf", "required", "enum", "const", "type", "format", "example", "examples",
}

// SchemaOf names the schema in whose text a node lies: by its component's name,
// or else by its JSON Pointer.
func SchemaOf(n *tree.Node) string {
	segments := n.Written().Segments()
	switch {
	case len(segments) > 2 && segments[0] == "components" && segments[1] == "schemas":
		return segments[2]
	case len(segments) > 1 && segments[0] == "definitions":
		return segments[1]
	}
	if end := slices.IndexFunc(segments, func(segment string) bool { return slices.Contains(structureKeywords, segment) }); end >= 0 {
		segments = segments[:end]
	}
	return "#" + tree.Pointer(segments)
}

// IsSchema reports whether a mapping is a schema, by its place or its keywords.
func IsSchema(n *tree.Node) bool {
	if parent := n.Parent(); parent != nil && (holdsNames(parent) || slices.Contains(structureKeywords, parent.Name())) {
		return true
	}
	return n.Name() == "schema" || n.Name() == "items" || slices.ContainsFunc(structureKeywords[:5], n.Has)
}

// RequiredList returns the list to which a newly required name belongs. It need
// not exist.
func (s *Schema) RequiredList() *tree.Node {
	if list := s.Home().own("required"); list != nil {
		return list
	}
	return s.Body().Get("required")
}

// Extends reports whether the schema at a node builds on another.
func Extends(n *tree.Node) bool {
	return n.IsAlias() || n.Has("$ref") || n.Has("allOf") || n.Has("anyOf") || n.Has("oneOf")
}
