package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
)

var readOnly = &lint.Rule{
	ID:       "IPA-132-operation-must-be-a-read-only-resource",
	Severity: lint.Error,
	Summary:  "Operations can only be read.",
	Why: `An Operation is the server's record of what happened. If clients can create,
change or delete it, no other client can trust it.`,
	Reports: `Each method other than GET, HEAD, OPTIONS, TRACE and QUERY on an Operations path.
The schema's properties need no readOnly flags. On traffic, a write to an
Operation that is answered with a 2xx.`,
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
	Trial: lint.OperationWrites,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		reportWrites(pass, recording, false, "method", "answer 405; an Operation goes when it expires")
	},
}

// reportWrites reports the writes to Operations that succeeded: either those that
// are custom methods, or the others.
func reportWrites(pass *lint.Pass, recording *traffic.Recording, isCustom bool, clause, help string) {
	for _, timeline := range recording.Timelines {
		for _, write := range timeline.Writes {
			_, verb := lro.Split(write.URL.Path)
			if write.Succeeded() && isCustom == (verb != "" && write.Method == "POST") {
				pass.Report(lint.Finding{
					Subject: timeline.At(write), Clause: clause, Help: help,
					Message: fmt.Sprintf("%s was answered %d; the Operation of %s must be read-only", write, write.Status, timeline),
				})
			}
		}
	}
}
