package lro

import (
	"cmp"
	"slices"
	"strings"

	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Returned returns the schemas in which a poll's 200 response could carry the
// Operation: its bodies, or for a list their elements.
func (a *API) Returned(poll Operation) []*spec.Schema {
	bodies := poll.Success().Schemas()
	if poll.Route.Role != List {
		return bodies
	}
	var elements []*spec.Schema
	for _, body := range bodies {
		elements = append(elements, body.Elements()...)
	}
	for _, payload := range poll.Success().Payloads() {
		if item := payload.Get("itemSchema"); item.HasValue() { // a stream, such as JSON Lines
			elements = append(elements, a.Doc.Schema(item))
		}
	}
	if slices.ContainsFunc(elements, a.IsOperation) {
		return elements
	}
	// An envelope may hold the page, as HAL's _embedded does.
	for _, property := range a.propertiesOf(bodies) {
		if inner := property.Elements(); slices.ContainsFunc(inner, a.IsOperation) {
			return inner
		}
	}
	return elements
}

// ListPlaces returns the schemas within a poll's bodies in which Returned looks for
// a list. If one of them cannot be read, the list may be there.
func (a *API) ListPlaces(poll Operation) []*spec.Schema {
	if poll.Route.Role != List {
		return nil
	}
	places := a.propertiesOf(poll.Success().Schemas())
	places = append(places, a.propertiesOf(places)...)
	for _, place := range places {
		if items := place.Items(); items != nil {
			places = append(places, items)
		}
	}
	return places
}

func (a *API) propertiesOf(schemas []*spec.Schema) []*spec.Schema {
	var properties []*spec.Schema
	seen := map[*spec.Schema]bool{}
	for _, schema := range schemas {
		properties = append(properties, schema.Properties(seen)...)
	}
	return properties
}

// IsOperation reports whether a schema that a poll returns is the Operation,
// by name or by shape.
func (a *API) IsOperation(schema *spec.Schema) bool {
	return !a.Convention.FixedSchemaName || a.ByName(schema) != nil || a.HasShape(schema)
}

// ByName returns the schema on the $ref and allOf chain whose name makes this
// one the Operation, or nil.
func (a *API) ByName(schema *spec.Schema) *spec.Schema {
	found, known := a.named[schema]
	if known {
		return found
	}
	if !a.mayBeNamed(schema) {
		return a.byNameOfBranches(schema)
	}
	for part := range schema.Lineage() {
		if exact, suffix := a.matchName(part.Name()); exact || suffix && a.HasShape(schema) {
			found = part
			if exact {
				break
			}
		}
	}
	if found != nil && a.isUnrelated(schema) {
		found = nil
	}
	a.named[schema] = found
	return found
}

// byNameOfBranches is ByName for a oneOf or anyOf whose branches are all the Operation.
func (a *API) byNameOfBranches(schema *spec.Schema) (found *spec.Schema) {
	for _, branch := range schema.Branches() {
		if !a.mayBeNamed(branch) || a.ByName(branch) == nil {
			return nil
		}
		found = cmp.Or(found, a.ByName(branch))
	}
	return found
}

// mayBeNamed reports whether any schema on the $ref and allOf chain has a name like
// the Operation's. The answer is cached along the chain; without that, a chain of n
// schemas would be walked n times.
func (a *API) mayBeNamed(schema *spec.Schema) bool {
	if a.inheritsName == nil {
		hasName := func(part *spec.Schema) bool {
			exact, suffix := a.matchName(part.Name())
			return exact || suffix
		}
		a.inheritsName = spec.Inherited(hasName, func(parts []bool) bool { return slices.Contains(parts, true) })
	}
	return a.inheritsName(schema)
}

// IsNamesake reports whether a schema has the Operation's name but is something
// else, such as an entry in a catalog of an API's methods.
func (a *API) IsNamesake(schema *spec.Schema) bool {
	exact, _ := a.matchName(schema.Home().Name())
	return exact && a.isUnrelated(schema)
}

// isUnrelated reports whether a schema has several properties, and none of them
// resembles a field of the Operation.
func (a *API) isUnrelated(schema *spec.Schema) bool {
	if a.HasShape(schema) {
		return false // answered without listing the properties, which is slow for a large schema
	}
	expected := []string{"id", "state"}
	for _, field := range a.Convention.Operation.Fields {
		expected = append(expected, Normalize(field.Name))
	}
	names := schema.PropertyNames()
	return len(names) > 1 && schema.Unread() == nil && !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(expected, Normalize(name)) })
}

// matchName reports whether a schema's name is the Operation's, apart from style and
// namespace, and whether it ends in that name.
func (a *API) matchName(name string) (exact, suffix bool) {
	wanted := a.Convention.Operation.Component
	for _, extension := range []string{".json", ".yaml", ".yml", ".schema"} { // bundlers name components after files
		name = strings.TrimSuffix(name, extension)
	}
	whole, wanted := Normalize(name), Normalize(wanted)
	return whole == wanted || Normalize(name[strings.LastIndexByte(name, '.')+1:]) == wanted, strings.HasSuffix(whole, wanted)
}

// HasShape reports whether a schema has the Operation's id and state.
func (a *API) HasShape(schema *spec.Schema) bool { return a.Convention.HasShape(schema) }

// HasShape reports whether a schema has the Operation's state, and its id if the convention has one.
func (c *Convention) HasShape(schema *spec.Schema) bool {
	has := func(role FieldRole) bool { return c.Field(role).Name == "" || schema.HasProperty(c.Field(role).Name) }
	return has(IDRole) && has(StateRole)
}

// findSchemas fills a.Schemas.
func (a *API) findSchemas() {
	if !a.Convention.FixedSchemaName && len(a.LongRunning) == 0 {
		return // without an LRO, /operations/{id} may be anything
	}
	seen := map[*spec.Schema]bool{}
	add := func(schema *spec.Schema) {
		if home := schema.Home(); a.need(schema.Unread()) && !seen[home] {
			seen[home], a.Schemas = true, append(a.Schemas, home)
		}
	}
	for _, poll := range a.Polls() {
		for _, body := range poll.Success().Schemas() {
			a.need(body.Unread())
		}
		for _, schema := range a.Returned(poll) {
			if a.IsOperation(schema) {
				add(schema)
			}
		}
	}
	if a.Convention.StartsWithOperation() {
		for _, op := range a.LongRunning {
			for _, schema := range op.Accepted().Schemas() {
				if a.HasShape(schema) || a.Convention.isIncompleteOperation(schema) {
					add(schema)
				}
			}
		}
	}
	if !a.Convention.FixedSchemaName || len(a.Paths) > 0 && len(a.LongRunning)+len(a.Endpoints) == 0 {
		return
	}
	if component := a.Doc.SchemaComponents().Get(a.Convention.Operation.Component); component.Exists() {
		if schema := a.Doc.Schema(component); len(a.Paths) == 0 || !a.isUnrelated(schema) {
			add(schema)
		}
	}
	// A fault in a shared part is reported for the first schema that has it. Sorting
	// keeps that independent of the order of the paths.
	slices.SortStableFunc(a.Schemas, func(x, y *spec.Schema) int { return cmp.Compare(x.Name(), y.Name()) })
}

// Example is an example body of the Operation, and the schema that it illustrates.
type Example struct {
	*tree.Node
	Schema *spec.Schema
}

// Examples returns the examples of the Operation, each once.
func (a *API) Examples() []Example {
	if len(a.Schemas) == 0 {
		return nil
	}
	var examples []Example
	seen := map[tree.ID]bool{}
	add := func(schema *spec.Schema, bodies []*tree.Node) {
		for _, body := range bodies {
			if !seen[body.ID()] && body.Kind() == tree.Object && !body.Has("$ref") {
				examples = append(examples, Example{body, schema})
			}
			seen[body.ID()] = true
		}
	}
	for _, schema := range a.Schemas {
		add(schema, schema.Examples())
	}
	for _, poll := range a.Polls() {
		returned := slices.DeleteFunc(a.Returned(poll), func(schema *spec.Schema) bool { return !a.IsOperation(schema) })
		for _, schema := range returned {
			add(schema, schema.Examples())
		}
		if len(returned) > 0 && poll.Route.Role == Item {
			add(returned[0], poll.Success().Examples())
		}
	}
	return examples
}

// ErrorSchemas returns the schemas that could be the API's error: that of each
// 4xx, 5xx and default response of an LRO, followed by those of its properties.
func (a *API) ErrorSchemas() []*spec.Schema {
	var schemas []*spec.Schema
	seen := map[*spec.Schema]bool{}
	for _, op := range a.LongRunning {
		for _, response := range op.ErrorResponses() {
			for _, schema := range response.Schemas() {
				if home := schema.Home(); !seen[home] {
					seen[home], schemas = true, append(schemas, home)
					for _, property := range a.propertiesOf([]*spec.Schema{home}) {
						schemas = append(schemas, property.Home())
					}
				}
			}
		}
	}
	return schemas
}

// IsDeclaredBy reports whether a schema has every field of this object.
func (f Field) IsDeclaredBy(schema *spec.Schema) bool { return f.CountIn(schema) == len(f.Fields) }

// CountIn returns how many of this object's fields a schema has.
func (f Field) CountIn(schema *spec.Schema) (count int) {
	for _, field := range f.Fields {
		if schema.HasProperty(field.Name) {
			count++
		}
	}
	return count
}
