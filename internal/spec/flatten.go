package spec

import (
	"cmp"
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// flattening says how one fact about a schema follows from its parts.
type flattening[Fact any] struct {
	own    func(*Schema) Fact
	both   func(a, b Fact) Fact // $ref and allOf
	either func(a, b Fact) Fact // oneOf and anyOf
	known  map[*Schema]*Fact    // nil while a schema is being visited
}

// of visits each part once, so diamonds cost no more than their size.
func (f *flattening[Fact]) of(s *Schema) Fact {
	if len(s.all) == 0 && len(s.unions) == 0 {
		return f.own(s)
	}
	if f.known == nil {
		f.known = map[*Schema]*Fact{}
	}
	if fact := f.known[s]; fact != nil {
		return *fact
	}
	f.known[s] = nil
	fact := f.own(s)
	for _, part := range s.all {
		if !f.visiting(part) {
			fact = f.both(fact, f.of(part))
		}
	}
	for _, branches := range s.unions {
		// A subtype that its base lists in a oneOf has chosen its own branch.
		if slices.ContainsFunc(branches, f.visiting) {
			continue
		}
		union := f.of(branches[0])
		for _, branch := range branches[1:] {
			union = f.either(union, f.of(branch))
		}
		fact = f.both(fact, union)
	}
	f.known[s] = &fact
	return fact
}

func (f *flattening[Fact]) visiting(s *Schema) bool {
	for ; s != nil; s = s.ref {
		if fact, entered := f.known[s]; entered {
			return fact == nil
		}
	}
	return false
}

// Keyword is a keyword's flattened values, and a place where it is written.
type Keyword struct {
	Values []string
	At     *tree.Node // nil if no part has the keyword
}

// Has reports whether value is among the keyword's values.
func (k Keyword) Has(value string) bool { return slices.Contains(k.Values, value) }

func (k Keyword) set() map[string]bool {
	set := make(map[string]bool, len(k.Values))
	for _, value := range k.Values {
		set[value] = true
	}
	return set
}

func (k Keyword) union(other Keyword) Keyword {
	ours, values := k.set(), slices.Clone(k.Values)
	for _, value := range other.Values {
		if !ours[value] {
			values = append(values, value)
		}
	}
	return Keyword{Values: values, At: cmp.Or(k.At, other.At)}
}

func (k Keyword) intersection(other Keyword) Keyword {
	if k.At == nil {
		return other
	}
	if other.At == nil {
		return k
	}
	theirs := other.set()
	common := slices.DeleteFunc(slices.Clone(k.Values), func(value string) bool { return !theirs[value] })
	if len(common) == len(other.Values) && len(common) < len(k.Values) {
		return other // it is the one that narrows
	}
	return Keyword{Values: common, At: k.At}
}

type summary struct {
	types, format, enum Keyword
	unread              *source.Error
}

func (s *Schema) keyword(names ...string) Keyword {
	for _, name := range names {
		if node := s.own(name); node != nil && node.HasValue() {
			return Keyword{Values: node.Texts(), At: node}
		}
	}
	return Keyword{}
}

func (s *Schema) ownSummary() summary {
	own := summary{types: s.keyword("type"), format: s.keyword("format"), enum: s.keyword("const", "enum"), unread: s.unread}
	own.types.Values = slices.DeleteFunc(own.types.Values, func(kind string) bool { return kind == "null" })
	for _, keyword := range []string{"properties", "required", "enum"} {
		if node := s.own(keyword); node != nil {
			own.unread = cmp.Or(own.unread, node.Unread())
		}
	}
	return own
}

func (s *Schema) summarize() *summary {
	if s.summary != nil {
		return s.summary
	}
	if s.keywords == nil && s.isWrapper() && s.ref != nil {
		s.summary = s.ref.summarize()
		return s.summary
	}
	combine := func(enums func(a, b Keyword) Keyword) func(a, b summary) summary {
		return func(a, b summary) summary {
			return summary{
				types: a.types.union(b.types), format: a.format.union(b.format),
				enum: enums(a.enum, b.enum), unread: cmp.Or(a.unread, b.unread),
			}
		}
	}
	f := flattening[summary]{own: (*Schema).ownSummary, both: combine(Keyword.intersection), either: combine(Keyword.union)}
	s.summary = new(f.of(s))
	return s.summary
}

// Types returns the types that the schema names, null aside.
func (s *Schema) Types() Keyword { return s.summarize().types }

// Format returns the schema's format.
func (s *Schema) Format() Keyword { return s.summarize().format }

// Enum returns the values that enum or const allow, null aside.
func (s *Schema) Enum() Keyword { return s.summarize().enum }

// Unread returns why a part of the schema is unknown, or nil.
func (s *Schema) Unread() *source.Error { return s.summarize().unread }

// Requirement returns a required list by which every instance has the
// property, or nil if it is optional.
func (s *Schema) Requirement(name string) *tree.Node {
	f := flattening[*tree.Node]{
		own: func(part *Schema) *tree.Node {
			if required := part.keyword("required"); required.Has(name) {
				return required.At
			}
			return nil
		},
		both: func(a, b *tree.Node) *tree.Node { return cmp.Or(a, b) },
		either: func(a, b *tree.Node) *tree.Node {
			if b == nil {
				return nil
			}
			return a
		},
	}
	return f.of(s.Home())
}

// Property is a property with every declaration of it combined.
type Property struct {
	*Schema
	Key *tree.Node // its first declaration
}

// Property returns a property, and whether any part declares it.
func (s *Schema) Property(name string) (Property, bool) {
	found := s.nested(func(part *Schema) *tree.Node {
		if properties := part.own("properties"); properties != nil && properties.Has(name) {
			return properties.Get(name)
		}
		return nil
	})
	return found, found.Schema != nil
}

// Items returns the schema of an array's items, or nil.
func (s *Schema) Items() *Schema {
	return s.nested(func(part *Schema) *tree.Node {
		if part.keywords != nil && part.keywords.Has("items") {
			return part.keywords.Get("items")
		}
		return nil
	}).Schema
}

// nested combines the subschemas that each part has in one place.
func (s *Schema) nested(place func(*Schema) *tree.Node) Property {
	combine := func(join func(joined *Schema, parts []*Schema)) func(a, b Property) Property {
		return func(a, b Property) Property {
			if a.Schema == nil || b.Schema == nil || a.Schema == b.Schema {
				return cmp.Or(a, b)
			}
			joined := &Schema{Node: a.Node, doc: s.doc}
			join(joined, []*Schema{a.Schema, b.Schema})
			return Property{Schema: joined, Key: a.Key}
		}
	}
	f := flattening[Property]{
		own: func(part *Schema) Property {
			if key := place(part); key != nil {
				return Property{Schema: s.doc.Schema(key), Key: key}
			}
			return Property{}
		},
		both:   combine(func(joined *Schema, parts []*Schema) { joined.all = parts }),
		either: combine(func(joined *Schema, parts []*Schema) { joined.unions = [][]*Schema{parts} }),
	}
	return f.of(s.Home())
}

// Elements returns the item schemas of a list: of a bare array, or of each
// array among an object's properties.
func (s *Schema) Elements() []*Schema {
	if items := s.Items(); items != nil {
		return []*Schema{items}
	}
	var elements []*Schema
	for _, property := range s.Declarations(map[*Schema]bool{}) {
		if items := s.doc.Schema(property).Items(); items != nil {
			elements = append(elements, items)
		}
	}
	return elements
}
