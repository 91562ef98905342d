package spec

import (
	"cmp"
	"slices"
)

// Schemas that include each other through $ref and allOf form a cycle, and each
// of them includes exactly what the others do. Walking the whole cycle from each
// member would take quadratic time. So the cycle is rewritten once: a member
// becomes its own keywords plus one shared schema, which holds those of all members.

// cycles finds the strongly connected components of the allOf graph, with
// Tarjan's algorithm.
type cycles struct {
	stack []*Schema
	depth map[*Schema]int // a schema's place on the stack, from 1, while it is there
}

// withoutCycle returns a schema that means the same and is on no allOf cycle.
func (s *Schema) withoutCycle() *Schema {
	if s.acyclic == nil {
		(&cycles{depth: map[*Schema]int{}}).visit(s)
	}
	return s.acyclic
}

// propertyOwner returns one schema for all that are known to have the same
// properties as s, so that they can share a cache entry.
func (s *Schema) propertyOwner() *Schema {
	s = s.Home()
	return cmp.Or(s.withoutCycle().cycle, s)
}

// visit returns the least depth on the stack that a schema leads back to.
func (c *cycles) visit(s *Schema) (lowest int) {
	c.stack = append(c.stack, s)
	own := len(c.stack)
	c.depth[s], lowest = own, own
	for _, part := range s.all {
		if depth, isOnStack := c.depth[part]; isOnStack {
			lowest = min(lowest, depth)
		} else if part.acyclic == nil {
			lowest = min(lowest, c.visit(part))
		}
	}
	if lowest < own {
		return lowest
	}
	members := c.stack[own-1:]
	if c.stack, s.acyclic = c.stack[:own-1], s; len(members) > 1 {
		c.rewrite(members)
	}
	for _, member := range members {
		delete(c.depth, member)
	}
	return lowest
}

func (c *cycles) rewrite(members []*Schema) {
	// In the order of the text, so that no answer depends on where the cycle was entered.
	slices.SortFunc(members, func(a, b *Schema) int {
		return cmp.Or(cmp.Compare(a.Node.Document().File.Path, b.Node.Document().File.Path), a.Node.Line()-b.Node.Line(), a.Node.Column()-b.Node.Column())
	})
	shared := &Schema{Node: members[0].Node, doc: members[0].doc}
	for _, member := range members {
		outside := slices.DeleteFunc(slices.Clone(member.all), func(part *Schema) bool { return c.depth[part] > 0 })
		alone := *member
		alone.all, alone.acyclic, alone.visiting = outside, &alone, false
		shared.all = append(shared.all, &alone)
		member.acyclic = &Schema{Node: member.Node, doc: member.doc, all: []*Schema{&alone, shared}, cycle: shared}
	}
}
