package agreed

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/rules/internal/check"
)

var pollIsDocumented = &lint.Rule{
	ID:       "LRO-poll-must-be-documented",
	Severity: lint.Error,
	Summary:  "The spec describes the endpoint that clients poll.",
	Why: `Left out of the spec, the polled body has no generated type, and nothing checks
that it is the one that clients expect.`,
	Reports: `Once for a document: it has LROs, and no GET at a path that ends in poll.path. If
that starts with {parent}, each LRO whose parent has no such GET. Also each such
GET whose 200 response has no schema.`,
	Asks: func(convention *lro.Convention) string {
		switch poll := convention.Poll; {
		case poll.Anywhere:
			return fmt.Sprintf("A GET at any path returns the %s.", convention.Noun())
		case poll.PerParent:
			return fmt.Sprintf("Beneath the path of each LRO, GET %s returns the %s.", poll.Path, convention.Noun())
		default:
			return fmt.Sprintf("GET %s, after any prefix, returns the %s.", poll.Path, convention.Noun())
		}
	},
	Spec: func(pass *lint.Pass, api *lro.API) {
		if len(api.LongRunning) == 0 {
			return
		}
		polls := api.Polls()
		if api.Convention.Poll.PerParent {
			checkParents(pass, api)
		} else if len(polls) == 0 {
			check.PollIsDocumented(pass, api)
		}
		for _, poll := range polls {
			if response := poll.Success(); len(response.Schemas()) == 0 {
				pass.Report(lint.Finding{
					Subject: poll, Clause: "no-schema", At: response.Entry,
					Message: fmt.Sprintf("%s has no 200 response with a schema", poll),
					Help:    "return the " + api.Convention.Operation.Component + "; if clients do not poll this path, list it under not-operations in .lrolint.yaml",
				})
			}
		}
	},
}

func checkParents(pass *lint.Pass, api *lro.API) {
	for _, op := range api.LongRunning {
		if exposure := api.ExposureOf(op); op.Route.Role == lro.Ordinary && !exposure.IsComplete && !exposure.Unknown {
			check.ReportMissingEndpoints(pass, api, op, exposure)
		}
	}
}
