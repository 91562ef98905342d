package agreed

import (
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var pollIsDocumented = &lint.Rule{
	ID:       "LRO-poll-must-be-documented",
	Severity: lint.Error,
	Summary:  "The spec describes the endpoint that clients poll.",
	Why: `Left out of the spec, the polled body has no generated type, and nothing checks
that it is the one that clients expect.`,
	Reports: `Once for a document: it has LROs, and no GET at a path that ends in poll.path. If
that starts with {parent}, each LRO whose parent has no such GET. Also each such
GET whose 200 response has no schema. On traffic, a polling URL that does not end
in poll.path, a first poll answered 404 or 405, or polls that end in an error
before the work does.`,
	Asks: func(convention *lro.Convention) string {
		switch poll := convention.Poll; {
		case poll.Anywhere:
			return fmt.Sprintf("A GET at any path returns the %s.", convention.Noun())
		case poll.PerParent:
			return fmt.Sprintf("Beneath the path of each LRO, GET %s returns the %s.", poll.Path, convention.Noun())
		default:
			return fmt.Sprintf("GET %s, after any prefix, returns the %s.", poll.Path, convention.Noun())
		}
	},
	Spec: func(pass *lint.Pass, api *lro.API) {
		if len(api.LongRunning) == 0 {
			return
		}
		polls := api.Polls()
		if api.Convention.Poll.PerParent {
			checkParents(pass, api)
		} else if len(polls) == 0 {
			check.PollIsDocumented(pass, api)
		}
		for _, poll := range polls {
			if response := poll.Success(); len(response.Schemas()) == 0 {
				pass.Report(lint.Finding{
					Subject: poll, Clause: "no-schema", At: response.Entry,
					Message: fmt.Sprintf("%s has no 200 response with a schema", poll),
					Help:    "return the " + api.Convention.Operation.Component + "; if clients do not poll this path, list it under not-operations in .lrolint.yaml",
				})
			}
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		poll := pass.Convention.Poll
		for _, timeline := range recording.Timelines {
			if timeline.PollURL == nil {
				continue
			}
			if _, fits := poll.ParentOf(timeline.PollURL.EscapedPath()); !fits && !poll.Anywhere && poll.Segment() != "" {
				pass.Report(lint.Finding{
					Subject: timeline.At(timeline.Start), Clause: "other-path",
					Message: fmt.Sprintf("%s was told to poll %s, which does not end in %s", timeline, traffic.Path(timeline.PollURL), poll.Path),
					Help:    fmt.Sprintf("serve the %s at %s", pass.Convention.Noun(), poll.Path),
				})
			} else if check.FirstPollIsFound(pass, timeline) {
				checkLastPolls(pass, timeline)
			}
		}
	},
}

// tries is how often clients send a poll that is answered with a server error.
const tries = 3

// checkLastPolls reports an endpoint that stops serving an operation before its end.
// A refused credential or a request to slow down is no fault of the endpoint.
func checkLastPolls(pass *lint.Pass, timeline *traffic.Timeline) {
	polls := timeline.Polls
	if timeline.End() != nil || len(polls) == 0 || slices.ContainsFunc(timeline.Writes, (*traffic.Exchange).Succeeded) {
		return
	}
	isError := func(poll *traffic.Exchange) bool {
		return poll.Status >= 400 && poll.Body == nil && !slices.Contains([]int{401, 403, 407, 408, 429, 503}, poll.Status)
	}
	last := polls[len(polls)-1]
	isFinal := last.Status < 500 || len(polls) >= tries && isError(polls[len(polls)-tries]) && isError(polls[len(polls)-tries+1])
	mayHaveExpired := last.IsGone() && pass.Convention.Field(lro.ExpiresRole).Name != "" // the rule on fields checks that
	if isError(last) && isFinal && !mayHaveExpired {
		pass.Report(lint.Finding{
			Subject: timeline.At(last), Clause: "poll-failed",
			Message: fmt.Sprintf("a poll of %s was answered %d before the work had ended", timeline, last.Status),
			Help:    fmt.Sprintf("answer 200 with the %s until clients have seen its end, also when the work fails", pass.Convention.Noun()),
		})
	}
}

func checkParents(pass *lint.Pass, api *lro.API) {
	for _, op := range api.LongRunning {
		if exposure := api.ExposureOf(op); op.Route.Role == lro.Ordinary && !exposure.IsComplete && !exposure.Unknown {
			check.ReportMissingEndpoints(pass, api, op, exposure)
		}
	}
}
