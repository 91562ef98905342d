package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var acceptedHasNoBody = &lint.Rule{
	ID:       "IPA-132-lro-202-response-must-not-include-content",
	Severity: lint.Error,
	Summary:  "A 202 Accepted response has no body.",
	Why: `Nothing has been done yet when a 202 goes out. A client that finds a body there
is tempted to take it for the result and to skip the polling.`,
	Reports: `A 202 with a schema or an example. A bare media type passes, since some APIs
carry their version there. On traffic, a 202 that was sent with a body.`,
	Spec:    check.StartBodies,
	Traffic: check.SendsBodies,
}
