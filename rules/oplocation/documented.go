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
	Reports: `Once for a document: it has LROs, and no poll that returns a schema. A poll is a
GET on a path ending in /operations/{id}. One elsewhere counts if it returns a
state, and either matches an example of Operation-Location or ends in {operationId}.
If that header is declared and leads to neither, a job or task that clients cannot
edit, such as /jobs/{id}, is the poll. While it is declared nowhere, a GET that
is named like a job or a status may be the poll, and nothing is reported.`,
	Spec: check.PollIsDocumented,
}
