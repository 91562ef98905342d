package oplocation

import (
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/rules/internal/check"
)

var coreFields = &lint.Rule{
	ID:       "OPLOC-operation-must-include-core-fields",
	Severity: lint.Error,
	Summary:  "An operation has an id, a status, two timestamps and an error.",
	Why: `These five fields are all that a generic poller reads. With one of them missing or
renamed, it needs a special case for your API.`,
	Reports: `An id, status, createdAt or lastUpdatedAt that is missing or not a string, or a
missing error. On traffic, a poll that is no operation, or in which one of the
first four is missing or malformed.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, schema := range api.Schemas {
			object := check.Operation(pass, api, schema)
			for _, field := range api.Convention.Operation.Fields {
				// The states and the error's own fields have rules of their own.
				if property, ok := object.Declared(field); ok && field.Role != lro.ErrorRole {
					object.Typed(property, field)
				}
			}
		}
	},
	Traffic: check.PollsReturnOperations,
	Body: func(pass *lint.Pass, body lint.Body) {
		check.Carries(pass, body, "id", "createdAt", "lastUpdatedAt")
		state := pass.Convention.Field(lro.StateRole)
		state.Enum = nil // any further state is an end
		check.Value(pass, body, body.Get(state.Name), state.Name, state)
	},
}
