package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

var listIsNotLRO = &lint.Rule{
	ID:       listRuleID,
	Twin:     getRuleID,
	Severity: lint.Error,
	Summary:  "A List method is not long-running.",
	Why: `A List pages through records that exist. If that is slow, the cure is a smaller
page or an index; a 202 only makes every caller write a polling loop.`,
	Reports: `A List that declares 202 or is marked long-running. A GET is a List if its
operationId starts with "list", also after a namespace as in Videos_List. Else its
path must end in a literal, and it must return an array or a page of one; with no
schema to go by, the literal must be a plural or have an /{id} child. An exception
for this rule or for the Get rule covers both.`,
	Spec: func(pass *lint.Pass, api *lro.API) { reportLongRunningReads(pass, api, true) },
}
