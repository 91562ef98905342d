// Package agreed holds the rules of every convention that is written as a file.
// They ask for nothing but what the convention's facts say.
package agreed

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

// Ruleset has the rules, and no convention. A convention file gets a copy of it.
var Ruleset = lint.Ruleset{
	Folder:       "agreed",
	Prefix:       "LRO-",
	FromFacts:    true,
	EndpointName: "polling endpoint",
	Rules: []*lint.Rule{
		returnsHandle,
		oneSuccess,
		agreedBody,
		agreedHeaders,
		pollIsDocumented,
		agreedFields,
		agreedStates,
		lint.InvalidException,
		lint.UnusedException,
	},
	Exceptions: lint.Exceptions{Extension: check.ExceptionExtension, KeyPrefix: check.SpectralPrefix},
}
