package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var onlyAccepted = &lint.Rule{
	ID:       "IPA-132-lro-must-not-return-success-status-code-other-than-202",
	Severity: lint.Error,
	Summary:  "202 is the only success status of a long-running operation.",
	Why: `With two kinds of success, every client needs two code paths, and the one that
is rarely taken is rarely tested.`,
	Reports: `Each other 2xx response, 2XX included, beside a 202. In a test run, an LRO that
is answered with one.`,
	Spec:    check.OtherSuccesses,
	Traffic: check.AnswersOtherSuccess,
}
