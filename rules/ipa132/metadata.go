package ipa132

import (
	"slices"

	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var coreMetadata = &lint.Rule{
	ID:       "IPA-132-operation-response-must-include-core-metadata",
	Severity: lint.Error,
	Summary:  "An Operation has an id, a type and its two timestamps.",
	Why: `In a list of operations, these fields are all that tells a client which one is
its own, what it does, and whether it is still moving.`,
	Reports: `An operationId, operationType, createdAt or updatedAt that is missing, not
required or not a string; an operationType that is not exactly CREATE, UPDATE,
DELETE and CUSTOM; a customMethod that is missing or always required. A timestamp
that is not a date-time is a warning. On traffic, the same fields missing or
malformed, and a customMethod that disagrees with operationType.`,
	Spec: check.Fields("operationId", "operationType", "customMethod", "createdAt", "updatedAt"),
	Body: func(pass *lint.Pass, body lint.Body) {
		kind := pass.Convention.Operation.Field("operationType")
		check.Carries(pass, body, "operationId", "operationType", "createdAt", "updatedAt")
		if value := body.Get(kind.Name).Text(); value == custom {
			check.Carries(pass, body, "customMethod")
		} else if slices.Contains(kind.Enum, value) {
			check.Omits(pass, body, "customMethod", "its "+kind.Name+" is "+check.Quote(value))
		}
	},
}
