package sample

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// The bounds on what is made up.
const (
	maxDepth    = 12
	maxAttempts = 5000 // values tried for one body
	maxLength   = 4096 // of a string or a list
	variety     = 4    // made-up candidates for one value
)

// Maker makes values. Numbers and choices are always the same; only text is random.
type Maker struct {
	random   *rand.Rand
	attempts int // left for the current body
}

// NewMaker returns a maker whose text follows from a seed.
func NewMaker(seed uint64) *Maker { return &Maker{random: rand.New(rand.NewPCG(seed, 0))} }

// Example returns the first example that the schema accepts, from those given
// and then from the schema's own. It returns no value if there is none.
func (s Schema) Example(given []*tree.Node) Value {
	return first(s.examples(given))
}

func (s Schema) examples(given []*tree.Node) []Value {
	nodes := slices.Concat(given, s.keyword("example"))
	for _, examples := range s.keyword("examples") {
		nodes = append(nodes, examples.Items()...)
	}
	var examples []Value
	for _, node := range append(nodes, s.keyword("default")...) {
		// An example may follow any branch of a oneOf.
		if example := s.withoutReadOnly(Of(node)); example.Kind != tree.Null && s.certain().Accepts(example) {
			examples = append(examples, example)
		}
	}
	return examples
}

// Constant returns the schema's only allowed value or its default, if it has one.
func (s Schema) Constant() Value {
	for _, allowed := range s.choices() {
		if len(allowed) == 1 {
			return allowed[0]
		}
	}
	return Of(cmp.Or(s.keyword("default")...))
}

func first(values []Value) Value {
	if len(values) == 0 {
		return Value{}
	}
	return values[0]
}

// Valid returns a small value that the schema accepts, or no value if it finds none.
// It takes the examples of properties, but not that of the whole, which Example returns.
func (m *Maker) Valid(s Schema) Value {
	m.attempts = maxAttempts
	return first(m.values(s, 0)[len(s.examples(nil)):])
}

// values returns some different values that the schema accepts, the likeliest
// to please a service first.
func (m *Maker) values(s Schema, depth int) []Value {
	if m.attempts--; m.attempts < 0 || depth > maxDepth {
		return nil
	}
	values := s.examples(nil)
	for _, value := range m.candidates(s, depth) {
		if value.Kind != tree.Null && s.Accepts(value) && !slices.ContainsFunc(values, value.equals) {
			values = append(values, value)
		}
	}
	return values
}

func (m *Maker) candidates(s Schema, depth int) []Value {
	if choices := s.choices(); len(choices) > 0 {
		// The zero value of a protobuf enum is declared, but means "not set".
		return slices.DeleteFunc(choices[0], func(v Value) bool { return len(choices[0]) > 1 && strings.HasSuffix(v.Text, "UNSPECIFIED") })
	}
	switch s.kind() {
	case tree.Object:
		return []Value{m.object(s, depth)}
	case tree.Array:
		return m.lists(s, depth)
	case tree.Integer:
		return numbers(s)
	case tree.Boolean:
		return []Value{boolean(false), boolean(true)}
	default:
		return m.texts(s)
	}
}

// object has the required properties only: each further one is another chance
// of breaking a rule that the schema does not state.
func (m *Maker) object(s Schema, depth int) Value {
	object, names := emptyObject(), s.Required()
	for _, name := range s.Writable() {
		if float64(len(names)) < s.interval("minProperties", "maxProperties").low && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, name := range names {
		object = object.With(name, m.field(name, s.Property(name), depth+1))
	}
	if property, value := s.discriminator(); property != "" && s.Property(property).Accepts(String(value)) {
		object = object.With(property, String(value))
	}
	return object
}

// field makes a property's value. A number that refers to another resource is a
// large one, since 1 is likely to name something that exists.
func (m *Maker) field(name string, s Schema, depth int) Value {
	if isReference(name) && len(s.examples(nil)) == 0 {
		if id := m.Unique(s); id.isNumber() {
			return id
		}
		if ids := list(m.Unique(s.items())); s.kind() == tree.Array && ids.Items[0].isNumber() && s.Accepts(ids) {
			return ids
		}
	}
	return first(m.values(s, depth))
}

func isReference(name string) bool {
	name = strings.TrimSuffix(name, "s")
	return name == "id" || slices.ContainsFunc([]string{"Id", "ID", "_id", "-id"}, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// reachesOthers reports whether a change to a field may affect other resources: it
// refers to one, or takes a role from one, as "isDefault" does.
func reachesOthers(name string) bool {
	word := strings.ToLower(name)
	return isReference(name) || strings.HasSuffix(word, "default") || strings.HasSuffix(word, "primary")
}

func (m *Maker) lists(s Schema, depth int) []Value {
	items := m.values(s.items(), depth+1)
	count := int(min(max(s.counts().low, 1), maxLength))
	var lists []Value
	for start := range items {
		made := list()
		for i := range count {
			made.Items = append(made.Items, items[(start+i)%len(items)])
		}
		if count <= len(items) || !s.flag("uniqueItems") {
			lists = append(lists, made)
		}
	}
	return append(lists, list())
}

// numbers returns the allowed whole steps nearest to 1, and then fractions for
// a range that has no room for those.
func numbers(s Schema) []Value {
	allowed, step := s.numbers(), 1.0
	if multiple := Of(cmp.Or(s.keyword("multipleOf")...)).float(); multiple > 0 {
		step = multiple
	}
	start := math.Floor(min(max(1, allowed.low), allowed.high) / step)
	var values []Value
	for i := range 4 * variety {
		if x := (start + float64(i)) * step; x != 0 {
			values = append(values, number(x))
		}
	}
	for i := range variety {
		values = append(values, number((start-float64(i))*step))
	}
	if width := allowed.high - allowed.low; !math.IsInf(width, 0) {
		values = append(values, number(allowed.low+width/2), number(allowed.low+width/4))
	}
	return values
}

// Changes returns bodies for an update, each of which sets one field to something
// other than its stored value, the likeliest to be accepted first. Fields for which
// isFixed holds keep their value. With whole, a body repeats all the other stored fields,
// as a PUT must; otherwise it has only the required ones.
func (m *Maker) Changes(s Schema, stored Value, whole bool, isFixed func(name string) bool) []Value {
	m.attempts = maxAttempts
	return m.changes(s, stored, whole, isFixed, 0)
}

func (m *Maker) changes(s Schema, stored Value, whole bool, isFixed func(name string) bool, depth int) []Value {
	if s.kind() != tree.Object || depth > maxDepth {
		return slices.DeleteFunc(m.values(s, depth), stored.Shows)
	}
	base, names := m.object(s, depth), s.Writable()
	for _, name := range names {
		property := s.Property(name)
		if kept := property.withoutReadOnly(stored.Fields[name]); (whole || base.Fields[name].Exists()) && kept.Kind != tree.Null && property.Accepts(kept) {
			base = base.With(name, kept)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return s.risk(a, stored) - s.risk(b, stored) })
	var bodies []Value
	for _, name := range names {
		if isFixed(name) || reachesOthers(name) || len(bodies) == variety || m.attempts < 0 {
			continue
		}
		if changed := first(m.changes(s.Property(name), stored.Fields[name], whole, isFixed, depth+1)); changed.Exists() {
			bodies = append(bodies, base.With(name, changed))
		}
	}
	return slices.DeleteFunc(bodies, func(body Value) bool { return !s.Accepts(body) })
}

// risk ranks a property by how likely a change of it is to be refused, or to go
// unseen because reads do not show it.
func (s Schema) risk(name string, stored Value) int {
	property, word := s.Property(name), strings.ToLower(name)
	risk := 1 + slices.Index([]tree.Kind{tree.Integer, tree.Boolean, tree.String, tree.Object, tree.Array}, property.kind())
	switch {
	case IsFreeText(name):
		risk = 0
	case strings.HasSuffix(word, "version") || word == "etag":
		risk += 20
	}
	if !stored.Fields[name].Exists() {
		risk += 10
	}
	return risk
}
