package agreed

import (
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/rules/internal/check"
)

var agreedFields = &lint.Rule{
	ID:       "LRO-operation-must-have-the-agreed-fields",
	Severity: lint.Error,
	Summary:  "The polled body has the convention's fields.",
	Why: `One polling loop serves a whole API only while every operation has the same
fields. Each one that is missing or renamed is a special case in every client.`,
	Reports: `A field in operation.fields that the polled schema lacks, gives another type or
other values, or leaves off its required list. A missing format is a warning.
The state's field has a rule of its own.`,
	Asks: func(convention *lro.Convention) string {
		var lines []string
		for _, field := range convention.Operation.Fields {
			if field.Role != lro.StateRole {
				lines = append(lines, field.Name+": "+check.Describe(field))
			}
		}
		return strings.Join(lines, "\n")
	},
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, schema := range api.Schemas {
			for _, field := range api.Convention.Operation.Fields {
				if field.Role != lro.StateRole {
					check.Operation(pass, api, schema).Field(field)
				}
			}
		}
	},
}
