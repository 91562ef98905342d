package oplocation

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

var resourceIsDocumented = &lint.Rule{
	ID:       "OPLOC-operation-resource-should-be-documented",
	Severity: lint.Warning,
	Summary:  "An API with long-running operations describes what a poll returns.",
	Why: `The polling URL is opaque, but its body is not. Left out of the spec, it has no
generated type and no check.`,
	Reports: `Once for a document: it has LROs, and no GET on a path ending in /operations/{id}
that returns a schema.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		if len(api.LongRunning) == 0 || len(api.Schemas) > 0 || len(api.Failures) > 0 {
			return
		}
		finding := lint.Finding{
			At: api.LongRunning[0].Path.Key.Parent(), Clause: "missing",
			Message: "the API has long-running operations but no operation resource at a path that ends in /operations/{id}",
			Help:    "add GET /operations/{operationId}, returning id, status, createdAt, lastUpdatedAt and error",
			Change:  lint.AddEndpoints{Operation: api.LongRunning[0]},
		}
		if polls := api.Polls(); len(polls) > 0 {
			finding.Help, finding.Change = fmt.Sprintf("give the 200 response of %s a schema", polls[0]), nil
		}
		pass.Report(finding)
	},
}
