package ipa132

import (
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lint/exception"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

// legacy excepts an operation that MongoDB's marker calls legacy from the rules on how work starts.
func legacy(rule *lint.Rule, operation *tree.Node) string {
	excepted := []*lint.Rule{acceptedWithLocation, onlyAccepted, acceptedHasNoBody, validatesFirst, exposesEndpoint}
	if slices.Contains(excepted, rule) && operation.Get(check.MongoDBMarker).Get("legacy").IsTrue() {
		return "legacy"
	}
	return ""
}

const schemaKey = "xgen-IPA-132-operation-response-must-"

// spectralKeys are the exception keys of MongoDB's Spectral ruleset, which groups
// the guidelines on the schema into other rules than ours.
var spectralKeys = map[string]exception.Scope{
	"xgen-IPA-132": {
		Rules:       []string{classifiedAtDesign.ID, validatesFirst.ID, stemsFromParent.ID, parentAuthorization.ID, noStatusInResource.ID, lastSuccessfulState.ID},
		MayBeUnused: true,
	},
	schemaKey + "define-required-fields": {
		Rules:    []string{standardStatus.ID, expires.ID, coreMetadata.ID},
		Clauses:  clauses(alwaysThere, "missing:", "not-required:"),
		NeededOn: withIndirect("", alwaysThere...),
	},
	schemaKey + "define-optional-fields": {
		Rules:    []string{structuredError.ID, referencesResult.ID, retryAfterSeconds.ID, coreMetadata.ID},
		Clauses:  clauses(sometimesThere, "missing:", "always-required:"),
		NeededOn: withIndirect("", sometimesThere...),
	},
	schemaKey + "use-standard-enum-values": {
		Rules:    []string{standardStatus.ID, structuredError.ID, coreMetadata.ID},
		Clauses:  clauses(enumerated, "values:", "type:"),
		NeededOn: withIndirect("enum", enumerated...),
	},
	schemaKey + "define-nested-object-structure": {
		Rules:    []string{structuredError.ID},
		Clauses:  append(clauses(errorFields, "missing:"), "type:error"),
		NeededOn: withIndirect("", errorFields...),
	},
	schemaKey + "not-use-composition": {},
}

// The fields that each of those rules looks at.
var (
	alwaysThere    = []string{"operationId", "status", "operationType", "createdAt", "updatedAt", "expiresAt"}
	sometimesThere = []string{"customMethod", "error", "resultHref", "retryAfterSeconds"}
	enumerated     = []string{"status", "operationType", "error.retryStrategy"}
	errorFields    = []string{"error.code", "error.message", "error.retryable"}
)

// clauses returns each kind of clause for each field.
func clauses(fields []string, kinds ...string) (all []string) {
	for _, field := range fields {
		for _, kind := range kinds {
			all = append(all, kind+field)
		}
	}
	return all
}
