package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

const (
	getRuleID  = "IPA-132-get-method-must-not-be-lro"
	listRuleID = "IPA-132-list-method-must-not-be-lro"
)

var getIsNotLRO = &lint.Rule{
	ID:       getRuleID,
	Twin:     listRuleID,
	Severity: lint.Error,
	Summary:  "A Get method is not long-running.",
	Why: `A Get returns what the server already has. Caches, retries and generated clients
all count on it to start nothing and to answer with the resource.`,
	Reports: `A GET or QUERY that declares 202 or is marked long-running, unless it is a List.
On traffic, a GET that was answered 202.`,
	Spec: func(pass *lint.Pass, api *lro.API) { reportLongRunningReads(pass, api, false) },
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		seen := map[string]bool{}
		for _, read := range recording.AcceptedReads {
			if !seen[read.Path()] {
				seen[read.Path()] = true
				pass.Report(lint.Finding{
					Subject: read, Clause: "long-running",
					Message: fmt.Sprintf("%s was answered 202; a read must answer at once", read),
					Help:    readHelp,
				})
			}
		}
	},
}
