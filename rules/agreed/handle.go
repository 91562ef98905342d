package agreed

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var returnsHandle = &lint.Rule{
	ID:       "LRO-start-must-return-a-handle",
	Severity: lint.Error,
	Summary:  "The response that starts work tells the client what to poll.",
	Why: `The handle is the client's only link to the work. If it is missing, or in another
place than usual, nobody can tell whether the work succeeded, failed or is still
going on.`,
	Reports: `An LRO that declares none of the statuses in start.status, or whose starting
response lacks the header or the field in start.handle. If the handle must be
absolute, a header with format uri-reference or with a relative example. On
traffic, the same faults, a handle that leads from https to http, another
polling header with a different URL, and a relative Location beside an absolute
handle.`,
	Asks: func(convention *lro.Convention) string {
		start := convention.Start
		text := fmt.Sprintf("Work starts with %s, and the handle is in the %s.", check.Or(start.Codes()), start.Handle)
		if start.AbsoluteURL {
			text += " It is an absolute URL."
		}
		return text
	},
	Spec: check.Handles,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.SendsHandles(pass, recording)
		check.StartsDeclaredWork(pass, recording)
		for _, timeline := range recording.Timelines {
			checkOtherURLs(pass, timeline)
		}
	},
}

// checkOtherURLs reports the headers beside a good handle that lead clients astray.
// Azure's SDKs, for one, prefer Azure-AsyncOperation and refuse a relative Location.
func checkOtherURLs(pass *lint.Pass, timeline *traffic.Timeline) {
	start, wanted := timeline.Start, pass.Convention.Start
	if timeline.PollURL == nil {
		return
	}
	for _, name := range []string{"Operation-Location", "Azure-AsyncOperation"} {
		if value := start.Header(name); value != "" && value != timeline.Handle && value != timeline.PollURL.String() {
			pass.Report(lint.Finding{
				Subject: timeline.At(start), Clause: "second-handle:" + name,
				Message: fmt.Sprintf("%s was given another URL to poll in %s", timeline, name),
				Help:    fmt.Sprintf("remove it, so that every client follows the %s", wanted.Handle),
			})
		}
	}
	if value := start.Header("Location"); wanted.AbsoluteURL && value != "" && value != timeline.Handle && !check.IsAbsoluteURL(value) {
		pass.Report(lint.Finding{
			Subject: timeline.At(start), Clause: "relative:Location", Help: check.AbsoluteHelp,
			Message: fmt.Sprintf("%s was answered with a relative Location", timeline),
		})
	}
}
