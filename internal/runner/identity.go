package runner

import (
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/sample"
	"lrolint/internal/tree"
)

// This file knows which fields tell one instance of a resource from another. Its
// methods also take a nil resource, which has no such fields.

// noun returns the normalised name of one instance, such as "order" for /orders/{id}.
func (r *resource) noun() string {
	if r == nil {
		return ""
	}
	return strings.TrimSuffix(lro.Normalize(lro.Last(lro.Up(r.path))), "s")
}

// identityFields returns the normalised names of the fields that may tell one
// instance from another, the likeliest to be in its URL first.
func (r *resource) identityFields() []string {
	own, noun := lro.Normalize(r.idName()), r.noun()
	return []string{own, strings.TrimPrefix(own, noun), "id", noun + "id", "uuid", "guid", "name", noun + "name", "slug", "key", "sku", "username", "email"}
}

func (r *resource) isIdentity(name string) bool {
	return r != nil && slices.Contains(r.identityFields(), lro.Normalize(name))
}

// isEnvelope reports whether a field holds the resource's own fields, as in {"order": {"id": 7}}.
func (r *resource) isEnvelope(name string, field sample.Value) bool {
	return field.Kind == tree.Object && slices.Contains([]string{r.noun(), "data", "attributes", "metadata", "properties"}, lro.Normalize(name))
}

// flatten returns a value with the fields of its envelopes in their place. An outer field wins.
func (r *resource) flatten(value sample.Value) sample.Value {
	for _, name := range value.Names() {
		if inner := value.Fields[name]; r.isEnvelope(name, inner) {
			value = value.With(name, sample.Value{})
			for name, field := range r.flatten(inner).Fields {
				if !value.Fields[name].Exists() {
					value = value.With(name, field)
				}
			}
		}
	}
	return value
}

// idsOf returns the values of an item that could be its id, the likeliest first.
// A name such as "groups/g1/orders/o1" stands for its last segment.
func (r *resource) idsOf(item sample.Value) []string {
	if item.IsScalar() {
		return []string{lro.Last(item.Text)}
	}
	var ids []string
	item = r.flatten(item)
	for _, field := range r.identityFields() {
		for _, name := range item.Names() {
			if lro.Normalize(name) == field && item.Fields[name].IsScalar() {
				ids = append(ids, lro.Last(item.Fields[name].Text))
			}
		}
	}
	return ids
}

// keepIdentity stops an example from renaming the run's instance, or from pointing
// at another one. What is stored must be flattened.
func (r *resource) keepIdentity(example, stored sample.Value) sample.Value {
	for name, field := range example.Fields {
		switch {
		case r.isEnvelope(name, field):
			example = example.With(name, r.keepIdentity(field, stored))
		case r.isIdentity(name) && stored.Fields[name].IsScalar():
			example = example.With(name, stored.Fields[name])
		}
	}
	return example
}

// withNewIdentity gives a create's body a name that nothing has yet. With the name
// from an example, a service might overwrite a resource that exists. The id is the
// one that the URL chooses, or "".
func (p *Plan) withNewIdentity(s step, b body, id string) body {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if b.source != fromExample && b.source != madeUp || b.Kind != tree.Object {
		return b
	}
	schema := sample.NewSchema(p.api.Doc, s.RequestBody().Schema)
	b.Value = p.rename(s.owner, schema, b.Value, id)
	// A random text in an optional field is what marks the instance as the run's own.
	for _, name := range schema.Writable() {
		if b.HasRandomText() || !sample.IsFreeText(name) && lro.Normalize(name) != "name" {
			continue
		}
		if text := p.maker.Unique(schema.Property(name)); text.Kind == tree.String {
			b.Value = b.With(name, text)
		}
	}
	return b
}

func (p *Plan) rename(r *resource, schema sample.Schema, value sample.Value, id string) sample.Value {
	for _, name := range value.Names() {
		field, property := value.Fields[name], schema.Property(name)
		if r.isEnvelope(name, field) {
			value = value.With(name, p.rename(r, property, field, id))
		}
		if !r.isIdentity(name) {
			continue
		}
		unique := p.maker.Unique(property)
		if same := (sample.Value{Kind: unique.Kind, Text: id}); id != "" && property.Accepts(same) {
			unique = same
		}
		if unique.Exists() {
			value = value.With(name, unique)
		}
	}
	return value
}
