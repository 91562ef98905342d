package spec

import (
	"slices"

	"lrolint/internal/tree"
)

// flattening computes one kind of fact about a schema, such as its type or one of
// its properties, from the same fact about its parts. It caches each result, so a
// part is visited once however many routes lead to it.
type flattening[Fact any] struct {
	own    func(*Schema) Fact
	all    func([]Fact) Fact // the schema's own fact, then those of $ref, allOf and each union
	either func([]Fact) Fact // the branches of oneOf or anyOf; nil leaves unions out
	// sometimes adds the facts of the variants to the result of all; nil leaves them out.
	sometimes func(always Fact, variants []Fact) Fact

	// settled holds the results that are the same from wherever a walk begins.
	settled map[*Schema]Fact
	// A walk that comes back to a schema through oneOf or anyOf stops there, so
	// its results depend on where it began. thisWalk holds them until it ends, and
	// fromStart keeps the result for the schema that it began at.
	thisWalk, fromStart map[*Schema]Fact
}

// facts are what has been worked out about the schemas of one document.
type facts struct {
	summary      *flattening[summary]
	items        *flattening[Property]
	properties   map[string]*flattening[Property]
	requirements map[string]*flattening[*tree.Node]
	elements     map[*Schema][]*Schema
	names        map[*Schema][]string

	hasDiscriminator func(*Schema) bool
	extensions       map[*Schema][]*Schema // what extends each schema directly
	indexed          map[tree.ID]bool      // the mappings whose schemas are in extensions

	outermost *scope
	scopes    int // the number of the others
}

func newFacts() facts {
	return facts{
		summary:      &flattening[summary]{own: (*Schema).ownSummary, all: summarizeAll, either: summarizeEither, sometimes: summarizeSometimes},
		items:        nested((*Schema).ownItems),
		properties:   map[string]*flattening[Property]{},
		requirements: map[string]*flattening[*tree.Node]{},
		elements:     map[*Schema][]*Schema{},
		names:        map[*Schema][]string{},
		extensions:   map[*Schema][]*Schema{},
		indexed:      map[tree.ID]bool{},
		outermost:    newScope(),
		hasDiscriminator: Inherited(
			func(s *Schema) bool { return s.own("discriminator") != nil },
			func(parts []bool) bool { return slices.Contains(parts, true) },
		),
	}
}

func (s *Schema) isLeaf() bool { return len(s.all)+len(s.unions)+len(s.variants) == 0 }

func (f *flattening[Fact]) of(s *Schema) Fact {
	if s.isLeaf() {
		return f.own(s)
	}
	if f.settled == nil {
		f.settled, f.fromStart = map[*Schema]Fact{}, map[*Schema]Fact{}
	}
	fact, known := f.fromStart[s]
	if known {
		return fact
	}
	fact, isSettled := f.visit(s)
	if !isSettled {
		f.fromStart[s], f.thisWalk = fact, nil
	}
	return fact
}

func (f *flattening[Fact]) visit(s *Schema) (fact Fact, isSettled bool) {
	if s.isLeaf() {
		return f.own(s), true
	}
	if fact, known := f.settled[s]; known {
		return fact, true
	}
	if fact, known := f.thisWalk[s]; known {
		return fact, false
	}
	s.visiting = true
	parts := s.withoutCycle()
	facts, isSettled := f.visitEach([]Fact{f.own(parts)}, parts.all)
	for _, branches := range parts.unions {
		if f.either == nil {
			break
		}
		// A subtype that its base lists in a oneOf has chosen its own branch.
		if slices.ContainsFunc(branches, (*Schema).leadsBack) {
			isSettled = false
			continue
		}
		union, settled := f.visitEach(nil, branches)
		facts, isSettled = append(facts, f.either(union)), isSettled && settled
	}
	fact = f.all(facts)
	if f.sometimes != nil && len(parts.variants) > 0 {
		variants, settled := f.visitEach(nil, parts.variants)
		fact, isSettled = f.sometimes(fact, variants), isSettled && settled
	}
	s.visiting = false
	switch {
	case isSettled:
		f.settled[s] = fact
	case f.thisWalk == nil:
		f.thisWalk = map[*Schema]Fact{s: fact}
	default:
		f.thisWalk[s] = fact
	}
	return fact, isSettled
}

func (f *flattening[Fact]) visitEach(facts []Fact, parts []*Schema) (_ []Fact, areSettled bool) {
	areSettled = true
	for _, part := range parts {
		if part.visiting {
			areSettled = false
			continue
		}
		fact, settled := f.visit(part)
		facts, areSettled = append(facts, fact), areSettled && settled
	}
	return facts, areSettled
}

// leadsBack reports whether a schema is, or refers to, one that the current walk is inside.
func (s *Schema) leadsBack() bool {
	for !s.visiting && s.ref != nil {
		s = s.ref
	}
	return s.visiting
}

// Inherited returns a function that works out a fact from a schema and all that
// it extends through $ref and allOf. Join gets the schema's own fact first.
func Inherited[Fact any](own func(*Schema) Fact, join func([]Fact) Fact) func(*Schema) Fact {
	return (&flattening[Fact]{own: own, all: join}).of
}
