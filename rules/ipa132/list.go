package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

var listIsNotLRO = &lint.Rule{
	ID:       "IPA-132-list-method-must-not-be-lro",
	Severity: lint.Error,
	Summary:  "A List method is not long-running.",
	Why: `A List pages through records that exist. If that is slow, the cure is a smaller
page or an index; a 202 only makes every caller write a polling loop.`,
	Reports: `A List that declares 202 or is marked long-running. A GET is a List if its
operationId starts with "list", or if its path ends in a literal and it has an
/{id} child or an operationId that does not start with "get". A namespace before
the verb, as in Videos_List or videos/get-stats, does not count.`,
	Spec: func(pass *lint.Pass, api *lro.API) { reportLongRunningReads(pass, api, true) },
}
