package check

import (
	"fmt"
	"net/http"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// FirstPollIsFound returns whether there may be an Operation at the polling URL. If not, it reports a finding.
func FirstPollIsFound(pass *lint.Pass, timeline *traffic.Timeline) bool {
	if poll := timeline.LostPoll(); poll != nil {
		pass.Report(lint.Finding{
			Subject: timeline.At(poll), Clause: "first-poll",
			Message: fmt.Sprintf("the first poll of %s was answered %d", timeline, poll.Status),
			Help:    fmt.Sprintf("serve GET on the polling URL from the moment that the %d is sent", timeline.Start.Status),
		})
	}
	return timeline.LostPoll() == nil
}

// PollsReturnOperations reports a poll whose body is something else, and one that
// returns the Operation with a status that clients take for an error.
func PollsReturnOperations(pass *lint.Pass, recording *traffic.Recording) {
	marks := Quote(pass.Convention.Field(lro.StateRole).Name)
	if id := pass.Convention.Field(lro.IDRole).Name; id != "" {
		marks = Quote(id) + " or " + marks
	}
	for _, timeline := range recording.Timelines {
		for _, poll := range timeline.Polls {
			if poll.Body != nil && !recording.IsOperation(poll) {
				pass.Report(lint.Finding{
					Subject: timeline.At(poll), Clause: "not-an-operation",
					Message: fmt.Sprintf("a poll of %s did not return a JSON object with %s", timeline, marks),
					Help:    "answer polls with the " + recording.Convention.Operation.Component + ", not with the resource",
				})
			} else if poll.Body != nil && poll.Status > http.StatusAccepted && poll.Status != http.StatusNotModified {
				pass.Report(lint.Finding{
					Subject: timeline.At(poll), Clause: "error-status",
					Message: fmt.Sprintf("a poll of %s returned the %s with status %d", timeline, pass.Convention.Noun(), poll.Status),
					Help:    "answer 200 whenever it can be read, also when its work failed",
				})
			}
		}
	}
}

// EndsAreFinal reports a status that changes after a terminal one.
func EndsAreFinal(pass *lint.Pass, recording *traffic.Recording) {
	for _, timeline := range recording.Timelines {
		if poll := ChangedEnd(timeline); poll != nil {
			unfinished := pass.Convention.States.Unfinished
			pass.Report(lint.Finding{
				Subject: timeline.At(poll), Clause: "terminal-changed",
				Message: fmt.Sprintf("the %s of %s changed from the terminal %s to %s", stateName(pass.Convention), timeline, Quote(timeline.End().State()), Quote(poll.State())),
				Help:    fmt.Sprintf("report %s until the work has ended for good, and start a new operation for a retry", unfinished[len(unfinished)-1]),
			})
		}
	}
}

// stateName returns what a message calls the state. A flag's name, such as "done", would not fit a sentence.
func stateName(convention *lro.Convention) string {
	if field := convention.Field(lro.StateRole); field.Type != tree.Boolean {
		return field.Name
	}
	return "state"
}

// ChangedEnd returns the first poll that shows another state than an earlier terminal one, or nil.
func ChangedEnd(timeline *traffic.Timeline) *traffic.Exchange {
	for _, poll := range timeline.Polls {
		// Two polls in flight together may be answered in either order.
		if end := timeline.End(); end != nil && poll.Follows(end) && poll.State() != "" && poll.State() != end.State() {
			return poll
		}
	}
	return nil
}
