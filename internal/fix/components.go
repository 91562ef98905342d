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
	own       []tree.ID  // the schemas that are certainly the Operation
	operation *tree.Node // the one that new endpoints return, or nil
	list      *tree.Node // a named list of it, or nil
}

func findComponents(api *lro.API) components {
	var found components
	own := func(schema *spec.Schema) { found.own = append(found.own, schema.Node.ID(), schema.Home().Node.ID()) }
	for _, poll := range api.Polls() {
		for _, schema := range slices.DeleteFunc(api.Returned(poll), func(schema *spec.Schema) bool { return !api.IsOperation(schema) }) {
			own(schema)
			named := api.ByName(schema)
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
	if !api.Convention.FixedSchemaName {
		for _, schema := range api.Schemas {
			if own(schema); schema.Name() != "" {
				found.operation = cmp.Or(found.operation, schema.Node)
			}
		}
	}
	if place := api.Doc.SchemaComponents().Get(schemaName(api.Convention)); place.Exists() && api.HasShape(api.Doc.Schema(place)) {
		own(api.Doc.Schema(place))
		found.operation = place
	}
	return found
}

func schemaName(convention *lro.Convention) string {
	return cmp.Or(convention.Operation.Component, "Operation")
}

// shareable returns those of a spec's components that lie outside its main file,
// where other specs can refer to them too.
func (c components) shareable(api *lro.API) (shared components) {
	outside := func(n *tree.Node) *tree.Node {
		if n == nil {
			return nil
		}
		if home := api.Doc.Schema(n).Home().Node; home.Document().File != api.Doc.File() && !home.Document().File.IsCopy {
			return home
		}
		return nil
	}
	if shared.operation = outside(c.operation); shared.operation != nil {
		shared.list = outside(c.list)
	}
	return shared
}

// dialect is equal for specs that can share the Operation's schema.
type dialect struct {
	convention string
	version    spec.Version
}

func dialectOf(api *lro.API) dialect { return dialect{api.Convention.Name, api.Doc.Version} }

// operationSchema returns the place of the Operation's schema, and the steps
// that write it if neither this spec has it nor another shares it.
func (p *planner) operationSchema() (*tree.Node, []patch.Step, error) {
	place := p.Doc.SchemaComponents().Get(schemaName(p.Convention))
	switch shared := p.usage.shared[dialectOf(p.API)].operation; {
	case p.existing.operation != nil:
		return p.existing.operation, nil, nil
	case !place.Exists() && shared != nil:
		return shared, nil, nil
	case !place.Exists():
		if p.newSchema == nil {
			value, needed := p.schema(p.Convention.Operation, place)
			p.newSchema = slices.Clip(append(needed, patch.Put(place, value)))
		}
		return place, p.newSchema, nil
	case p.Convention.FixedSchemaName && p.usage.checkUnshared(p.Doc.Schema(place).Home().Node, pollers) == nil:
		return place, nil, nil // nothing uses it yet, and the schema rules will complete it
	}
	return nil, nil, errNameTaken(place)
}

// knownList returns an existing schema for a list of this Operation schema, or nil.
func (p *planner) knownList(operation *tree.Node) *tree.Node {
	if shared := p.usage.shared[dialectOf(p.API)]; shared.operation == operation {
		return shared.list
	}
	return p.existing.list
}

func errNameTaken(place *tree.Node) error {
	return fmt.Errorf("the name %s is taken by another kind of schema (%s); rename that one", place.Name(), place)
}
