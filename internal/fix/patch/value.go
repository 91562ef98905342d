package patch

import (
	"slices"
	"strings"
	"unicode"

	"lrolint/internal/tree"
)

// Value is data that is yet to be written. A nil one stands for nothing.
type Value struct {
	kind    tree.Kind
	text    string
	tag     string // a YAML tag, such as !Sub
	isBare  bool   // a string that YAML is to get without quotes
	members []member
	err     error // why it cannot be written
}

// member is an entry of a mapping, or an item of a list, which has no name.
type member struct {
	name  string
	value *Value
}

// Scalar returns a value that is written as text, in quotes if it is a string
// that needs them.
func Scalar(kind tree.Kind, text string) *Value { return &Value{kind: kind, text: text} }

// ScalarLike returns a copy of a scalar. A word that has no quotes gets none, since
// some YAML readers take yes for a boolean and 2024-01-01 for a date.
func ScalarLike(n *tree.Node) *Value {
	text := n.Text()
	isWord := text != "" && !strings.HasSuffix(text, ":") && !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+-.:_", r)
	})
	return &Value{kind: n.Kind(), text: text, tag: n.CustomTag(), isBare: isWord && n.IsPlain()}
}

// Text returns a string, or nil for an empty one.
func Text(text string) *Value {
	if text == "" {
		return nil
	}
	return Scalar(tree.String, text)
}

// Impossible stands for a value that cannot be written. A step that holds one fails its Check with err.
func Impossible(err error) *Value { return &Value{err: err} }

// True returns that boolean.
func True() *Value { return Scalar(tree.Boolean, "true") }

// List returns a list, which may be empty.
func List(items ...*Value) *Value {
	list := &Value{kind: tree.Array}
	for _, item := range items {
		list.members = append(list.members, member{value: item})
	}
	return list
}

// Texts returns a list of strings, or nil for none.
func Texts(texts ...string) *Value {
	if len(texts) == 0 {
		return nil
	}
	items := make([]*Value, len(texts))
	for i, text := range texts {
		items[i] = Text(text)
	}
	return List(items...)
}

// Map returns an empty mapping.
func Map() *Value { return &Value{kind: tree.Object} }

// With adds an entry to a mapping, unless its value is nil or the mapping has
// that key, and returns the mapping.
func (v *Value) With(name string, value *Value) *Value {
	if value != nil && !slices.ContainsFunc(v.members, func(m member) bool { return m.name == name }) {
		v.members = append(v.members, member{name, value})
	}
	return v
}

// Tagged gives the value a YAML tag, unless that is "", and returns the value.
func (v *Value) Tagged(tag string) *Value {
	v.tag = tag
	return v
}

// SortKeys sorts the keys of every mapping in the value.
func (v *Value) SortKeys() {
	if v.kind == tree.Object {
		slices.SortStableFunc(v.members, func(a, b member) int { return strings.Compare(a.name, b.name) })
	}
	for _, m := range v.members {
		m.value.SortKeys()
	}
}

// OrderLike puts those of a mapping's keys that are among names in that order.
// Its other keys keep their places.
func (v *Value) OrderLike(names []string) {
	isNamed := func(m member) bool { return slices.Contains(names, m.name) }
	ordered := slices.DeleteFunc(slices.Clone(v.members), func(m member) bool { return !isNamed(m) })
	slices.SortFunc(ordered, func(a, b member) int { return slices.Index(names, a.name) - slices.Index(names, b.name) })
	for i, m := range v.members {
		if isNamed(m) {
			v.members[i], ordered = ordered[0], ordered[1:]
		}
	}
}

// HasKey reports whether a mapping at any depth has a key.
func (v *Value) HasKey(name string) bool {
	return v.find(func(m member) bool { return m.name == name }) != nil
}

// find returns the value of the first member at any depth that matches, or nil.
func (v *Value) find(matches func(member) bool) *Value {
	for i := 0; v != nil && i < len(v.members); i++ {
		if matches(v.members[i]) {
			return v.members[i].value
		}
		if found := v.members[i].value.find(matches); found != nil {
			return found
		}
	}
	return nil
}

func (v *Value) isScalar() bool { return v.kind != tree.Array && v.kind != tree.Object }

func (v *Value) isListOfScalars() bool {
	return v.kind == tree.Array && !slices.ContainsFunc(v.members, func(item member) bool { return !item.value.isScalar() })
}
