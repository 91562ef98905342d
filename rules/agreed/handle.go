package agreed

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var returnsHandle = &lint.Rule{
	ID:       "LRO-start-must-return-a-handle",
	Severity: lint.Error,
	Summary:  "The response that starts work tells the client what to poll.",
	Why: `The handle is the client's only link to the work. If it is missing, or in another
place than usual, nobody can tell whether the work succeeded, failed or is still
going on.`,
	Reports: `An LRO that declares none of the statuses in start.status, or whose starting
response lacks the header or the field in start.handle. If the handle must be
absolute, a header with format uri-reference or with a relative example. On
traffic, the same faults, and a handle that leads from https to http.`,
	Asks: func(convention *lro.Convention) string {
		start := convention.Start
		text := fmt.Sprintf("Work starts with %s, and the handle is in the %s.", check.Or(start.Codes()), start.Handle)
		if start.AbsoluteURL {
			text += " It is an absolute URL."
		}
		return text
	},
	Spec: check.Handles,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.SendsHandles(pass, recording)
		check.StartsDeclaredWork(pass, recording)
	},
}
