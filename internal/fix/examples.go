package fix

import (
	"cmp"
	"slices"
	"time"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// examplesOf returns the example values that a schema describes, in any successful
// response or named schema. It may describe a part of an example, or one of a schema that extends it.
func (p *planner) examplesOf(schema *spec.Schema) []*tree.Node {
	if p.examples == nil {
		index := exampleIndex{doc: p.Doc, bySchema: map[tree.ID][]*tree.Node{}, matched: map[[2]tree.ID]bool{}, walked: map[*spec.Schema]bool{}}
		for op := range p.Operations() {
			for _, response := range op.Responses("2XX") {
				index.walkResponse(response)
			}
		}
		for _, named := range p.Doc.SchemaComponents().Entries() {
			index.walk(p.Doc.Schema(named))
		}
		for _, operation := range p.Schemas {
			index.walk(operation)
		}
		p.examples = index.bySchema
	}
	return p.examples[schema.Home().Node.ID()]
}

type exampleIndex struct {
	doc      *spec.Document
	bySchema map[tree.ID][]*tree.Node
	matched  map[[2]tree.ID]bool
	walked   map[*spec.Schema]bool
}

func (x exampleIndex) walkResponse(response spec.Response) {
	for _, body := range response.Schemas() {
		x.walk(body)
		for _, example := range response.Examples() {
			x.match(body, example)
		}
	}
}

// walk matches the examples of a schema, and of all the schemas within it.
func (x exampleIndex) walk(schema *spec.Schema) {
	if schema == nil || x.walked[schema] {
		return
	}
	properties := schema.Declarations(x.walked)
	for _, example := range schema.Examples() {
		x.match(schema, example)
	}
	for _, property := range properties {
		x.walk(x.doc.Schema(property))
	}
	x.walk(schema.Items())
}

// match records that a schema describes a value, and that its parts describe the value's parts.
func (x exampleIndex) match(schema *spec.Schema, value *tree.Node) {
	if schema == nil || value.Has("$ref") || x.matched[[2]tree.ID{schema.Node.ID(), value.ID()}] {
		return
	}
	for part := range schema.Lineage() {
		if pair := [2]tree.ID{part.Node.ID(), value.ID()}; !x.matched[pair] {
			x.matched[pair], x.bySchema[pair[0]] = true, append(x.bySchema[pair[0]], value)
		}
	}
	for _, entry := range value.Entries() {
		property, _ := schema.Property(entry.Name())
		x.match(property.Schema, entry)
	}
	for _, item := range value.Items() {
		x.match(schema.Items(), item)
	}
}

// completeExamples returns the steps that add a newly required field to the
// examples of a schema that lack it.
func (p *planner) completeExamples(schema *spec.Schema, field lro.Field) (steps []patch.Step) {
	for _, example := range p.examplesOf(schema) {
		if example.Kind() == tree.Object && !example.Has(field.Name) {
			steps = append(steps, patch.Put(example.Get(field.Name), p.sampleValue(field, example)))
		}
	}
	return steps
}

// declared describes a property as the spec declares it, with its own example as the only value.
func (p *planner) declared(schema *spec.Schema, name string) lro.Field {
	field := p.Convention.Operation.Field(name)
	property, _ := schema.Property(name)
	field.Name = name
	if types := property.Types().Values; len(types) > 0 {
		field.Type = tree.Kind(types[0])
	}
	examples := slices.DeleteFunc(mapped(property.Examples(), (*tree.Node).Text), func(text string) bool { return text == "" })
	if values := slices.Concat(examples, property.Enum().Values); len(values) > 0 {
		field.Enum = values[:1]
	}
	return field
}

// sampleValue makes up a value of a field for an example.
func (p *planner) sampleValue(field lro.Field, example *tree.Node) *patch.Value {
	switch {
	case field.Type == tree.Object:
		value := patch.Map()
		for _, nested := range field.Fields {
			if nested.IsRequired() {
				value.With(nested.Name, p.sampleValue(nested, example))
			}
		}
		return value
	case field.Type == tree.Array:
		return patch.List()
	case len(field.Enum) > 0:
		return patch.Scalar(cmp.Or(field.Type, tree.String), field.Enum[0])
	case field.Type == tree.Boolean:
		return patch.Scalar(tree.Boolean, "false")
	case field.Accepts(tree.Integer):
		return patch.Scalar(tree.Integer, "1")
	case field.Format == "date-time":
		return patch.Text(p.sampleTime(field.Role, example).Format(time.RFC3339Nano))
	case field.Format == "uri":
		return patch.Text("https://example.com/")
	}
	return patch.Text("example")
}

// sampleTime returns a time that fits the example's others: created, then updated, then a day to expire.
func (p *planner) sampleTime(role lro.FieldRole, example *tree.Node) time.Time {
	offset := func(role lro.FieldRole) time.Duration {
		if role == lro.ExpiresRole {
			return 24 * time.Hour
		}
		return 0
	}
	for _, known := range []lro.FieldRole{lro.UpdatedRole, lro.CreatedRole, lro.ExpiresRole} {
		if at, err := time.Parse(time.RFC3339, example.Get(p.Convention.Field(known).Name).Text()); err == nil {
			return at.Add(offset(role) - offset(known))
		}
	}
	return time.Date(2025, time.January, 1, 12, 0, 0, 0, time.UTC).Add(offset(role))
}
