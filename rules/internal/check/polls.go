package check

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

// FirstPollIsFound reports a polling URL behind which there is nothing.
func FirstPollIsFound(pass *lint.Pass, timeline *traffic.Timeline) {
	if poll := timeline.LostPoll(); poll != nil {
		pass.Report(lint.Finding{
			Subject: timeline.At(poll), Clause: "first-poll",
			Message: fmt.Sprintf("the first poll of %s was answered %d", timeline, poll.Status),
			Help:    "serve GET on the polling URL from the moment that the 202 is sent",
		})
	}
}

// PollsReturnOperations reports a poll whose body is something else.
func PollsReturnOperations(pass *lint.Pass, recording *traffic.Recording) {
	for _, timeline := range recording.Timelines {
		for _, poll := range timeline.Polls {
			if poll.Body != nil && !recording.IsOperation(poll) {
				pass.Report(lint.Finding{
					Subject: timeline.At(poll), Clause: "not-an-operation",
					Message: fmt.Sprintf("a poll of %s did not return a JSON object with %q or %q", timeline, pass.Convention.Field(lro.IDRole).Name, pass.Convention.Field(lro.StateRole).Name),
					Help:    "answer polls with the " + recording.Convention.Operation.Component + ", not with the resource",
				})
			}
		}
	}
}

// EndsAreFinal reports a status that changes after a terminal one.
func EndsAreFinal(pass *lint.Pass, recording *traffic.Recording) {
	for _, timeline := range recording.Timelines {
		end := timeline.End()
		if end == nil {
			continue
		}
		for _, poll := range timeline.Polls {
			// Two polls in flight together may be answered in either order.
			if status := poll.State(); poll.Follows(end) && status != "" && status != end.State() {
				pass.Report(lint.Finding{
					Subject: timeline.At(poll), Clause: "terminal-changed",
					Message: fmt.Sprintf("the status of %s changed from the terminal %s to %s", timeline, Quote(end.State()), Quote(status)),
					Help:    fmt.Sprintf("report %s until the work has ended for good, and start a new operation for a retry", recording.Convention.States.Unfinished[len(recording.Convention.States.Unfinished)-1]),
				})
			}
		}
	}
}
