package oplocation

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var resourceIsDocumented = &lint.Rule{
	ID:       "OPLOC-operation-resource-should-be-documented",
	Severity: lint.Warning,
	Summary:  "An API with long-running operations describes what a poll returns.",
	Why: `The polling URL is opaque, but its body is not. Left out of the spec, it has no
generated type and no check.`,
	Reports: `Once for a document: it has LROs, and no GET on a path ending in /operations/{id}
that returns a schema.`,
	Spec: check.PollIsDocumented,
}
