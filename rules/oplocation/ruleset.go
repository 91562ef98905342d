package oplocation

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

// Ruleset lists the rules in the order of an operation's life.
var Ruleset = &lint.Ruleset{
	Convention:   facts(),
	EndpointName: "Operations endpoint",
	Folder:       "oplocation",
	Prefix:       "OPLOC-",
	Guideline:    "DiligenceID's Operation-Location convention",
	Rules: []*lint.Rule{
		returnsOperationLocation,
		returnsRetryAfter,
		returnsRequestID,
		onePollingShape,
		resourceIsDocumented,
		coreFields,
		onlyRunning,
		standardError,
		clientWaits,
		lint.InvalidException,
		lint.UnusedException,
	},
	Exceptions: lint.Exceptions{Extension: check.ExceptionExtension, KeyPrefix: check.SpectralPrefix},
}
