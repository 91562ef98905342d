// Package sample makes up JSON values for request bodies: valid ones, ones that
// differ from a stored value, and ones that break their schema in one known way.
//
// A value is built from a schema's keywords and then tested against them, so a
// schema that defeats the builder gives no value instead of a wrong one.
package sample

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/tree"
)

// Value is a JSON value. The zero Value stands for none. Values are never
// changed in place, so they may share their items and fields.
type Value struct {
	Kind   tree.Kind
	Text   string // of a scalar
	Items  []Value
	Fields map[string]Value
}

// maxValues bounds one value's size, which YAML aliases or a recursive schema
// could make endless.
const maxValues = 100_000

// Of returns the data at a node, or no value if there is too much of it.
func Of(node *tree.Node) Value {
	budget := maxValues
	if value := convert(node, &budget); budget >= 0 {
		return value
	}
	return Value{}
}

func convert(node *tree.Node, budget *int) Value {
	if *budget--; node == nil || *budget < 0 {
		return Value{}
	}
	value := Value{Kind: node.Kind(), Text: node.Text()}
	switch value.Kind {
	case tree.Object:
		value.Fields = map[string]Value{}
		for _, field := range node.Entries() {
			value.Fields[field.Name()] = convert(field, budget)
		}
	case tree.Array:
		for _, item := range node.Items() {
			value.Items = append(value.Items, convert(item, budget))
		}
	case tree.Boolean:
		return boolean(node.IsTrue())
	case tree.Integer, tree.Number:
		if !json.Valid([]byte(value.Text)) {
			return yamlNumber(value.Text)
		}
	default:
	}
	return value
}

// yamlNumber reads the spellings that JSON lacks, such as 0x1F and .5.
func yamlNumber(text string) Value {
	if whole, err := strconv.ParseInt(text, 0, 64); err == nil {
		return Value{Kind: tree.Integer, Text: strconv.FormatInt(whole, 10)}
	}
	if x, err := strconv.ParseFloat(text, 64); err == nil {
		return number(x)
	}
	return String(text)
}

// String returns a JSON string.
func String(text string) Value { return Value{Kind: tree.String, Text: text} }

func boolean(is bool) Value { return Value{Kind: tree.Boolean, Text: strconv.FormatBool(is)} }

// number drops the noise that arithmetic leaves in the last digits of a fraction.
func number(x float64) Value {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64)
	text := strconv.FormatFloat(x, 'f', -1, 64)
	if strings.Contains(text, ".") {
		return Value{Kind: tree.Number, Text: text}
	}
	return Value{Kind: tree.Integer, Text: text}
}

func list(items ...Value) Value { return Value{Kind: tree.Array, Items: items} }

func emptyObject() Value { return Value{Kind: tree.Object} }

// Exists reports whether there is a value, which may be null.
func (v Value) Exists() bool { return v.Kind != tree.Missing }

// IsScalar reports whether the value is a string, a number or a boolean.
func (v Value) IsScalar() bool {
	return v.Kind == tree.String || v.Kind == tree.Boolean || v.isNumber()
}

func (v Value) isNumber() bool { return v.Kind == tree.Integer || v.Kind == tree.Number }

func (v Value) float() float64 {
	x, _ := strconv.ParseFloat(v.Text, 64) // what is no number counts as 0
	return x
}

// Names returns an object's keys, sorted.
func (v Value) Names() []string { return slices.Sorted(maps.Keys(v.Fields)) }

// With returns a copy of an object with one field set, or removed if field is no value.
func (v Value) With(name string, field Value) Value {
	changed := Value{Kind: tree.Object, Fields: map[string]Value{}}
	maps.Copy(changed.Fields, v.Fields)
	if changed.Fields[name] = field; !field.Exists() {
		delete(changed.Fields, name)
	}
	return changed
}

// Shows reports whether the value has all that was requested. An object may
// have further fields.
func (v Value) Shows(requested Value) bool {
	switch {
	case v.isNumber() && requested.isNumber():
		return v.float() == requested.float()
	case requested.Kind == tree.Null:
		return v.Kind == tree.Null || !v.Exists()
	}
	for name, field := range requested.Fields {
		if !v.Fields[name].Shows(field) {
			return false
		}
	}
	return v.Kind == requested.Kind && v.Text == requested.Text && slices.EqualFunc(v.Items, requested.Items, Value.Shows)
}

func (v Value) equals(other Value) bool { return v.Shows(other) && other.Shows(v) }

// JSON returns the value's text, with keys sorted. No value has no text.
func (v Value) JSON() []byte {
	var parts [][]byte
	switch v.Kind {
	case tree.Object:
		for _, name := range v.Names() {
			parts = append(parts, slices.Concat(String(name).JSON(), []byte(":"), v.Fields[name].JSON()))
		}
		return slices.Concat([]byte("{"), bytes.Join(parts, []byte(",")), []byte("}"))
	case tree.Array:
		for _, item := range v.Items {
			parts = append(parts, item.JSON())
		}
		return slices.Concat([]byte("["), bytes.Join(parts, []byte(",")), []byte("]"))
	case tree.String:
		text, _ := json.Marshal(v.Text) // a string always encodes
		return text
	case tree.Null:
		return []byte("null")
	default:
		return []byte(v.Text)
	}
}
