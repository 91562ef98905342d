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
	// maxFailures is how many polls in a row may get no answer, or a 5xx other than 503.
	maxFailures = 3
	// A terminal state is polled once more, to see that it lasts, unless the
	// server asks for a longer pause than this.
	maxConfirmPause = 30 * time.Second
	// unknownStatePolls is how often to poll again after a state that the
	// convention takes for terminal, but that has no name in it and comes with a wait hint.
	unknownStatePolls = 5
)

// poller polls one operation, and fills in its outcome.
type poller struct {
	*Operation
	Outcome
	pacer       pacer
	resourceURL *url.URL

	polls, failures int
	confirmations   int // how many polls after End showed the same state
}

func (o *Operation) poll(ctx context.Context, start *traffic.Exchange) Outcome {
	p := &poller{Operation: o, Start: start, PollURL: traffic.PollURLIn(o.client.Convention, start)}
	if handle := o.client.Convention.Start.Handle; p.PollURL == nil {
		p.Err = ConventionError(fmt.Sprintf("%s was accepted, but has no URL in %s to follow", o, cmp.Or(handle.Field, handle.Header.Name)))
		return p.Outcome
	}
	p.resourceURL = o.resource(p.PollURL)
	err := p.pollToEnd(ctx)
	if p.End != nil && !isOriginError(err) {
		// The end was seen, so running out of time after it is no failure.
		if err = p.readAfter(ctx); !isOriginError(err) {
			err = nil
		}
	}
	if err == nil && p.State == "" {
		err = ConventionError("a poll showed no status")
	}
	if err != nil {
		p.Err = fmt.Errorf("stopped following %s (%s): %w. %s", o, p.progress(), err, p.references())
	} else {
		p.Summary = fmt.Sprintf("%s ended as %s after %s", o, p.shownState(), p.End.Answered.Sub(start.Sent).Round(100*time.Millisecond))
	}
	return p.Outcome
}

// pollToEnd returns nil once it has seen a terminal state.
func (p *poller) pollToEnd(ctx context.Context) error {
	last := p.Start
	first := readPoll(last, p.client.Convention)
	if traffic.EndsAtOnce(p.client.Convention, last) {
		p.End, p.State = last, first.state // a server need not keep such an Operation for polls
		return nil
	}
	pause := first.pause
	if first.hasHint {
		p.pacer.asked = max(pause, minPause)
	}
	for again := true; again; {
		if err := p.client.Admit("the polling URL", p.PollURL); err != nil {
			return err
		}
		err := p.waitAndRead(ctx, last, pause)
		if err != nil {
			return err
		}
		if last, err = p.client.Get(ctx, p.request.Caller, p.PollURL); err != nil {
			return err
		}
		p.polls++
		if last.Succeeded() && last.Failure == nil {
			pause, again = p.notePoll(last)
			continue
		}
		pause = p.pacer.after(last, readPoll(last, p.client.Convention))
		if again, err = p.shouldRetry(ctx, last); err != nil {
			return err
		}
	}
	return nil
}

// waitAndRead passes the time until the next poll. The resource is read right after
// the start and the end. In between it is read just before a poll, since only a poll
// that follows a read can show that the work was unfinished at that time.
func (p *poller) waitAndRead(ctx context.Context, last *traffic.Exchange, pause time.Duration) error {
	wait := func() error { return p.wait(ctx, last.Answered.Add(pause), p.progress()) }
	if !last.Succeeded() {
		return wait()
	}
	if last != p.Start && p.End == nil {
		if err := wait(); err != nil {
			return err
		}
	}
	if err := p.readBetweenPolls(ctx, p.resourceURL); err != nil {
		return err
	}
	return wait()
}

// notePoll takes a poll that was answered 2xx, and says whether and when to poll again.
func (p *poller) notePoll(poll *traffic.Exchange) (pause time.Duration, again bool) {
	found, states := readPoll(poll, p.client.Convention), p.client.Convention.States
	isNew := found.state != p.State || p.End == nil
	p.State, p.failures = found.state, 0

	isUnknown := !slices.Contains(states.All(), found.state)
	asksToWait := isUnknown && (found.hasHint || poll.Status == http.StatusAccepted) // in HTTP, 202 means unfinished
	if states.IsUnfinished(found.state) || isUnknown && lro.SoundsUnfinished(found.state) || asksToWait && !states.IsFinished(found.state) {
		p.End, p.PollURL = nil, cmp.Or(traffic.PollURLIn(p.client.Convention, poll), p.PollURL) // a poll may renew the URL
		return p.pacer.after(poll, found), true
	}
	if p.confirmations++; isNew {
		p.End, p.confirmations = poll, 0
	}
	pause = max(found.pause, minPause)
	if asksToWait {
		return pause, p.confirmations < unknownStatePolls
	}
	return pause, p.confirmations == 0 && found.state != "" && pause <= maxConfirmPause
}

// shouldRetry says whether to poll again after a poll that brought no Operation.
func (p *poller) shouldRetry(ctx context.Context, poll *traffic.Exchange) (bool, error) {
	switch {
	case p.End != nil:
		return false, nil
	case isBusy(poll):
		return true, nil
	case p.polls == 1 && traffic.IsLost(poll.Status):
		return false, ConventionError("the first poll was answered " + StatusLine(poll))
	case poll.Status == http.StatusNotFound, traffic.CarriesOperation(p.client.Convention, poll):
		return false, ConventionError("a poll was answered " + StatusLine(poll))
	case poll.Status >= 500 || poll.Failure != nil && !errors.Is(poll.Failure, errTooLarge):
		if p.failures++; p.failures < maxFailures {
			return true, nil
		}
	}
	if poll.Status == 0 || poll.Succeeded() {
		return false, fmt.Errorf("a poll failed: %w", p.client.whyFailed(ctx, poll))
	}
	advice := ""
	if poll.IsDenied() {
		advice = p.client.adviceOnRefusal(traffic.Origin(poll.URL))
	}
	return false, fmt.Errorf("a poll was answered %s%s", StatusLine(poll), advice)
}

// shownState redacts before it shortens, so that no secret is cut in two.
func (p *poller) shownState() string { return fmt.Sprintf("%.40s", p.client.Redact(p.State)) }

func (p *poller) progress() string {
	if p.polls == 0 {
		return "accepted, not yet polled"
	}
	return fmt.Sprintf("%s after poll %d", cmp.Or(p.shownState(), "no status"), p.polls)
}

// references returns what a person needs to look the operation up later.
func (p *poller) references() string {
	parts := []string{"Polling URL: " + p.client.callerAt(traffic.Origin(p.PollURL), p.request.Caller).address(p.PollURL).String()}
	for _, name := range slices.Sorted(maps.Keys(p.Start.Response.Header)) {
		if strings.HasSuffix(lro.Normalize(name), "requestid") {
			parts = append(parts, fmt.Sprintf("(%s: %.100s)", strings.ToLower(name), p.client.Redact(p.Start.Header(name))))
		}
	}
	return strings.Join(parts, " ")
}
