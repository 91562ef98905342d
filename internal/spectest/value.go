// Package spectest generates OpenAPI documents for property tests, and writes
// them in the styles in which people keep them.
package spectest

import (
	"slices"
	"strconv"
)

// Kind is the type of a Value.
type Kind int

// The kinds. A Literal is a number or a boolean, which is never quoted.
const (
	Mapping Kind = iota
	List
	String
	Literal
)

// Value is a piece of a document, with its keys in order.
type Value struct {
	Key      string // under which a mapping holds it
	Kind     Kind
	Text     string
	Children []Value
}

func mapping(key string, fields ...Value) Value {
	return Value{Key: key, Kind: Mapping, Children: fields}
}

func list(key string, items ...Value) Value { return Value{Key: key, Kind: List, Children: items} }

func text(key, value string) Value { return Value{Key: key, Kind: String, Text: value} }

func boolean(key string, value bool) Value {
	return Value{Key: key, Kind: Literal, Text: strconv.FormatBool(value)}
}

func texts(key string, values ...string) Value {
	items := make([]Value, len(values))
	for i, value := range values {
		items[i] = text("", value)
	}
	return list(key, items...)
}

func (v Value) under(key string) Value {
	v.Key = key
	return v
}

func (v *Value) add(children ...Value) { v.Children = append(slices.Clip(v.Children), children...) }

func (v Value) isScalar() bool { return v.Kind == String || v.Kind == Literal }

// rewrite returns a copy in which change has replaced each value, innermost
// first. The keys that it is given lead from the root to the value.
func (v Value) rewrite(keys []string, change func(keys []string, v Value) Value) Value {
	v.Children = slices.Clone(v.Children)
	for i, child := range v.Children {
		v.Children[i] = child.rewrite(append(slices.Clip(keys), child.Key), change)
	}
	return change(keys, v)
}
