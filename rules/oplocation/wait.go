package oplocation

import (
	"fmt"
	"time"

	"lrolint/internal/lint"
	"lrolint/internal/traffic"
)

// clockSlack forgives rounding in a recording, and timers that fire a little early.
const clockSlack = 100 * time.Millisecond

var clientWaits = &lint.Rule{
	ID:       "OPLOC-client-should-wait-for-retry-after",
	Severity: lint.Warning,
	Summary:  "A client waits as long as Retry-After asks.",
	Why:      `An early poll does not speed the work up. It only adds load, and uses up the caller's quota.`,
	Reports:  `Only traffic can show it: a poll sent sooner than the last Retry-After allowed.`,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			var wait time.Duration
			previous, asked := timeline.Start, timeline.Start
			for _, poll := range timeline.Polls {
				if latest, ok := previous.RetryAfter(); ok {
					wait, asked = latest, previous
				}
				if waited := max(poll.Sent.Sub(asked.Answered), 0); waited+clockSlack < wait && !poll.Sent.IsZero() {
					pass.Report(lint.Finding{
						Subject: timeline.At(poll), Clause: "too-soon",
						Message: fmt.Sprintf("a poll of %s was sent after %.1fs; Retry-After asked for %.0fs", timeline, waited.Seconds(), wait.Seconds()),
						Help:    "have the client wait that long before each poll",
					})
				}
				previous = poll
			}
		}
	},
}
