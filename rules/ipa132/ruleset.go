package ipa132

import "lrolint/internal/lint"

// Ruleset lists the rules in the guideline's order.
var Ruleset = &lint.Ruleset{
	Convention: convention,
	Folder:     "ipa132",
	Prefix:     "IPA-132-",
	Guideline:  "MongoDB IPA-132, revision of August 2026",
	RuleURL:    "https://mongodb.github.io/ipa/132#",
	Rules: []*lint.Rule{
		classifiedAtDesign,
		getIsNotLRO,
		listIsNotLRO,
		acceptedWithLocation,
		onlyAccepted,
		acceptedHasNoBody,
		validatesFirst,
		exposesEndpoint,
		readOnly,
		noCustomMethods,
		stemsFromParent,
		notGlobal,
		leafResource,
		parentAuthorization,
		returnsOperationResponse,
		standardStatus,
		structuredError,
		referencesResult,
		statusFields,
		retryAfterSeconds,
		expires,
		coreMetadata,
		noStatusInResource,
		lastSuccessfulState,
		lint.InvalidException,
		lint.UnusedException,
	},
	Aliases: spectralKeys,
	Legacy:  []*lint.Rule{acceptedWithLocation, onlyAccepted, acceptedHasNoBody, validatesFirst, exposesEndpoint},
}

const schemaKey = "xgen-IPA-132-operation-response-must-"

// spectralKeys are the exception keys of MongoDB's Spectral ruleset, which cuts
// the schema's guidelines another way.
var spectralKeys = []lint.Alias{
	{
		Key:       "xgen-IPA-132",
		Rules:     []*lint.Rule{classifiedAtDesign, validatesFirst, stemsFromParent, parentAuthorization, noStatusInResource, lastSuccessfulState},
		MayBeIdle: true,
	},
	{
		Key:     schemaKey + "define-required-fields",
		Rules:   []*lint.Rule{standardStatus, expires, coreMetadata},
		Clauses: []string{"missing:*", "not-required:*"},
	},
	{
		Key:   schemaKey + "define-optional-fields",
		Rules: []*lint.Rule{structuredError, referencesResult, retryAfterSeconds, coreMetadata},
		Clauses: []string{
			"missing:error", "missing:resultHref", "missing:retryAfterSeconds", "missing:customMethod",
			"always-required:error", "always-required:resultHref", "always-required:retryAfterSeconds", "always-required:customMethod",
		},
	},
	{
		Key:     schemaKey + "use-standard-enum-values",
		Rules:   []*lint.Rule{standardStatus, structuredError, coreMetadata},
		Clauses: []string{"values:*"},
	},
	{
		Key:     schemaKey + "define-nested-object-structure",
		Rules:   []*lint.Rule{structuredError},
		Clauses: []string{"*:error.*", "type:error"},
	},
	{Key: schemaKey + "not-use-composition"},
}
