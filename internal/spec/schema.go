package spec

import (
	"iter"
	"path"
	"slices"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Schema is a schema read flattened: through $ref, allOf, oneOf, anyOf and its
// conditional parts, with null left out. The schemas of a document form a graph that may have cycles.
type Schema struct {
	Node *tree.Node // where it is declared; it need not exist

	doc          *Document
	keywords     *tree.Node  // nil if nothing written here counts
	ref          *Schema     // also in all
	all          []*Schema   // each of these holds too
	unions       [][]*Schema // one of each group holds too
	variants     []*Schema   // each holds only in some cases: then, else, dependentSchemas, subtypes
	scope        *scope
	unread       *source.Error
	linked       bool
	visiting     bool // a flattening is within it
	home         *Schema
	withSubtypes *Schema  // caches whole
	isIndexed    bool     // indexExtensions has seen it
	cycle        *Schema  // in the rewriting of a cycle's member, the schema that all members share
	acyclic      *Schema  // caches withoutCycle
	written      *summary // of its own keywords
}

// own returns a keyword written in this very schema, or nil.
func (s *Schema) own(keyword string) *tree.Node {
	if s.keywords == nil || !s.keywords.Has(keyword) {
		return nil
	}
	return s.doc.Get(s.keywords, keyword)
}

var shapingKeywords = []string{"properties", "required", "items", "enum", "const", "format", "discriminator"}

// Home returns the schema that this one merely refers to, or else itself.
func (s *Schema) Home() *Schema {
	var wrappers []*Schema
	for s.home == nil {
		s.home = s // wrappers can form a loop
		if s.isWrapper() {
			wrappers, s = append(wrappers, s), s.all[0]
		}
	}
	for _, wrapper := range wrappers {
		wrapper.home = s.home
	}
	return s.home
}

func (s *Schema) isWrapper() bool {
	return len(s.all) == 1 && len(s.unions)+len(s.variants) == 0 && s.unread == nil &&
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

// Lineage yields the schema and all that it extends through $ref and allOf,
// nearest first. It walks no further than the caller reads.
func (s *Schema) Lineage() iter.Seq[*Schema] {
	return func(yield func(*Schema) bool) {
		lineage := []*Schema{s}
		seen := map[*Schema]bool{s: true}
		for i := 0; i < len(lineage) && yield(lineage[i]); i++ {
			for _, part := range lineage[i].all {
				if !seen[part] {
					seen[part] = true
					lineage = append(lineage, part)
				}
			}
		}
	}
}

// Branches returns the branches of the schema's own oneOf and anyOf.
func (s *Schema) Branches() []*Schema { return slices.Concat(s.Home().unions...) }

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

// RequiredList returns the list to which a newly required name belongs. It need
// not exist.
func (s *Schema) RequiredList() *tree.Node {
	if list := s.Home().own("required"); list != nil {
		return list
	}
	return s.Body().Get("required")
}
