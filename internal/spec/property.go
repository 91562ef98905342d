package spec

import (
	"cmp"
	"slices"

	"lrolint/internal/tree"
)

// Property is a property with every declaration of it combined.
type Property struct {
	*Schema
	Key *tree.Node // its first declaration

	isConditional bool // only some branches or variants declare it
}

// Property returns a property, and whether any part declares it.
func (s *Schema) Property(name string) (Property, bool) {
	known := s.doc.facts.properties
	if known[name] == nil {
		known[name] = nested(func(part *Schema) *tree.Node {
			if properties := part.own("properties"); properties != nil && properties.Has(name) {
				return properties.Get(name)
			}
			return nil
		})
	}
	found := known[name].of(s.whole())
	return found, found.Schema != nil
}

// HasProperty reports whether any part declares a property.
func (s *Schema) HasProperty(name string) bool {
	_, ok := s.Property(name)
	return ok
}

// Items returns the schema of an array's items, or nil.
func (s *Schema) Items() *Schema { return s.doc.facts.items.of(s.Home()).Schema }

func (s *Schema) ownItems() *tree.Node {
	if s.keywords != nil && s.keywords.Has("items") {
		return s.keywords.Get("items")
	}
	return nil
}

// nested combines the subschemas that each part has in one place.
func nested(place func(*Schema) *tree.Node) *flattening[Property] {
	return &flattening[Property]{
		own: func(part *Schema) Property {
			if key := place(part); key != nil {
				return Property{Schema: part.subschema(key), Key: key}
			}
			return Property{}
		},
		all: combineAll,
		either: func(branches []Property) Property {
			joined := combineEither(branches)
			joined.isConditional = slices.ContainsFunc(branches, func(branch Property) bool { return branch.Schema == nil || branch.isConditional })
			return joined
		},
		sometimes: func(always Property, variants []Property) Property {
			// A subtype that only inherits the property adds nothing.
			joined := combineEither(slices.DeleteFunc(variants, func(variant Property) bool { return variant.Schema == always.Schema }))
			joined.isConditional = true
			return combineAll([]Property{always, joined})
		},
	}
}

// combineAll joins the declarations in the parts of an allOf. The conditional
// ones become variants, so that they do not narrow the others.
func combineAll(declarations []Property) Property {
	var (
		first            Property
		always, variants []*Schema
	)
	for _, declaration := range declarations {
		switch {
		case declaration.Schema == nil:
		case declaration.isConditional:
			variants = append(variants, declaration.Schema)
		default:
			first, always = cmp.Or(first, declaration), append(always, declaration.Schema)
		}
	}
	if always == nil {
		joined := combineEither(declarations)
		joined.isConditional = true
		return joined
	}
	if always = slices.Compact(always); len(always)+len(variants) > 1 {
		first.Schema = &Schema{Node: first.Node, doc: first.doc, all: always, variants: variants}
	}
	return first
}

// combineEither joins the declarations in alternatives. One that rules the
// property out counts only if there is no other.
func combineEither(declarations []Property) Property {
	var (
		first, ruledOut Property
		branches        []*Schema
	)
	for _, declaration := range declarations {
		switch {
		case declaration.Schema == nil:
		case declaration.keywords != nil && declaration.isNull():
			ruledOut = cmp.Or(ruledOut, declaration)
		default:
			first, branches = cmp.Or(first, declaration), append(branches, declaration.Schema)
		}
	}
	if branches = slices.Compact(branches); len(branches) > 1 {
		first.Schema = &Schema{Node: first.Node, doc: first.doc, unions: [][]*Schema{branches}}
	}
	return cmp.Or(first, ruledOut)
}

// Cases returns the property as a whole, and then as each branch or variant of
// its holder declares it. A rule on its type holds for every one of them.
func (p Property) Cases() []*Schema {
	cases, seen := []*Schema{p.Schema}, map[*Schema]bool{}
	var visit func(joined *Schema)
	visit = func(joined *Schema) {
		if joined.linked || seen[joined] { // only a written schema is linked
			return
		}
		seen[joined] = true
		alternatives := slices.Concat(slices.Concat(joined.unions...), joined.variants)
		cases = append(cases, alternatives...)
		for _, part := range slices.Concat(joined.all, alternatives) {
			visit(part)
		}
	}
	visit(p.Schema)
	return cases
}

// Requirement returns a required list by which every instance has the
// property, or nil if it is optional.
func (s *Schema) Requirement(name string) *tree.Node {
	known := s.doc.facts.requirements
	if known[name] == nil {
		known[name] = &flattening[*tree.Node]{
			own: func(part *Schema) *tree.Node {
				if required := part.keyword("required"); required.Has(name) {
					return required.At
				}
				return nil
			},
			all: func(lists []*tree.Node) *tree.Node { return cmp.Or(lists...) },
			either: func(lists []*tree.Node) *tree.Node {
				if slices.Contains(lists, nil) {
					return nil
				}
				return lists[0]
			},
		}
	}
	return known[name].of(s.Home())
}

// Elements returns the item schemas of a list: of a bare array, or of each
// array among an object's properties.
func (s *Schema) Elements() []*Schema {
	if items := s.Items(); items != nil {
		return []*Schema{items}
	}
	home := s.propertyOwner()
	elements, known := s.doc.facts.elements[home]
	if !known {
		for _, property := range home.Properties(map[*Schema]bool{}) {
			if items := property.Items(); items != nil {
				elements = append(elements, items)
			}
		}
		s.doc.facts.elements[home] = elements
	}
	return slices.Clone(elements)
}

// Declarations returns each property as it is written, in this schema and all
// its parts. Parts in seen are passed over, and the others are added to it.
func (s *Schema) Declarations(seen map[*Schema]bool) []*tree.Node {
	var found []*tree.Node
	s.whole().walk(seen, func(part *Schema) {
		if properties := part.own("properties"); properties != nil {
			found = append(found, properties.Entries()...)
		}
	})
	return found
}

// Properties returns the schemas of the Declarations.
func (s *Schema) Properties(seen map[*Schema]bool) []*Schema {
	var found []*Schema
	s.whole().walk(seen, func(part *Schema) {
		if properties := part.own("properties"); properties != nil {
			for _, property := range properties.Entries() {
				found = append(found, part.subschema(property))
			}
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
	for _, variant := range s.variants {
		variant.walk(seen, visit)
	}
}

// PropertyNames returns the names of all properties, sorted. Callers share the slice.
func (s *Schema) PropertyNames() []string {
	home := s.propertyOwner()
	names, known := s.doc.facts.names[home]
	if !known {
		for _, property := range home.Declarations(map[*Schema]bool{}) {
			names = append(names, property.Name())
		}
		slices.Sort(names)
		names = slices.Clone(slices.Compact(names))
		s.doc.facts.names[home] = names
	}
	return names
}
