package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

func (p *planner) addField(plan *Plan, change lint.AddField) error {
	plan.Title, plan.server = "Add the field "+change.Field.Name, schemaChange(plan, "send "+change.Field.Name)
	if !change.Field.IsRequired() {
		plan.server.Text += " where it applies"
	}
	return p.addProperty(plan, pollers, change.Schema, change.Field)
}

// addProperty adds a field to a schema and, if it is required, to the schema's examples.
func (p *planner) addProperty(plan *Plan, meantFor audience, schema *spec.Schema, field lro.Field) error {
	body := schema.Body()
	if types := schema.Types(); len(types.Values) > 0 && !types.Has(string(tree.Object)) {
		return fmt.Errorf("the schema is not an object (%s)", types.At)
	}
	for part := range schema.Lineage() {
		if closed := part.Node.Get("additionalProperties"); closed.Text() == "false" && part.Node.ID() != body.ID() {
			return fmt.Errorf("another part of the schema allows no further properties (%s)", closed)
		}
	}
	value, needed := p.property(field, body)
	steps := []patch.Step{patch.Put(p.Doc.Get(body, "properties").Get(field.Name), value)}
	if field.IsRequired() && schema.Requirement(field.Name) == nil {
		steps = append(steps, patch.Append(schema.RequiredList(), field.Name))
	}
	if field.IsRequired() {
		needed = append(needed, p.completeExamples(schema, field)...)
	}
	return cmp.Or(p.addSteps(plan, meantFor, steps...), p.addSteps(plan, everyone, needed...))
}

func (p *planner) require(plan *Plan, change lint.Require) error {
	plan.Title, plan.server = "Require "+change.Name, schemaChange(plan, "always send "+change.Name)
	return cmp.Or(
		p.addSteps(plan, pollers, patch.Append(change.Schema.RequiredList(), change.Name)),
		p.addSteps(plan, everyone, p.completeExamples(change.Schema, p.declared(change.Schema, change.Name))...),
	)
}

func (p *planner) unrequire(plan *Plan, change lint.Unrequire) error {
	plan.Title, plan.server = "Make "+change.Name+" optional", schemaChange(plan, fmt.Sprintf("send %s only where it applies", change.Name))
	if change.List.Kind() != tree.Array {
		return fmt.Errorf(`"required" is not a list (%s)`, change.List)
	}
	items := slices.DeleteFunc(change.List.Items(), func(item *tree.Node) bool { return item.Text() != change.Name })
	return p.addSteps(plan, pollers, mapped(items, patch.Remove)...)
}

// setEnum keeps the values that are right, with their order and comments.
func (p *planner) setEnum(plan *Plan, change lint.SetEnum) error {
	plan.Title = "Use the standard values of " + change.Property.Key.Name()
	plan.server = schemaChange(plan, fmt.Sprintf("send only %s in %s", strings.Join(change.Values, ", "), change.Property.Key.Name()))
	enum, home := change.Property.Enum(), change.Property.Home().Node
	list := cmp.Or(enum.At, home.Get("enum"))
	if spec.Extends(home) || list.Name() != "enum" || list.Parent().ID() != home.ID() {
		return fmt.Errorf("the values are not written as one enum (%s)", list)
	}
	for _, key := range home.Entries() {
		name := strings.ToLower(key.Name())
		describesValues := strings.HasPrefix(name, "x-") && strings.Contains(name, "enum") && (len(key.Children()) > 0 && name != "x-ms-enum" || key.Has("values"))
		if describesValues || name == "default" && !slices.Contains(change.Values, key.Text()) {
			return fmt.Errorf("%s (%s) has to change with the values", key.Name(), key)
		}
	}
	for _, example := range p.examplesOf(change.Property.Home()) {
		if example.HasValue() && !slices.Contains(change.Values, example.Text()) {
			return fmt.Errorf("an example (%s) has to change with the values", example)
		}
	}
	if owner := change.Property.Key.Parent().Parent(); owner != nil {
		if named := owner.Get("discriminator"); cmp.Or(named.Get("propertyName").Text(), named.Text()) == change.Property.Key.Name() {
			return fmt.Errorf("a discriminator (%s) has to change with the values", named)
		}
	}
	steps := mapped(slices.DeleteFunc(list.Items(), func(item *tree.Node) bool { return !item.HasValue() || slices.Contains(change.Values, item.Text()) }), patch.Remove)
	for _, value := range change.Values {
		if !enum.Has(value) {
			steps = append(steps, patch.Append(list, value))
		}
	}
	return p.addSteps(plan, pollers, steps...)
}

func schemaChange(plan *Plan, text string) ServerChange {
	subject := plan.Finding.Schema
	if strings.HasPrefix(subject, "#") {
		subject = plan.Finding.File.Name + strings.TrimSuffix(subject, "#")
	}
	return ServerChange{subject, text}
}

func (p *planner) isSwagger() bool { return p.Doc.Version == spec.Swagger2 }

func typed(kind tree.Kind, format string) *patch.Value {
	return patch.Map().With("type", patch.Text(string(kind))).With("format", patch.Text(format))
}

// withType gives a header or a parameter its type. Swagger has no schema there.
func (p *planner) withType(holder *patch.Value, kind tree.Kind, format string) *patch.Value {
	if p.isSwagger() {
		return holder.With("type", patch.Text(string(kind))).With("format", patch.Text(format))
	}
	return holder.With("schema", typed(kind, format))
}

func described(description string) *patch.Value {
	return patch.Map().With("description", patch.Text(description))
}

// schema returns a field's schema, as written at a place, and the steps for the
// components that it refers to.
func (p *planner) schema(field lro.Field, at *tree.Node) (*patch.Value, []patch.Step) {
	value := typed(field.Type, field.Format).With("description", patch.Text(field.Description)).With("enum", patch.Texts(field.Enum...))
	// Swagger 2.0 advises against requiring a property that is read-only.
	if field.Name != "" && !p.isSwagger() {
		value.With("readOnly", patch.True())
	}
	holder := value // what the nested fields belong to
	if field.Type == tree.Array {
		if holder = patch.Map(); len(field.Fields) > 0 {
			holder = typed(tree.Object, "")
		}
		value.With("items", holder)
	}
	if len(field.Fields) == 0 {
		if field.Type == tree.Object { // generators and other linters want to be told that it is open
			value.With("additionalProperties", patch.True())
		}
		return value, nil
	}
	var (
		required   []string
		needed     []patch.Step
		properties = patch.Map()
	)
	for _, nested := range field.Fields {
		property, more := p.property(nested, at)
		properties.With(nested.Name, property)
		if needed = append(needed, more...); nested.IsRequired() {
			required = append(required, nested.Name)
		}
	}
	holder.With("required", patch.Texts(required...)).With("properties", properties)
	return value, needed
}

// property is schema, but refers to a component where the field has one. If the
// component's name is taken, or an $id would send a $ref elsewhere, the schema is written in place.
func (p *planner) property(field lro.Field, at *tree.Node) (*patch.Value, []patch.Step) {
	if field.IsAPIError && len(field.Fields) > 0 {
		parts := p.ErrorSchemas()
		if i := slices.IndexFunc(parts, field.IsDeclaredBy); i >= 0 {
			return reference(parts[i].Node, at), nil
		}
	}
	if field.Component == "" || p.Doc.IDAround(at) != nil {
		return p.schema(field, at)
	}
	place := p.Doc.SchemaComponents().Get(field.Component)
	if place.Exists() && field.IsDeclaredBy(p.Doc.Schema(place)) {
		return reference(place, at), nil
	}
	if place.Exists() {
		return p.schema(field, at)
	}
	value, needed := p.schema(field, place)
	return reference(place, at), append(needed, patch.Put(place, value))
}
