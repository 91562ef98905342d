package sample

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Schema is what a value has to satisfy. Like the document that it reads, it is
// not safe for concurrent use.
type Schema struct {
	doc   *spec.Document
	parts []spec.Part
}

// NewSchema returns a schema of a document.
func NewSchema(doc *spec.Document, schema *spec.Schema) Schema { return Schema{doc, schema.Parts()} }

// certain leaves out the branches of oneOf and anyOf. Only a value that breaks
// what remains is sure to be invalid.
func (s Schema) certain() Schema {
	return Schema{s.doc, slices.DeleteFunc(slices.Clone(s.parts), func(part spec.Part) bool { return part.IsChoice })}
}

// keyword returns a keyword's value in each part that has it.
func (s Schema) keyword(name string) []*tree.Node {
	var found []*tree.Node
	for _, part := range s.parts {
		if part.Has(name) {
			found = append(found, s.doc.Get(part.Node, name))
		}
	}
	return found
}

func (s Schema) text(keyword string) string {
	if found := s.keyword(keyword); len(found) > 0 {
		return found[0].Text()
	}
	return ""
}

func (s Schema) flag(keyword string) bool {
	return slices.ContainsFunc(s.keyword(keyword), (*tree.Node).IsTrue)
}

// nested joins the subschemas that the parts have in one place.
func (s Schema) nested(place func(part *tree.Node) *tree.Node) Schema {
	joined := Schema{doc: s.doc}
	for _, part := range s.parts {
		for _, inner := range s.doc.Schema(place(part.Node)).Parts() {
			joined.parts = append(joined.parts, spec.Part{Node: inner.Node, IsChoice: inner.IsChoice || part.IsChoice})
		}
	}
	return joined
}

// Property returns the schema of a property. That of an undeclared one allows anything.
func (s Schema) Property(name string) Schema {
	return s.nested(func(part *tree.Node) *tree.Node { return s.doc.Get(part, "properties").Get(name) })
}

func (s Schema) items() Schema {
	return s.nested(func(part *tree.Node) *tree.Node { return part.Get("items") })
}

// Writable returns the properties that a request may have, in the spec's order.
func (s Schema) Writable() []string {
	var names []string
	for _, properties := range s.keyword("properties") {
		for _, property := range properties.Entries() {
			if name := property.Name(); !slices.Contains(names, name) && !s.Property(name).flag("readOnly") {
				names = append(names, name)
			}
		}
	}
	return names
}

// Required returns the properties that a request must have.
func (s Schema) Required() []string {
	var names []string
	for _, required := range s.keyword("required") {
		for _, name := range required.Items() {
			if !slices.Contains(names, name.Text()) && !s.Property(name.Text()).flag("readOnly") {
				names = append(names, name.Text())
			}
		}
	}
	return names
}

// kind returns the type of value to make.
func (s Schema) kind() tree.Kind {
	kinds := []tree.Kind{tree.Object, tree.Integer, tree.Array, tree.Boolean, tree.String}
	if at := slices.IndexFunc(kinds, s.allowsKind); at >= 0 && len(s.keyword("type")) > 0 {
		return kinds[at]
	}
	switch {
	case len(s.keyword("properties"))+len(s.keyword("required")) > 0:
		return tree.Object
	case len(s.keyword("items")) > 0:
		return tree.Array
	case len(s.keyword("minimum"))+len(s.keyword("maximum")) > 0:
		return tree.Integer
	}
	return tree.String
}

func (s Schema) allowsKind(kind tree.Kind) bool {
	for _, types := range s.keyword("type") {
		names := types.Texts()
		if !slices.Contains(names, string(kind)) && (kind != tree.Integer || !slices.Contains(names, string(tree.Number))) {
			return false
		}
	}
	return true
}

// choices returns the lists of allowed values: each enum, and each const.
func (s Schema) choices() [][]Value {
	var lists [][]Value
	for _, only := range s.keyword("const") {
		lists = append(lists, []Value{Of(only)})
	}
	for _, enum := range s.keyword("enum") {
		lists = append(lists, Of(enum).Items)
	}
	return lists
}

// interval holds the least and the greatest number, length or count that is allowed.
type interval struct{ low, high float64 }

func (i interval) holds(x float64) bool { return i.low <= x && x <= i.high }

func (s Schema) interval(lowKeyword, highKeyword string) interval {
	i := interval{math.Inf(-1), math.Inf(1)}
	for _, part := range s.parts {
		if low := Of(part.Get(lowKeyword)); low.isNumber() {
			i.low = max(i.low, low.float())
		}
		if high := Of(part.Get(highKeyword)); high.isNumber() {
			i.high = min(i.high, high.float())
		}
	}
	return i
}

func (s Schema) lengths() interval { return s.interval("minLength", "maxLength") }

func (s Schema) counts() interval { return s.interval("minItems", "maxItems") }

// numbers reads an exclusive bound in both spellings: a number, or before
// OpenAPI 3.1 a flag beside the bound.
func (s Schema) numbers() interval {
	closed, open := s.interval("minimum", "maximum"), s.interval("exclusiveMinimum", "exclusiveMaximum")
	if s.flag("exclusiveMinimum") {
		open.low = closed.low
	}
	if s.flag("exclusiveMaximum") {
		open.high = closed.high
	}
	if !math.IsInf(open.low, 0) {
		closed.low = max(closed.low, math.Nextafter(open.low, math.Inf(1)))
	}
	if !math.IsInf(open.high, 0) {
		closed.high = min(closed.high, math.Nextafter(open.high, math.Inf(-1)))
	}
	return closed
}

// patterns leaves out those that Go cannot compile, such as one with a lookahead.
func (s Schema) patterns() []*regexp.Regexp {
	var patterns []*regexp.Regexp
	for _, pattern := range s.keyword("pattern") {
		if compiled, err := regexp.Compile(pattern.Text()); err == nil {
			patterns = append(patterns, compiled)
		}
	}
	return patterns
}

// Accepts reports whether a value satisfies the keywords that this package
// reads. It is no full validator: it does not know "not", "if" or formats.
func (s Schema) Accepts(v Value) bool {
	if v.Kind == tree.Null {
		return true // the many spellings of "nullable" are left to the service
	}
	for _, allowed := range s.choices() {
		if !slices.ContainsFunc(allowed, v.equals) {
			return false
		}
	}
	if !v.Exists() || !s.allowsKind(v.Kind) {
		return false
	}
	switch v.Kind {
	case tree.Integer, tree.Number:
		return s.numbers().holds(v.float()) && !slices.ContainsFunc(s.keyword("multipleOf"), func(step *tree.Node) bool {
			return number(v.float()/Of(step).float()).Kind != tree.Integer
		})
	case tree.String:
		return s.lengths().holds(float64(utf8.RuneCountInString(v.Text))) &&
			!slices.ContainsFunc(s.patterns(), func(pattern *regexp.Regexp) bool { return !pattern.MatchString(v.Text) })
	case tree.Array:
		items := s.items()
		return s.counts().holds(float64(len(v.Items))) && !slices.ContainsFunc(v.Items, func(item Value) bool { return !items.Accepts(item) })
	case tree.Object:
		return !slices.ContainsFunc(s.Required(), func(name string) bool { return !v.Fields[name].Exists() }) &&
			!slices.ContainsFunc(v.Names(), func(name string) bool { return !s.Property(name).Accepts(v.Fields[name]) })
	default:
		return true
	}
}

// withoutReadOnly drops the fields that only a response may have. An example
// is often shared between the request and the response.
func (s Schema) withoutReadOnly(v Value) Value {
	if v.Kind == tree.Array {
		items, cleaned := s.items(), list()
		for _, item := range v.Items {
			cleaned.Items = append(cleaned.Items, items.withoutReadOnly(item))
		}
		return cleaned
	}
	for _, name := range v.Names() {
		if property := s.Property(name); property.flag("readOnly") {
			v = v.With(name, Value{})
		} else if !v.Fields[name].IsScalar() {
			v = v.With(name, property.withoutReadOnly(v.Fields[name]))
		}
	}
	return v
}

// discriminator returns the property that names the chosen branch of a oneOf,
// and its value for that branch.
func (s Schema) discriminator() (property, value string) {
	for _, part := range s.parts {
		property = part.Get("discriminator").Get("propertyName").Text()
		branches := append(part.Get("oneOf").Items(), part.Get("anyOf").Items()...)
		if property == "" || len(branches) == 0 || !branches[0].Has("$ref") {
			continue
		}
		ref := branches[0].Get("$ref").Text()
		name := ref[strings.LastIndexByte(ref, '/')+1:]
		for _, entry := range part.Get("discriminator").Get("mapping").Entries() {
			if entry.Text() == ref || entry.Text() == name {
				return property, entry.Name()
			}
		}
		return property, name
	}
	return "", ""
}
