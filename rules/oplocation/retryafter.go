package oplocation

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

const secondsHelp = "make it an integer: the seconds to wait"

var returnsRetryAfter = &lint.Rule{
	ID:       "OPLOC-accepted-must-return-retry-after",
	Severity: lint.Error,
	Summary:  "A 202 says in Retry-After how many seconds to wait.",
	Why: `The server knows how long the work tends to take. A client that has to guess
spends its rate limit on polls that cannot succeed yet.`,
	Reports: `A 202 with no Retry-After header, or one declared as a date or a boolean. On
traffic, one that is missing or not in whole seconds.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			header := op.Accepted().Header(retryAfter.Name)
			if !check.DeclaresHeader(pass, op, retryAfter) || !pass.Need(header.Schema().Unread()) {
				continue
			}
			fault := "a boolean"
			if slices.ContainsFunc(header.Schema().Format().Values, func(format string) bool { return strings.Contains(format, "date") }) {
				fault = "a date"
			} else if !slices.Equal(header.Schema().Types().Values, []string{"boolean"}) {
				continue
			}
			pass.Report(lint.Finding{
				Subject: op, Clause: "type", At: header.Node(),
				Message: fmt.Sprintf("the Retry-After header of %s is %s; it must be in seconds", op, fault),
				Help:    secondsHelp,
			})
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			value := timeline.Start.Header(retryAfter.Name)
			if _, ok := traffic.Seconds(value); check.SendsHeader(pass, timeline, retryAfter) && !ok {
				pass.Report(lint.Finding{
					Subject: timeline.At(timeline.Start), Clause: "type",
					Message: fmt.Sprintf("%s was answered with Retry-After %s; it must be in whole seconds", timeline, check.Quote(value)),
					Help:    secondsHelp,
				})
			}
		}
	},
}
