package sample

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// Flaw is one way of making a valid body break its schema.
type Flaw struct {
	Keyword string // the one that it breaks, such as "required"
	path    []string
	value   Value // none for a field that is left out
	problem string
}

// String completes the words "a body in which".
func (f Flaw) String() string {
	if len(f.path) == 0 {
		return "the top level " + f.problem
	}
	return fmt.Sprintf("%q %s", strings.Join(f.path, "."), f.problem)
}

// Apply returns a copy of a valid body that has the flaw, unless that is in its syntax.
func (f Flaw) Apply(body Value) Value {
	if f.Keyword == badSyntax {
		return body
	}
	return replace(body, f.path, f.value)
}

// Text returns what to send for a valid body that is to have the flaw.
func (f Flaw) Text(body Value) []byte {
	text := f.Apply(body).JSON()
	if f.Keyword == badSyntax {
		return text[:len(text)-1]
	}
	return text
}

// badSyntax is the keyword of the flaw that a body is not JSON.
const badSyntax = "syntax"

func replace(body Value, path []string, value Value) Value {
	if len(path) == 0 {
		return value
	}
	if body.Kind == tree.Array { // the path leads through the first item
		return list(append([]Value{replace(body.Items[0], path[1:], value)}, body.Items[1:]...)...)
	}
	return body.With(path[0], replace(body.Fields[path[0]], path[1:], value))
}

// maxFlaws bounds the invalid requests for one operation.
const maxFlaws = 32

// Flaws returns ways to break a valid body: each keyword once, and then further
// fields. A partial body, such as a PATCH's, may lack required fields.
//
// It leaves out what frameworks commonly let pass on purpose: an unknown field,
// a null, and a value that converts to the right type, such as "1" for 1.
func Flaws(s Schema, body Value, isPartial bool) []Flaw {
	var firsts, others []Flaw
	for _, flaw := range flawsAt(s, body, nil) {
		switch {
		case flaw.Keyword == "required" && isPartial:
		case slices.ContainsFunc(firsts, func(other Flaw) bool { return other.Keyword == flaw.Keyword }):
			others = append(others, flaw)
		default:
			firsts = append(firsts, flaw)
		}
	}
	if len(body.Fields) > 0 {
		firsts = append(firsts, Flaw{Keyword: badSyntax, problem: "lacks its closing brace"})
	}
	flaws := slices.Concat(firsts, others)
	return flaws[:min(len(flaws), maxFlaws)]
}

func flawsAt(s Schema, value Value, path []string) []Flaw {
	s = s.certain()
	var flaws []Flaw
	below := func(name string) []string { return append(slices.Clone(path), name) }
	if value.Kind == tree.Object {
		for _, name := range s.Required() {
			if len(s.Property(name).keyword("default")) == 0 {
				flaws = append(flaws, Flaw{Keyword: "required", path: below(name), problem: "is missing"})
			}
		}
		for _, name := range s.Writable() {
			flaws = append(flaws, flawsAt(s.Property(name), value.Fields[name], below(name))...)
		}
	}
	if len(value.Items) > 0 {
		flaws = append(flaws, flawsAt(s.items(), value.Items[0], below("0"))...)
	}
	for _, flaw := range ownFlaws(s, value) {
		if flaw.path = path; !s.Accepts(flaw.value) {
			flaws = append(flaws, flaw)
		}
	}
	return flaws
}

// ownFlaws returns replacements for one value. Some may be valid after all.
func ownFlaws(s Schema, value Value) []Flaw {
	var flaws []Flaw
	add := func(keyword, problem string, wrong Value) {
		flaws = append(flaws, Flaw{Keyword: keyword, problem: problem, value: wrong})
	}
	kind := s.kind()
	if wrong := String("not-valid"); len(s.keyword("type")) > 0 && !s.allowsKind(tree.String) {
		add("type", "has the wrong type", wrong)
	} else if len(s.keyword("type")) > 0 && !s.allowsKind(tree.Object) {
		add("type", "has the wrong type", emptyObject().With("not", wrong))
	}
	switch numbers, lengths := s.numbers(), s.lengths(); {
	case len(s.choices()) > 0 && kind == tree.String:
		add("enum", "is not in its enum", String("NOT_IN_THE_ENUM"))
	case len(s.choices()) > 0 && kind == tree.Integer:
		add("enum", "is not in its enum", number(987654))
	case kind == tree.Integer:
		// Zero is avoided: to many services it means "not set".
		if low := math.Ceil(numbers.low) - 1; math.Abs(low) < 1e15 {
			add("minimum", "is below its minimum", number(nonZero(low, -1)))
		}
		if high := math.Floor(numbers.high) + 1; math.Abs(high) < 1e15 {
			add("maximum", "is above its maximum", number(nonZero(high, 1)))
		}
		if step := Of(cmp.Or(s.keyword("multipleOf")...)); value.Kind == tree.Integer && step.float() > 1 && numbers.holds(value.float()+1) {
			add("multipleOf", "is no multiple of "+step.Text, number(value.float()+1))
		}
	case kind == tree.String:
		if lengths.low > 1 && lengths.low < maxLength {
			add("minLength", "is too short", String(strings.Repeat("a", int(lengths.low)-1)))
		}
		if lengths.high >= 0 && lengths.high < maxLength {
			add("maxLength", "is too long", String(prefix+strings.Repeat("a", int(lengths.high))))
		}
		if wrong := String("? !"); len(s.patterns()) > 0 && !s.patterns()[0].MatchString(wrong.Text) {
			add("pattern", "does not match its pattern", wrong)
		}
	case kind == tree.Array:
		if counts := s.counts(); counts.low > 0 {
			add("minItems", "has too few items", list())
		} else if counts.high >= 0 && counts.high < maxLength && len(value.Items) > 0 {
			add("maxItems", "has too many items", list(slices.Repeat(value.Items[:1], int(counts.high)+1)...))
		}
	}
	return flaws
}

func nonZero(x, instead float64) float64 {
	if x == 0 {
		return instead
	}
	return x
}
