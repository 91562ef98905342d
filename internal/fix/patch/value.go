package patch

import (
	"slices"

	"lrolint/internal/tree"
)

// Value is data that is yet to be written. A nil one stands for nothing.
type Value struct {
	kind    tree.Kind
	text    string
	members []member
}

// member is an entry of a mapping, or an item of a list, which has no name.
type member struct {
	name  string
	value *Value
}

// Scalar returns a value that is written as text, in quotes if it is a string
// that needs them.
func Scalar(kind tree.Kind, text string) *Value { return &Value{kind: kind, text: text} }

// Text returns a string, or nil for an empty one.
func Text(text string) *Value {
	if text == "" {
		return nil
	}
	return Scalar(tree.String, text)
}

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

// With adds an entry to a mapping, unless its value is nil, and returns the mapping.
func (v *Value) With(name string, value *Value) *Value {
	if value != nil {
		v.members = append(v.members, member{name, value})
	}
	return v
}

func (v *Value) isScalar() bool { return v.kind != tree.Array && v.kind != tree.Object }

func (v *Value) isListOfScalars() bool {
	return v.kind == tree.Array && !slices.ContainsFunc(v.members, func(item member) bool { return !item.value.isScalar() })
}
