package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

var onlyAccepted = &lint.Rule{
	ID:       "IPA-132-lro-must-not-return-success-status-code-other-than-202",
	Severity: lint.Error,
	Summary:  "202 is the only success status of a long-running operation.",
	Why: `With two kinds of success, every client needs two code paths, and the one that
is rarely taken is rarely tested.`,
	Reports: `Each other 2xx response, 2XX included, beside a 202.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			for _, response := range op.Responses("2") {
				if code := response.Code(); code != "202" && op.Accepted().Exists() {
					pass.Report(lint.Finding{
						Subject: op, Clause: "code:" + code, At: response.Entry,
						Message: fmt.Sprintf("%s declares %s beside 202", op, code),
						Help:    "remove it; when the work ends at once, answer 202 with an Operation that has already succeeded",
						Change:  lint.RemoveResponse{Operation: op, Code: code},
					})
				}
			}
		}
	},
}
