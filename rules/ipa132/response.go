package ipa132

import (
	"cmp"
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var returnsOperationResponse = &lint.Rule{
	ID:       "IPA-132-operation-endpoints-must-return-operation-response",
	Severity: lint.Error,
	Summary:  "Operations endpoints return the OperationResponse.",
	Why: `With one schema for every operation, one polling loop serves the whole API, and
generated clients get one type.`,
	Reports: `A GET on an Operations path whose 200 is missing or is not the OperationResponse;
for the list, an array of it, bare or in any property. A schema with the right
shape and another name is one warning; one with the name and none of the fields is
an error. On traffic, a poll whose body is not a JSON object with operationId or
status, or that carries the Operation with an error status; a list of Operations
with an item that lacks one of the two.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, poll := range api.Polls() {
			if finding, found := responseFault(api, poll); found {
				finding.Subject = poll
				pass.Report(finding)
			}
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.PollsReturnOperations(pass, recording)
		listsReturnOperations(pass, recording)
	},
}

func responseFault(api *lro.API, poll lro.Operation) (finding lint.Finding, found bool) {
	name := api.Convention.Operation.Component
	response, returned, wanted := poll.Success(), api.Returned(poll), "the "+name
	if poll.Route.Role == lro.List {
		wanted = "a list of " + name
	}
	if slices.ContainsFunc(returned, func(schema *spec.Schema) bool { return api.ByName(schema) != nil }) {
		return finding, false
	}
	finding = lint.Finding{Clause: "schema", At: response.Node(), Help: "return " + wanted + notOperationsHelp(poll.Route)}
	for _, payload := range response.Payloads() {
		if schema := payload.Get("schema"); schema.HasValue() {
			finding.At = schema
			break
		}
	}
	if at := slices.IndexFunc(returned, api.IsOperation); at >= 0 {
		finding.Clause, finding.Advisory = "name", true
		finding.Message = fmt.Sprintf("%s returns %s, which has the shape of the %s but not its name", poll, nameOf(returned[at]), name)
		finding.Help = "make it a component called " + name
		finding.Related, finding.IsShared = []lint.Related{{At: returned[at].Home().Node, Message: "the schema"}}, true
		return finding, true
	}
	bodies := response.Schemas()
	for _, schema := range slices.Concat(bodies, returned, api.ListPlaces(poll)) {
		if schema.Unread() != nil {
			finding.At = finding.At.AsUnread(schema.Unread())
		}
	}
	if len(bodies)+len(returned) > 0 {
		finding.Details = []string{"has another schema"}
	}
	switch {
	case !response.Exists():
		finding.Message = fmt.Sprintf("%s declares no 200 response; it must return %s", poll, wanted)
	case len(bodies) == 0 && len(returned) > 0:
		finding.Message = fmt.Sprintf("%s returns a stream of %s; it must return %s", poll, nameOf(returned[0]), wanted)
	case len(bodies) == 0:
		finding.Message = fmt.Sprintf("the %s response of %s has no schema; it must return %s", response.Code(), poll, wanted)
	case slices.ContainsFunc(returned, api.IsNamesake):
		finding.Message = fmt.Sprintf("%s returns a schema that is called %s but has none of its fields", poll, name)
	default:
		finding.Message = fmt.Sprintf("%s returns %s; it must return %s", poll, describeBody(api, poll, bodies[0]), wanted)
	}
	return finding, true
}

// describeBody names a list by its items, since they are what is wrong with it.
func describeBody(api *lro.API, poll lro.Operation, body *spec.Schema) string {
	isPage := poll.Route.Role == lro.List && !api.IsOperation(body)
	if elements := body.Elements(); len(elements) == 1 && (isPage || body.Items() != nil) {
		return "a list of " + cmp.Or(elements[0].Home().Name(), "inline items")
	}
	return nameOf(body)
}

func nameOf(schema *spec.Schema) string { return cmp.Or(schema.Home().Name(), "an inline schema") }
