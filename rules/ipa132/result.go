package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/rules/internal/check"
)

var referencesResult = &lint.Rule{
	ID:       "IPA-132-successful-lros-must-reference-the-result-resource",
	Severity: lint.Error,
	Summary:  "A successful Operation links to its result in resultHref.",
	Why: `The server may have chosen the new resource's id. Without a link, the client
knows that something was made but not where it is.`,
	Reports: `A resultHref that is missing or not a string, or (a warning) always required. On
traffic, SUCCEEDED without one, which is a warning after a DELETE, or one that is
answered 404 although nothing was deleted.`,
	Spec:    check.Fields("resultHref"),
	Traffic: check.ResultIsFound,
	Body: func(pass *lint.Pass, body lint.Body) {
		kind := pass.Convention.Operation.Field("operationType").Name
		check.SuccessHasResult(pass, body, body.Method == "DELETE" || body.Method == "" && body.Get(kind).Text() == "DELETE")
	},
}
