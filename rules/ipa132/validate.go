package ipa132

import (
	"fmt"
	"net/http"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
)

var validatesFirst = &lint.Rule{
	ID:       "IPA-132-lro-initiation-must-validate-before-accepting-work",
	Severity: lint.Warning,
	Summary:  "A bad request is refused at once, before any work is accepted.",
	Why: `A caller who made a typo or lacks a permission should hear so in the response,
and not minutes later from a failed Operation.`,
	Reports: `An LRO that declares no 4xx, 4XX or default response. In a test run it is an
error: a request with an invalid body, with no credential or with a stranger's
that is answered with a 2xx or a 500.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			if len(op.Responses("4XX", "default")) == 0 {
				pass.Report(lint.Finding{
					Subject: op, Clause: "no-4xx", At: op.Response("400").Entry,
					Message: fmt.Sprintf("%s declares no 4xx response, so it seems to accept every request", op),
					Help:    "validate and authorize before answering 202, and declare the refusals, such as 400 and 403",
				})
			}
		}
	},
	Trial: lint.BadRequests,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, request := range recording.Exchanges {
			if request.Test.MustBeRefused() && spec.Mutates(request.Method) {
				checkRefusal(pass, request)
			}
		}
	},
}

func checkRefusal(pass *lint.Pass, request *traffic.Exchange) {
	finding := lint.Finding{Subject: request, IsProof: true, Message: fmt.Sprintf("%s%s was answered %d", request, request.Test, request.Status)}
	switch request.Test.Caller {
	case traffic.Nobody:
		finding.Clause, finding.Help = "no-credential", "check the credential before accepting the work, and answer 401"
	case traffic.Stranger:
		finding.Clause, finding.Help = "stranger", "check the caller's right to the resource before accepting the work, and answer 403 or 404"
	case traffic.User:
		finding.Clause, finding.Help = "invalid-body", "validate the body before accepting the work, and answer 400 or 422; if this body is valid, correct the schema"
	}
	if timeline := request.Started(); timeline != nil {
		finding.Subject = timeline.At(request)
	}
	switch status := request.Status; {
	case request.Succeeded(), status == http.StatusInternalServerError:
		pass.Report(finding)
	case status >= 500, status == http.StatusTooManyRequests:
		pass.Unchecked("refusal: the service was too busy to judge a bad request")
	}
}
