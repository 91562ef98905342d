package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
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
traffic, SUCCEEDED without one, which is a warning after a DELETE.`,
	Spec: check.Fields("resultHref"),
	Body: func(pass *lint.Pass, body lint.Body) {
		if !pass.Convention.States.IsSucceeded(body.State) {
			return
		}
		if link := body.Get("resultHref"); link.Kind() != tree.String || link.Text() == "" {
			pass.ReportBody(body, lint.Finding{
				At: link, Clause: "missing:resultHref",
				Advisory: body.Method == "DELETE" || body.Get("operationType").Text() == "DELETE" && body.Method == "",
				Message:  fmt.Sprintf(`%s has status SUCCEEDED and no URL in "resultHref"`, body),
				Help:     "send the URL of the resource that the operation made or changed",
			})
		}
	},
}
