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

func (p *planner) addField(c *change, wish lint.AddField) error {
	body, field := wish.Schema.Body(), wish.Field
	for part := range wish.Schema.Lineage() {
		if closed := part.Node.Get("additionalProperties"); closed.Text() == "false" && part.Node.ID() != body.ID() {
			return fmt.Errorf("another part of the schema allows no further properties (%s)", closed)
		}
	}
	c.duty = p.schemaDuty(c, "send "+field.Name)
	value, needed := p.property(field, body.Document())
	edits := []patch.Edit{patch.Put(p.Doc.Get(body, "properties").Get(field.Name), value)}
	if field.IsRequired() && wish.Schema.Requirement(field.Name) == nil {
		edits = append(edits, patch.Append(wish.Schema.RequiredList(), field.Name))
	} else if !field.IsRequired() {
		c.duty.Text += " where it applies"
	}
	return cmp.Or(p.edit(c, isOperationsOwn, edits...), p.edit(c, anywhere, needed...))
}

func (p *planner) require(c *change, wish lint.Require) error {
	c.duty = p.schemaDuty(c, "always send "+wish.Name)
	return p.edit(c, isOperationsOwn, patch.Append(wish.Schema.RequiredList(), wish.Name))
}

func (p *planner) unrequire(c *change, wish lint.Unrequire) error {
	c.duty = p.schemaDuty(c, fmt.Sprintf("send %s only where it applies", wish.Name))
	if wish.List.Kind() != tree.Array {
		return fmt.Errorf(`"required" is not a list (%s)`, wish.List)
	}
	items := slices.DeleteFunc(wish.List.Items(), func(item *tree.Node) bool { return item.Text() != wish.Name })
	return p.edit(c, isOperationsOwn, removals(items)...)
}

// setEnum keeps the values that are right, with their order and comments.
func (p *planner) setEnum(c *change, wish lint.SetEnum) error {
	c.duty = p.schemaDuty(c, fmt.Sprintf("send only %s in %s", strings.Join(wish.Values, ", "), wish.Property.Key.Name()))
	enum, home := wish.Property.Enum(), wish.Property.Home().Node
	list := cmp.Or(enum.At, home.Get("enum"))
	if spec.Extends(home) || list.Name() != "enum" || list.Parent().ID() != home.ID() {
		return fmt.Errorf("the values are not written as one enum (%s)", list)
	}
	for _, key := range home.Entries() {
		name := strings.ToLower(key.Name())
		describesValues := strings.HasPrefix(name, "x-") && strings.Contains(name, "enum") && (len(key.Children()) > 0 && name != "x-ms-enum" || key.Has("values"))
		if describesValues || name == "default" && !slices.Contains(wish.Values, key.Text()) {
			return fmt.Errorf("%s (%s) has to change with the values", key.Name(), key)
		}
	}
	edits := removals(slices.DeleteFunc(list.Items(), func(item *tree.Node) bool { return !item.HasValue() || slices.Contains(wish.Values, item.Text()) }))
	for _, value := range wish.Values {
		if !enum.Has(value) {
			edits = append(edits, patch.Append(list, value))
		}
	}
	return p.edit(c, isOperationsOwn, edits...)
}

func (p *planner) schemaDuty(c *change, text string) Duty {
	subject := c.finding.Schema
	if strings.HasPrefix(subject, "#") {
		subject = c.finding.File.Name + strings.TrimSuffix(subject, "#")
	}
	return Duty{subject, text}
}

// isOperationsOwn accepts a place that operations use only as a part of the Operation.
func isOperationsOwn(p *planner, holder *tree.Node) error {
	return p.usage.noOtherUser(question{about: holder.ID()}, holder, p.existing().own, func(use) bool { return true })
}

// schema returns a field's schema, as written in a file, and the edits for the
// components that it refers to.
func (p *planner) schema(field lro.Field, in *tree.Document) (*patch.Value, []patch.Edit) {
	value := typed(field.Type, field.Format).With("description", patch.Text(field.Description)).With("enum", patch.Texts(field.Enum...))
	// Swagger 2.0 advises against requiring a property that is read-only.
	if field.Name != "" && !p.isSwagger() {
		value.With("readOnly", patch.True())
	}
	if len(field.Fields) == 0 {
		return value, nil
	}
	var (
		required   []string
		needed     []patch.Edit
		properties = patch.Map()
	)
	for _, nested := range field.Fields {
		property, more := p.property(nested, in)
		properties.With(nested.Name, property)
		if needed = append(needed, more...); nested.IsRequired() {
			required = append(required, nested.Name)
		}
	}
	return value.With("required", patch.Texts(required...)).With("properties", properties), needed
}

// property is schema, but refers to a component where the field has one. If the
// component's name is taken, the schema is written in place.
func (p *planner) property(field lro.Field, in *tree.Document) (*patch.Value, []patch.Edit) {
	if field.Component == "" {
		return p.schema(field, in)
	}
	if !p.Convention.NameMatters {
		parts := p.RefusalParts()
		if at := slices.IndexFunc(parts, field.IsDeclaredBy); at >= 0 {
			return reference(parts[at].Node, in), nil
		}
	}
	place := p.Doc.SchemaComponents().Get(field.Component)
	if place.Exists() && field.IsDeclaredBy(p.Doc.Schema(place)) {
		return reference(place, in), nil
	}
	if place.Exists() {
		return p.schema(field, in)
	}
	value, needed := p.schema(field, place.Document())
	return reference(place, in), append(needed, patch.Put(place, value))
}
