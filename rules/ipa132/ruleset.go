package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

// Ruleset lists the rules in the guideline's order.
var Ruleset = &lint.Ruleset{
	Convention:   facts(),
	EndpointName: "Operations endpoint",
	Folder:       "ipa132",
	Prefix:       "IPA-132-",
	Guideline:    "MongoDB IPA-132, revision of August 2026",
	RuleURL:      "https://mongodb.github.io/ipa/132#",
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
	Exceptions: lint.Exceptions{
		Extension: check.ExceptionExtension, KeyPrefix: check.SpectralPrefix, Aliases: spectralKeys, Implied: legacy,
		Tool: "MongoDB's Spectral ruleset", NeededOn: spectralNeeds,
	},
}
