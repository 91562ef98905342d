package spec

import (
	"cmp"
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Keyword is a keyword's flattened values, and a place where it is written.
type Keyword struct {
	Values []string
	At     *tree.Node // nil if no part has the keyword
}

// Has reports whether value is among the keyword's values.
func (k Keyword) Has(value string) bool { return slices.Contains(k.Values, value) }

func union(keywords []Keyword) Keyword {
	if keywords = slices.DeleteFunc(keywords, func(k Keyword) bool { return k.At == nil }); len(keywords) == 1 {
		return keywords[0]
	}
	var joined Keyword
	taken := map[string]bool{}
	for _, keyword := range keywords {
		joined.At = cmp.Or(joined.At, keyword.At)
		for _, value := range keyword.Values {
			if !taken[value] {
				taken[value], joined.Values = true, append(joined.Values, value)
			}
		}
	}
	return joined
}

// choices is an enum whose branches are joined only when it is read. Joining at
// each link of a chain of oneOf would take memory by the square of its length.
type choices struct {
	joined   Keyword
	branches []*choices // until it is read
}

func eitherOf(branches []*choices) *choices { return &choices{branches: branches} }

func allOf(parts []*choices) *choices {
	var common Keyword
	for _, part := range parts {
		common = common.narrowedBy(part.read())
	}
	return &choices{joined: common}
}

func (c *choices) read() Keyword {
	if c == nil {
		return Keyword{}
	}
	if c.branches != nil {
		c.joined, c.branches = union(c.appendLeaves(nil, map[*choices]bool{})), nil
	}
	return c.joined
}

func (c *choices) appendLeaves(leaves []Keyword, seen map[*choices]bool) []Keyword {
	if seen[c] {
		return leaves
	}
	seen[c] = true
	for _, branch := range c.branches {
		leaves = branch.appendLeaves(leaves, seen)
	}
	return append(leaves, c.joined)
}

func (k Keyword) narrowedBy(other Keyword) Keyword {
	if k.At == nil {
		return other
	}
	if other.At == nil {
		return k
	}
	theirs := make(map[string]bool, len(other.Values))
	for _, value := range other.Values {
		theirs[value] = true
	}
	common := slices.DeleteFunc(slices.Clone(k.Values), func(value string) bool { return !theirs[value] })
	if len(common) == len(other.Values) && len(common) < len(k.Values) {
		return other // it is the one that narrows
	}
	return Keyword{Values: common, At: k.At}
}

// commonTypes returns the types that all the parts of an allOf allow.
func commonTypes(parts []Keyword) Keyword {
	var common Keyword
	for _, part := range parts {
		common = common.withIntegersOf(part).narrowedBy(part.withIntegersOf(common))
	}
	return common
}

// withIntegersOf adds "integer" where it is what a number has in common with another's type.
func (k Keyword) withIntegersOf(other Keyword) Keyword {
	if k.Has("number") && !k.Has("integer") && other.Has("integer") {
		k.Values = append(slices.Clone(k.Values), "integer")
	}
	return k
}

func (s *Schema) keyword(names ...string) Keyword {
	for _, name := range names {
		if node := s.own(name); node != nil && node.HasValue() {
			return Keyword{Values: node.Texts(), At: node}
		}
	}
	return Keyword{}
}

// summary holds the keywords that are flattened together.
type summary struct {
	types, format Keyword
	enum          *choices // nil if no part has one
	unread        *source.Error
}

func (s *Schema) ownSummary() summary {
	if s.written != nil {
		return *s.written
	}
	own := summary{types: s.keyword("type"), format: s.keyword("format"), unread: s.unread}
	if enum := s.keyword("const", "enum"); enum.At != nil {
		own.enum = &choices{joined: enum}
	}
	if own.types.Values = slices.DeleteFunc(own.types.Values, func(kind string) bool { return kind == "null" }); len(own.types.Values) == 0 {
		own.types = Keyword{}
	}
	for _, keyword := range []string{"properties", "required", "enum"} {
		if node := s.own(keyword); node != nil {
			own.unread = cmp.Or(own.unread, node.Unread())
		}
	}
	s.written = &own
	return own
}

func summarizeAll(parts []summary) summary { return summarize(parts, commonTypes, allOf) }

// summarizeEither has no type, or no enum, if one branch allows any.
func summarizeEither(branches []summary) summary {
	joined := summarize(branches, union, eitherOf)
	for _, branch := range branches {
		if branch.types.At == nil {
			joined.types = Keyword{}
		}
		if branch.enum == nil {
			joined.enum = nil
		}
	}
	return joined
}

// summarizeSometimes lets variants supply the keywords that a schema lacks. They
// hold only in some cases, so they do not narrow those that it has.
func summarizeSometimes(always summary, variants []summary) summary {
	either := summarizeEither(variants)
	if always.types.At == nil {
		always.types = either.types
	}
	always.format = union([]Keyword{always.format, either.format})
	always.enum, always.unread = cmp.Or(always.enum, either.enum), cmp.Or(always.unread, either.unread)
	return always
}

func summarize(parts []summary, joinTypes func([]Keyword) Keyword, joinEnums func([]*choices) *choices) summary {
	var (
		types, formats []Keyword
		enums          []*choices
		unread         *source.Error
	)
	for _, part := range parts {
		types, formats = append(types, part.types), append(formats, part.format)
		if part.enum != nil {
			enums = append(enums, part.enum)
		}
		unread = cmp.Or(unread, part.unread)
	}
	joined := summary{types: joinTypes(types), format: union(formats), enum: cmp.Or(enums...), unread: unread}
	if len(enums) > 1 {
		joined.enum = joinEnums(enums)
	}
	return joined
}

func (s *Schema) summary() summary {
	// The references to one schema share its walk, unless they add a type.
	if s.ref != nil && s.isWrapper() && s.own("type") == nil {
		s = s.ref
	}
	return s.doc.facts.summary.of(s)
}

// Types returns the types that the schema allows, null aside. At is nil if it
// allows any. With At and no Values, its parts exclude each other.
func (s *Schema) Types() Keyword { return s.summary().types }

// Format returns the schema's format.
func (s *Schema) Format() Keyword { return s.summary().format }

// Enum returns the values that enum or const allow, null aside. At is nil if
// any value is allowed.
func (s *Schema) Enum() Keyword { return s.summary().enum.read() }

// Unread returns why a part of the schema is unknown, or nil.
func (s *Schema) Unread() *source.Error {
	return cmp.Or(s.summary().unread, s.whole().summary().unread)
}
