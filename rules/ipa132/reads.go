package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

const readHelp = "answer 200 with what is stored now; start slow work with a POST"

// reportLongRunningReads reports the long-running List methods, or the other long-running reads.
func reportLongRunningReads(pass *lint.Pass, api *lro.API, lists bool) {
	for op := range api.Operations() {
		if !op.IsRead() {
			continue
		}
		signal := op.Signal()
		if signal == nil {
			continue
		}
		if api.IsList(op) != lists {
			continue
		}
		how := "is marked long-running"
		if op.Accepted().Exists() {
			how = "declares a 202 response"
		}
		pass.Report(lint.Finding{
			Subject: op, Clause: "long-running", At: signal,
			Message: fmt.Sprintf("%s %s; a read must answer at once", op, how),
			Help:    readHelp,
		})
	}
}
