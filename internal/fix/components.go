package fix

import (
	"cmp"
	"fmt"
	"slices"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// components is what a spec already has of the Operation.
type components struct {
	own       []tree.ID    // the schemas that are the Operation beyond doubt
	operation *tree.Node   // the one that new endpoints return, or nil
	list      *tree.Node   // a named list of it, or nil
	planned   []patch.Step // what writes the Operation, once it is found missing
}

func (p *planner) existing() *components {
	if p.components != nil {
		return p.components
	}
	found := &components{}
	own := func(schema *spec.Schema) {
		found.own = append(found.own, schema.Node.ID(), schema.Home().Node.ID())
	}
	for _, poll := range p.Polls() {
		for _, schema := range slices.DeleteFunc(p.Returned(poll), func(schema *spec.Schema) bool { return !p.IsOperation(schema) }) {
			own(schema)
			named := p.ByName(schema)
			if named == nil {
				continue
			}
			own(named)
			found.operation = cmp.Or(found.operation, named.Node)
			bodies := poll.Success().Schemas() // a stream has none
			if poll.Route.Role == lro.List && len(bodies) > 0 && bodies[0].Home().Name() != "" && schema.Home() == named.Home() {
				found.list = cmp.Or(found.list, bodies[0].Home().Node)
			}
		}
	}
	if place := p.Doc.SchemaComponents().Get(p.Convention.Operation.Component); place.Exists() && p.HasShape(p.Doc.Schema(place)) {
		own(p.Doc.Schema(place))
		found.operation = place
	}
	p.components = found
	return found
}

// operationSchema returns the place of the Operation's schema, and the steps
// that write it if it is missing.
func (p *planner) operationSchema() (*tree.Node, []patch.Step, error) {
	if known := p.existing().operation; known != nil {
		return known, nil, nil
	}
	place := p.Doc.SchemaComponents().Get(p.Convention.Operation.Component)
	if !place.Exists() {
		if p.components.planned == nil {
			value, needed := p.schema(p.Convention.Operation, place.Document())
			p.components.planned = slices.Clip(append(needed, patch.Put(place, value)))
		}
		return place, p.components.planned, nil
	}
	// One that nothing uses yet is a start, and the schema rules complete it.
	if p.Convention.FixedSchemaName && p.usage.checkUnshared(p.Doc.Schema(place).Home().Node, pollers) == nil {
		return place, nil, nil
	}
	return nil, nil, taken(place)
}

// listSchema is operationSchema for the object that wraps a list of them.
func (p *planner) listSchema(operation *tree.Node) (*tree.Node, []patch.Step, error) {
	if known := p.existing().list; known != nil {
		return known, nil, nil
	}
	place := p.Doc.SchemaComponents().Get(p.Convention.Operation.Component + "List")
	if !place.Exists() {
		field, items := p.Convention.Poll.ListField, typed(tree.Array, "").With("items", reference(operation, place.Document()))
		value := typed(tree.Object, "").With("description", patch.Text("The long-running operations of one resource.")).
			With("required", patch.Texts(field)).With("properties", patch.Map().With(field, items))
		return place, []patch.Step{patch.Put(place, value)}, nil
	}
	if slices.ContainsFunc(p.Doc.Schema(place).Elements(), func(element *spec.Schema) bool { return p.ByName(element) != nil }) {
		return place, nil, nil
	}
	return nil, nil, taken(place)
}

func taken(place *tree.Node) error {
	return fmt.Errorf("the name %s is taken by another kind of schema (%s); rename that one", place.Name(), place)
}
