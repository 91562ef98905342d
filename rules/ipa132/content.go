package ipa132

import (
	"bytes"
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var acceptedHasNoBody = &lint.Rule{
	ID:       "IPA-132-lro-202-response-must-not-include-content",
	Severity: lint.Error,
	Summary:  "A 202 Accepted response has no body.",
	Why: `Nothing has been done yet when a 202 goes out. A client that finds a body there
is tempted to take it for the result and to skip the polling.`,
	Reports: `A 202 with a schema or an example. A bare media type passes, since some APIs
carry their version there. On traffic, a 202 that was sent with a body.`,
	Spec: check.StartBodies,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			if response := timeline.Start.Response; response.Gap != "" {
				pass.Unchecked(response.Gap)
			} else if len(bytes.TrimSpace(response.Body)) > 0 {
				pass.Report(lint.Finding{
					Subject: timeline.At(timeline.Start), Clause: "body",
					Message: fmt.Sprintf("%s was answered 202 with a body", timeline),
					Help:    check.NoBodyHelp(pass.Convention),
				})
			}
		}
	},
}
