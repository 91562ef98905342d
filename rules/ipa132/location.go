package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var acceptedWithLocation = &lint.Rule{
	ID:       "IPA-132-lro-initiation-must-return-202-accepted-with-location",
	Severity: lint.Error,
	Summary:  "A long-running operation answers 202 Accepted with a Location header.",
	Why: `Location is the client's only handle on the work. Without it, nobody can tell
whether the operation succeeded, failed or is still going on.`,
	Reports: `An LRO with no 202, or whose 202 has no Location header, in a spec or on traffic.
On traffic, also an https request that is told to poll over http.`,
	Spec:    check.Handles,
	Traffic: check.SendsHandles,
}
