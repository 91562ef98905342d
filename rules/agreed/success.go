package agreed

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/rules/internal/check"
)

var oneSuccess = &lint.Rule{
	ID:       "LRO-start-must-have-one-success-status",
	Severity: lint.Error,
	Summary:  "A long-running operation has no success but the one that starts work.",
	Why: `With two kinds of success, every client needs two code paths, and the one that
is rarely taken is rarely tested.`,
	Reports: `If start.other-success is forbidden, each 2xx response of an LRO, 2XX included,
that does not start work. In a test run, an LRO that is answered with one.`,
	Asks: func(convention *lro.Convention) string {
		if convention.Start.OtherSuccess != lro.Forbidden {
			return "Other successes are allowed, so the rule reports nothing."
		}
		return fmt.Sprintf("An LRO's only success is a %s that starts work.", check.Or(convention.Start.Codes()))
	},
	Spec:    check.OtherSuccesses,
	Traffic: check.AnswersOtherSuccess,
}
