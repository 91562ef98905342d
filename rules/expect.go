package rules

import (
	"cmp"
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/traffic"
)

// Expectations are the outcomes that a user can expect of a request.
var Expectations = []string{string(lint.Succeeded), string(lint.WorkFailed), string(lint.Refused)}

// Expect returns a rule that one request has an outcome. end is the poll that the
// client took for the end of the work, or nil. The rule belongs to no convention,
// so no config can turn it off. It is silent if no end was seen, or if a refusal
// kept the work from starting, since the run then fails anyway.
func Expect(request, end *traffic.Exchange, want lint.Outcome) *lint.Rule {
	return &lint.Rule{
		ID:       "unexpected-outcome",
		Severity: lint.Error,
		Summary:  "A request has the outcome that --expect names.",
		Why:      "A service whose every operation fails can still follow the convention.",
		Reports:  "An operation that ends otherwise, or a 2xx where a refusal or an operation was expected.",
		Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
			finding := lint.Finding{
				Subject: request, Clause: string(want),
				Message: fmt.Sprintf("%s was answered %d and started no operation", request, request.Status),
				Help:    "check that this request should have that outcome; if it should, fix the server",
			}
			isUnexpected := request.Succeeded()
			if len(recording.Timelines) > 0 {
				timeline := recording.Timelines[0]
				outcome, state := lint.OutcomeOf(timeline, recording.Convention.States)
				switch {
				case want == lint.Refused:
					finding.Subject, finding.Message = timeline.At(request), fmt.Sprintf("%s was accepted", request)
					finding.Help = "refuse a request that cannot be carried out with a 4xx, before any work starts"
				case outcome == want, end == nil, state == "":
					isUnexpected = false
				default:
					finding.Subject, finding.Message = timeline.At(cmp.Or(timeline.End(), end)), fmt.Sprintf("%s ended as %q", request, traffic.Shorten(state, 40))
				}
			}
			if finding.Message += fmt.Sprintf(", but --expect says %q", want); isUnexpected {
				pass.Report(finding)
			}
		},
	}
}
