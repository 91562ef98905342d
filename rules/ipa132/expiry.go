package ipa132

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var expires = &lint.Rule{
	ID:       "IPA-132-operations-must-expire-after-a-finite-retention-period",
	Severity: lint.Error,
	Summary:  "An Operation expires, and says when in expiresAt.",
	Why: `Records that are kept for ever become an audit log that nobody designed. A stated
end lets the server delete them and tells clients how long they have to look.`,
	Reports: `An expiresAt that is missing, not required or not a string. It is a warning if it
is not a date-time, or if the GET of one Operation declares no 404, 4XX or
default. On traffic, a body without it, an Operation that is served or listed
after it, or one that is answered 404 before it, also when its resource was deleted.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		check.Fields("expiresAt")(pass, api)
		for _, poll := range api.Polls() {
			if poll.Route.Role == lro.Item && !declaresNotFound(poll) {
				pass.Report(lint.Finding{
					Subject: poll, Clause: "no-404", At: poll.Response("404").Entry, Advisory: true,
					Message: fmt.Sprintf("%s declares no 404, which an expired Operation answers", poll),
					Help:    "add a 404 response",
					Change:  lint.AddResponse{Operation: poll, Code: "404", Description: lro.Expired},
				})
			}
		}
	},
	Body:  func(pass *lint.Pass, body lint.Body) { check.Carries(pass, body, "expiresAt") },
	Trial: lint.LatePolls,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.ExpiryIsKept(pass, recording)
		listsDropExpired(pass, recording)
	},
}

// declaresNotFound also takes an error called NotFoundException under another code.
// Specs that are converted from AWS's models number their errors from 480 up.
func declaresNotFound(poll lro.Operation) bool {
	return poll.Declares("404", "4XX", "4xx", "default") || slices.ContainsFunc(poll.Responses("4XX"), func(response spec.Response) bool {
		return strings.HasSuffix(response.Node().Get("description").Text(), "NotFoundException")
	})
}
