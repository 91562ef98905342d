package probe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

const (
	// maxMishaps is how many polls in a row may get no answer, or a 5xx that is not 503.
	maxMishaps = 3
	// An end is polled once more to see that it lasts, unless the server asks
	// for a longer pause than this.
	maxConfirmPause = 30 * time.Second
	// doubtfulPolls is how often a status is polled again that only the
	// convention calls an end: it is unknown, and comes with a wait hint.
	doubtfulPolls = 5
)

// follower polls one operation.
type follower struct {
	*run
	accepted          *exchange
	pollURL, resource *url.URL
	pacer             pacer

	polls, mishaps int
	status         string    // the last that was seen, as the server sent it
	end            *exchange // the first poll that showed this status, if it is an end
	repeats        int       // how many later polls agreed with end
}

func (r *run) follow(ctx context.Context, accepted *exchange) (outcome string, err error) {
	header := r.Convention.PollingHeader.Name
	pollURL := traffic.Resolve(accepted.url, accepted.header.Get(header))
	if pollURL == nil {
		return "", BrokenError(fmt.Sprintf("%s was accepted, but has no URL in %s to follow", r, header))
	}
	f := &follower{run: r, accepted: accepted, pollURL: pollURL, resource: r.resource(pollURL)}
	err = f.pollToEnd(ctx)
	if f.end != nil && !leadsElsewhere(err) {
		// The end was seen, so running out of time after it is no failure.
		if err = f.readPatiently(ctx, f.resource); !leadsElsewhere(err) {
			err = nil
		}
	}
	if err == nil && f.status == "" {
		err = BrokenError("a poll showed no status")
	}
	if err != nil {
		return "", fmt.Errorf("stopped following %s (%s): %w. %s", r, f.state(), err, f.handles())
	}
	return fmt.Sprintf("%s ended as %s after %s", r, f.shownStatus(), f.end.answered.Sub(accepted.sent).Round(100*time.Millisecond)), nil
}

// pollToEnd returns nil once it has seen an end.
func (f *follower) pollToEnd(ctx context.Context) error {
	if err := f.admit("the polling URL", f.pollURL); err != nil {
		return err
	}
	last := f.accepted
	pause, hasHint := last.retryAfter()
	if hasHint {
		f.pacer.asked = max(pause, minPause)
	}
	for goesOn := true; goesOn; {
		if last.succeeded() {
			if err := f.readInPassing(ctx, f.resource); err != nil {
				return err
			}
		}
		err := f.wait(ctx, last.answered.Add(pause), f.state())
		if err != nil {
			return err
		}
		if last, err = f.get(ctx, f.pollURL); err != nil {
			return err
		}
		f.polls++
		if !last.succeeded() || last.err != nil {
			pause = f.pacer.after(last, readPoll(last, f.Convention))
			if goesOn, err = f.ridesOut(ctx, last); err != nil {
				return err
			}
			continue
		}
		pause, goesOn = f.take(last)
	}
	return nil
}

// take notes a poll that was answered, and says whether and when to poll again.
func (f *follower) take(poll *exchange) (pause time.Duration, goesOn bool) {
	found, states := readPoll(poll, f.Convention), f.Convention.States
	isNews := found.status != f.status || f.end == nil
	f.status, f.mishaps = found.status, 0

	isUnknown := !slices.Contains(states.All(), found.status)
	invitesMore := isUnknown && (found.hasHint || poll.status == http.StatusAccepted)
	if states.IsUnfinished(found.status) || isUnknown && lro.SoundsUnfinished(found.status) || invitesMore && !states.IsFinished(found.status) {
		f.end = nil
		return f.pacer.after(poll, found), true
	}
	if f.repeats++; isNews {
		f.end, f.repeats = poll, 0
	}
	pause = max(found.pause, minPause)
	if invitesMore {
		return pause, f.repeats < doubtfulPolls
	}
	return pause, f.repeats == 0 && found.status != "" && pause <= maxConfirmPause
}

// ridesOut says whether to poll again after a poll that brought no Operation.
func (f *follower) ridesOut(ctx context.Context, poll *exchange) (goesOn bool, err error) {
	switch {
	case f.end != nil:
		return false, nil
	case poll.isBusy():
		return true, nil
	case f.polls == 1 && traffic.IsLost(poll.status):
		return false, BrokenError("the first poll was answered " + poll.statusLine())
	case poll.status >= 500 || poll.err != nil && !errors.Is(poll.err, errTooLarge):
		if f.mishaps++; f.mishaps < maxMishaps {
			return true, nil
		}
	}
	if poll.status == 0 || poll.succeeded() {
		return false, fmt.Errorf("a poll failed: %s", f.failure(ctx, poll))
	}
	advice := ""
	if origin := traffic.Origin(poll.url); !f.trusts(origin) && (poll.status == http.StatusUnauthorized || poll.status == http.StatusForbidden) {
		advice = "; to send your credentials there, pass --trust-origin " + origin
	}
	return false, fmt.Errorf("a poll was answered %s%s", poll.statusLine(), advice)
}

func (f *follower) shownStatus() string { return fmt.Sprintf("%.40s", f.redactor.text(f.status)) }

func (f *follower) state() string {
	if f.polls == 0 {
		return "accepted, not yet polled"
	}
	return fmt.Sprintf("%s after poll %d", cmp.Or(f.shownStatus(), "no status"), f.polls)
}

// handles returns what a person needs to look the operation up later.
func (f *follower) handles() string {
	parts := []string{"Polling URL: " + f.redactor.url(f.pollURL.String())}
	for _, name := range slices.Sorted(maps.Keys(f.accepted.header)) {
		if strings.HasSuffix(lro.Normalize(name), "requestid") {
			parts = append(parts, fmt.Sprintf("(%s: %.100s)", strings.ToLower(name), f.redactor.text(f.accepted.header.Get(name))))
		}
	}
	return strings.Join(parts, " ")
}
