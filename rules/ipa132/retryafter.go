package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/rules/internal/check"
)

var retryAfterSeconds = &lint.Rule{
	ID:       "IPA-132-in-progress-operations-must-expose-retry-after-seconds",
	Severity: lint.Error,
	Summary:  "An unfinished Operation says when to poll again, and a finished one does not.",
	Why: `Only the server knows whether the work takes seconds or hours. Left to guess,
clients poll too often or wait too long.`,
	Reports: `A retryAfterSeconds that is missing, not a number or always required. On traffic,
one that is absent while the work goes on, or present after it ends.`,
	Spec: check.Fields("retryAfterSeconds"),
	Body: func(pass *lint.Pass, body lint.Body) {
		if states := pass.Convention.States; states.IsUnfinished(body.State) {
			check.Carries(pass, body, "retryAfterSeconds")
		} else if states.IsFinished(body.State) {
			check.Omits(pass, body, "retryAfterSeconds", "its "+pass.Convention.Field(lro.StateRole).Name+" is "+check.Quote(body.State))
		}
	},
}
