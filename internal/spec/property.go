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
	found := known[name].of(s.Home())
	return found, found.Schema != nil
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
				return Property{Schema: part.doc.Schema(key), Key: key}
			}
			return Property{}
		},
		all: func(parts []Property) Property {
			return combine(parts, func(joined *Schema, parts []*Schema) { joined.all = parts })
		},
		either: func(branches []Property) Property {
			return combine(branches, func(joined *Schema, parts []*Schema) { joined.unions = [][]*Schema{parts} })
		},
	}
}

func combine(declarations []Property, join func(joined *Schema, parts []*Schema)) Property {
	var parts []*Schema
	for _, declaration := range declarations {
		if declaration.Schema != nil {
			parts = append(parts, declaration.Schema)
		}
	}
	first := cmp.Or(declarations...)
	if parts = slices.Compact(parts); len(parts) > 1 {
		first.Schema = &Schema{Node: first.Node, doc: first.doc}
		join(first.Schema, parts)
	}
	return first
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
		for _, property := range home.Declarations(map[*Schema]bool{}) {
			if items := s.doc.Schema(property).Items(); items != nil {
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
