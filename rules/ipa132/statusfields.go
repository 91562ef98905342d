package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var statusFields = &lint.Rule{
	ID:       "IPA-132-operations-should-expose-status-fields",
	Severity: lint.Warning,
	Summary:  "An Operation tells how the work is going.",
	Why: `A person who watches IN_PROGRESS for twenty minutes cannot tell slow from stuck,
and will either give up or start the work again.`,
	Reports: `A statusMessage, progress (with completed, total and unit) or
estimatedCompletionTime that is missing or mistyped. On traffic, one that is sent
with the wrong type, and likewise a resultHref before SUCCEEDED.`,
	Spec: check.Fields("statusMessage", "progress", "estimatedCompletionTime"),
	Body: func(pass *lint.Pass, body lint.Body) {
		if body.Method == "" {
			return // in a spec, the schema is checked, and an example adds nothing
		}
		check.WellFormedIfSent(pass, body, "statusMessage", "progress", "estimatedCompletionTime")
		if !pass.Convention.States.IsSucceeded(body.State) { // then the rule on results checks it
			check.WellFormedIfSent(pass, body, "resultHref")
		}
	},
}
