package agreed

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/rules/internal/check"
)

var agreedHeaders = &lint.Rule{
	ID:       "LRO-start-must-return-the-agreed-headers",
	Severity: lint.Error,
	Summary:  "The response that starts work has the convention's headers.",
	Why: `Clients and support tools can count on a header, such as a request id or a time
to wait, only if every operation sends it.`,
	Reports: `Each header in start.headers that a starting response lacks, in a spec or on traffic.`,
	Asks: func(convention *lro.Convention) string {
		var names []string
		for _, header := range convention.Start.Headers {
			names = append(names, header.Name)
		}
		if names == nil {
			return "No further header is needed, so the rule reports nothing."
		}
		return fmt.Sprintf("The response has %s.", check.And(names))
	},
	Spec:    check.StartHeaders,
	Traffic: check.SendsHeaders,
}
