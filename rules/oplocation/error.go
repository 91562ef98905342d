package oplocation

import (
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

var standardError = &lint.Rule{
	ID:       "OPLOC-error-must-be-the-standard-error",
	Severity: lint.Error,
	Summary:  "A failed operation reports the API's standard error.",
	Why: `The same fault should look the same whether it is found at once or later, so that
one error handler serves both.`,
	Reports: `An error that is not an object with code, message, target and innerError, or LROs
whose error responses have schemas and none with those fields. On traffic, Failed
with no code or message, or an error in another state.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		field := api.Convention.Field(lro.ErrorRole)
		var standard *tree.Node
		for _, schema := range api.Schemas {
			object := check.Operation(pass, api, schema)
			if property, ok := schema.Property(field.Name); ok && object.Typed(property, field) {
				if object.Within(property, field); standard == nil && field.IsDeclaredBy(property.Schema) {
					standard = property.Key
				}
			}
		}
		if standard != nil {
			compareWithErrorResponses(pass, api, standard, field)
		}
	},
	Body: func(pass *lint.Pass, body lint.Body) {
		// A failure in the wrong case is the fault of the status, which has a rule of its own.
		states := pass.Convention.States
		if states.IsFailed(body.State) || !slices.ContainsFunc(states.Failed, func(failed string) bool { return strings.EqualFold(failed, body.State) }) {
			check.ErrorMatchesState(pass, body, "code", "message")
		}
	},
}

func compareWithErrorResponses(pass *lint.Pass, api *lro.API, at *tree.Node, field lro.Field) {
	candidates := api.ErrorSchemas()
	if len(candidates) == 0 || slices.ContainsFunc(candidates, field.IsDeclaredBy) {
		return
	}
	for _, schema := range candidates {
		if !pass.Need(schema.Unread()) {
			return
		}
	}
	pass.Report(lint.Finding{
		At: at, Clause: "second-vocabulary",
		Message: "no error response of the long-running operations has the operation's error fields: " + check.And(check.NeededNames(field)),
		Help:    "add those that it lacks to the error responses' schema, and refer to that schema from the operation too",
		Related: []lint.Related{{At: candidates[0].Node, Message: "an error response's schema"}},
	})
}
