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
		Rules:     []string{classifiedAtDesign.ID, validatesFirst.ID, stemsFromParent.ID, parentAuthorization.ID, noStatusInResource.ID, lastSuccessfulState.ID},
		MayBeIdle: true,
	},
	schemaKey + "define-required-fields": {
		Rules:   []string{standardStatus.ID, expires.ID, coreMetadata.ID},
		Clauses: []string{"missing:*", "not-required:*"},
	},
	schemaKey + "define-optional-fields": {
		Rules: []string{structuredError.ID, referencesResult.ID, retryAfterSeconds.ID, coreMetadata.ID},
		Clauses: []string{
			"missing:error", "missing:resultHref", "missing:retryAfterSeconds", "missing:customMethod",
			"always-required:error", "always-required:resultHref", "always-required:retryAfterSeconds", "always-required:customMethod",
		},
	},
	schemaKey + "use-standard-enum-values":       {Rules: []string{standardStatus.ID, structuredError.ID, coreMetadata.ID}, Clauses: []string{"values:*"}},
	schemaKey + "define-nested-object-structure": {Rules: []string{structuredError.ID}, Clauses: []string{"*:error.*", "type:error"}},
	schemaKey + "not-use-composition":            {},
}
