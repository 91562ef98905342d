package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

var validatesFirst = &lint.Rule{
	ID:       "IPA-132-lro-initiation-must-validate-before-accepting-work",
	Severity: lint.Warning,
	Summary:  "A bad request is refused at once, before any work is accepted.",
	Why: `A caller who made a typo or lacks a permission should hear so in the response,
and not minutes later from a failed Operation.`,
	Reports: `An LRO that declares no 4xx, 4XX or default response.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			if len(op.Responses("4d")) == 0 {
				pass.Report(lint.Finding{
					Subject: op, Clause: "no-4xx", At: op.Response("400").Entry,
					Message: fmt.Sprintf("%s declares no 4xx response, so it seems to accept every request", op),
					Help:    "validate and authorize before answering 202, and declare the refusals, such as 400 and 403",
				})
			}
		}
	},
}
