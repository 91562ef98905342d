package ipa132

import (
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

const conveyHelp = "remove it; clients read an operation's state from the Operations endpoint"

var noStatusInResource = &lint.Rule{
	ID:       "IPA-132-resource-responses-must-not-convey-operation-status",
	Severity: lint.Error,
	Summary:  "A resource does not carry the status of operations on it.",
	Why: `A second copy of the status will at times disagree with the first, and it cannot
describe two operations at once. A resource's own state, such as an order being
shipped, is another matter and passes.`,
	Reports: `A property of a resource that a GET returns, if it is the OperationResponse or
shows two of three signs: a name like operationStatus; an enum with IN_PROGRESS
and SUCCEEDED; an LRO on the resource. The last two alone are a warning. What
lies in a "properties" or "data" envelope counts as the resource's own. On
traffic, a field with such a name in a read of the resource or in an item of its
List, or a read that is answered 409 or 423 during the work.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		// Each schema is checked only once, and having an LRO counts as a sign. So the
		// resources that have an LRO go first.
		seen := map[*spec.Schema]bool{}
		for _, hasLRO := range []bool{true, false} {
			for read := range api.Operations(lro.Ordinary) {
				if !read.IsRead() || api.HasLRO(read.Route.Shape) != hasLRO {
					continue
				}
				for _, resource := range resourcesOf(api, read) {
					for _, property := range propertiesOf(api, resource, seen) {
						checkProperty(pass, api, read, property, hasLRO)
					}
				}
			}
		}
	},
	Traffic: checkReadsForStatus,
}

// resourcesOf returns the schemas of the resources that a read returns: its body, or the items of a list.
func resourcesOf(api *lro.API, read lro.Operation) []*spec.Schema {
	var resources []*spec.Schema
	isList := !read.Route.Shape.IsInstance() && len(api.PathsAt(read.Route.Shape.Instance())) > 0 || api.IsList(read)
	for _, body := range read.Success().Schemas() {
		if !isList {
			resources = append(resources, body)
		}
		if isList || body.Items() != nil {
			resources = append(resources, body.Elements()...)
		}
	}
	return resources
}

// propertiesOf returns a resource's properties, with those inside a "properties" or
// "data" envelope. It skips the schemas in seen, and adds to it.
func propertiesOf(api *lro.API, resource *spec.Schema, seen map[*spec.Schema]bool) []*tree.Node {
	properties := resource.Declarations(seen)
	for _, property := range properties {
		if property.Name() == "properties" || property.Name() == "data" {
			properties = append(properties, api.Doc.Schema(property).Declarations(seen)...)
		}
	}
	return properties
}

func namesOperationState(name string) bool {
	return slices.Contains([]string{"operationstatus", "operationstate", "operationprogress", "operationerror"}, lro.Normalize(name))
}

func checkProperty(pass *lint.Pass, api *lro.API, read lro.Operation, property *tree.Node, hasLRO bool) {
	named := namesOperationState(property.Name())
	if !pass.Need(property.Unread()) || !named && !hasLRO && !spec.Extends(property) {
		return
	}
	schema := api.Doc.Schema(property)
	finding := lint.Finding{
		At: property, Clause: "property:" + property.Name(), Help: conveyHelp,
		Related: []lint.Related{{At: read.Node, Message: "returned by " + read.String()}},
	}
	switch {
	case api.ByName(schema) != nil:
		finding.Message = fmt.Sprintf("the resource's property %q is %s", property.Name(), check.WithArticle(api.Convention.Operation.Component))
	case named && (hasLRO || hasOperationStates(api.Convention.States, schema)):
		finding.Message = fmt.Sprintf("the resource's property %q conveys the status of an operation", property.Name())
	case hasLRO && hasOperationStates(api.Convention.States, schema):
		finding.Advisory = true
		finding.Message = fmt.Sprintf("the resource's property %q has an operation's states, %s", property.Name(), check.And(telltaleStates(api.Convention.States)))
		finding.Help = "if it tracks the long-running operation on this resource, " + conveyHelp
	default:
		return
	}
	pass.Report(finding)
}

// telltaleStates returns the two states that a resource's own life cycle seldom has: IN_PROGRESS and SUCCEEDED.
func telltaleStates(states lro.States) []string {
	return []string{states.Unfinished[len(states.Unfinished)-1], states.Succeeded[0]}
}

func hasOperationStates(states lro.States, schema *spec.Schema) bool {
	return check.Without(telltaleStates(states), schema.Enum().Values) == nil
}
