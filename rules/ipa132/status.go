package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var standardStatus = &lint.Rule{
	ID:       "IPA-132-operation-status-must-use-the-standard-status-enum",
	Severity: lint.Error,
	Summary:  "An Operation's status is one of six standard values.",
	Why: `A client stops polling when it sees a state that it knows to be the end. A value
that it does not know, even a variant spelling, keeps it waiting for ever.`,
	Reports: `A status that is missing or not required, or whose values are not exactly
PENDING, IN_PROGRESS, SUCCEEDED, FAILED, CANCELED and SUPERSEDED. On traffic, an
unknown status, or a terminal one that later changes.`,
	Spec:    check.Fields("status"),
	Traffic: check.EndsAreFinal,
	Body:    func(pass *lint.Pass, body lint.Body) { check.Carries(pass, body, "status") },
}
