package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var structuredError = &lint.Rule{
	ID:       "IPA-132-failed-lros-must-report-a-structured-error",
	Severity: lint.Error,
	Summary:  "A failed Operation carries an error with a code, a message and a retryable flag.",
	Why: `After a failure, a program has to choose between trying again and giving up. It
cannot read that from a sentence.`,
	Reports: `An error that is missing, always required or not an object; a code, message or
retryable that is missing or mistyped (a warning if only not required); a
retryStrategy or details that is malformed or required. On traffic, FAILED with
no well-formed error, or an error in another state.`,
	Spec: check.Fields("error"),
	Body: func(pass *lint.Pass, body lint.Body) {
		check.ErrorMatchesState(pass, body, "code", "message", "retryable")
	},
}
