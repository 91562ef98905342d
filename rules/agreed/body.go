package agreed

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/rules/internal/check"
)

var agreedBody = &lint.Rule{
	ID:       "LRO-start-must-have-the-agreed-body",
	Severity: lint.Error,
	Summary:  "The response that starts work has a body, or has none, as the convention says.",
	Why: `One helper starts every operation for a client. It fails on a body that is not
there, and a body that is there only at times is easily taken for the result.`,
	Reports: `A starting response with a schema or an example if start.body is forbidden, or
with neither if it is required. A bare media type is no body. On traffic, the same
for the body that was sent, and a required one that is not a JSON object.`,
	Asks: func(convention *lro.Convention) string {
		start := convention.Start
		switch {
		case start.Body == lro.Allowed:
			return "A body is allowed and not required, so the rule reports nothing."
		case start.BodyExempt != nil:
			return fmt.Sprintf("A body is %s, except after %s.", start.Body, check.Or(start.BodyExempt))
		}
		return fmt.Sprintf("A body is %s.", start.Body)
	},
	Spec:    check.StartBodies,
	Traffic: check.SendsBodies,
}
