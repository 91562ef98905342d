package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
)

var readOnly = &lint.Rule{
	ID:       "IPA-132-operation-must-be-a-read-only-resource",
	Severity: lint.Error,
	Summary:  "Operations can only be read.",
	Why: `An Operation is the server's record of what happened. If clients can create,
change or delete it, no other client can trust it.`,
	Reports: `Each method other than GET, HEAD, OPTIONS, TRACE and QUERY on an Operations path.
The schema's properties need no readOnly flags.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for op := range api.Operations(lro.List, lro.Item) {
			if spec.Mutates(op.Method) {
				pass.Report(lint.Finding{
					Subject: op, Clause: "method",
					Message: fmt.Sprintf("%s changes an Operation, which is read-only", op),
					Help:    "remove it" + notOperationsHelp(op.Route),
				})
			}
		}
	},
}
