package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/tree"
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
		if !pass.Convention.States.IsSucceeded(body.State) {
			return
		}
		name, kind := pass.Convention.Field(lro.ResultRole).Name, pass.Convention.Operation.Field("operationType").Name
		if link := body.Get(name); link.Kind() != tree.String || link.Text() == "" {
			pass.ReportBody(body, lint.Finding{
				At: link, Clause: "missing:" + name,
				Advisory: body.Method == "DELETE" || body.Get(kind).Text() == "DELETE" && body.Method == "",
				Message:  fmt.Sprintf("%s has %s %s and no URL in %q", body, pass.Convention.Field(lro.StateRole).Name, body.State, name),
				Help:     "send the URL of the resource that the operation made or changed",
			})
		}
	},
}
