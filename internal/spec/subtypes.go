package spec

import (
	"slices"

	"lrolint/internal/tree"
)

// whole returns the schema that a user of this one gets: its Home and, if that
// has a discriminator, the subtypes that may stand in for it. Subtypes are not
// parts of their base, since one that extends the base must not get the others.
func (s *Schema) whole() *Schema {
	home := s.Home()
	if home.withSubtypes == nil {
		home.withSubtypes = home
		// With oneOf or anyOf, the discriminator chooses among the branches.
		if len(home.unions) == 0 && s.doc.facts.hasDiscriminator(home) {
			if subtypes := home.subtypes(); subtypes != nil {
				home.withSubtypes = &Schema{Node: home.Node, doc: s.doc, all: []*Schema{home}, variants: subtypes}
			}
		}
	}
	return home.withSubtypes
}

// subtypes returns the schemas that the discriminator maps, and the named ones
// that extend this one, among the components or beside it in its file.
func (s *Schema) subtypes() []*Schema {
	var found []*Schema
	seen := map[*Schema]bool{s: true}
	add := func(subtype *Schema) {
		if home := subtype.Home(); !seen[home] {
			seen[home], found = true, append(found, home)
		}
	}
	if discriminator := s.own("discriminator"); discriminator != nil {
		for _, entry := range append(discriminator.Get("mapping").Entries(), discriminator.Get("defaultMapping")) {
			if entry.HasValue() {
				add(s.subschema(s.doc.FollowText(entry)))
			}
		}
	}
	s.doc.indexExtensions(s.doc.SchemaComponents())
	if s.Name() != "" && s.Node.Parent() != nil {
		s.doc.indexExtensions(s.Node.Parent())
	}
	queued := map[*Schema]bool{s: true}
	for queue := []*Schema{s}; len(queue) > 0; queue = queue[1:] {
		for _, extension := range s.doc.facts.extensions[queue[0]] {
			if !queued[extension] {
				queued[extension], queue = true, append(queue, extension)
				if extension.Name() != "" {
					add(extension)
				}
			}
		}
	}
	return found
}

// indexExtensions records, for all that the schemas of a mapping extend, what
// extends it directly.
func (d *Document) indexExtensions(schemas *tree.Node) {
	if d.facts.indexed[schemas.ID()] {
		return
	}
	d.facts.indexed[schemas.ID()] = true
	var queue []*Schema
	for _, entry := range slices.DeleteFunc(schemas.Entries(), func(entry *tree.Node) bool { return !Extends(entry) }) {
		queue = append(queue, d.Schema(entry))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if schema := queue[0]; !schema.isIndexed {
			schema.isIndexed, queue = true, append(queue, schema.all...)
			for _, part := range schema.all {
				d.facts.extensions[part] = append(d.facts.extensions[part], schema)
			}
		}
	}
}
