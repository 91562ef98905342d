package runner

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"time"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/probe"
	"lrolint/internal/traffic"
)

// finished is an operation whose end the run has seen.
type finished struct {
	pollURL *url.URL
	end     *traffic.Exchange
}

// longestExpiryWait is how long the run waits for an Operation to expire.
const longestExpiryWait = time.Minute

// isOwnOperation reports whether a request's polling URL is surely that of an
// Operation that it started. A service might hand out another URL, such as a
// resource's, or that of an older Operation.
func (r *Run) isOwnOperation(outcome probe.Outcome) bool {
	const clockSkew = 5 * time.Minute
	_, isPollPath := r.api.Convention.Poll.ParentOf(outcome.PollURL.Path)
	created := r.timeIn(outcome.End, lro.CreatedRole)
	isOld := !created.IsZero() && created.Add(clockSkew).Before(outcome.Start.Sent.Add(-lag(outcome.End)))
	return isPollPath && !isOld && traffic.Origin(outcome.PollURL) == r.client.Origin
}

// tryToChangeOperation sends an empty PATCH and a DELETE to a finished Operation.
// Both have to be refused.
func (l *life) tryToChangeOperation(s step, outcome probe.Outcome) {
	if !l.settings.Wants(lint.OperationWrites) || !s.isLRO || !l.isOwnOperation(outcome) || l.work.Err() != nil {
		return
	}
	patch := probe.Request{Method: http.MethodPatch, URL: outcome.PollURL, Body: []byte("{}"), Caller: l.Owner}
	patch.Header = patch.Header.Clone()
	patch.Header.Set("Content-Type", "application/json")
	for _, request := range []probe.Request{patch, {Method: http.MethodDelete, URL: outcome.PollURL, Caller: l.Owner}} {
		if l.sendPatiently(l.settle, request, traffic.Test{}).Succeeded() {
			// The Operation may be gone now, for which the service is not to blame twice.
			isChanged := func(f finished) bool { return f.end == outcome.End }
			l.finished = slices.DeleteFunc(l.finished, isChanged)
			l.update(func() { l.expiring = slices.DeleteFunc(l.expiring, isChanged) })
		}
	}
}

// pollAgain polls the life's finished operations once their resource is gone,
// since they must outlive it.
func (l *life) pollAgain() {
	if l.settings.Wants(lint.LatePolls) {
		for _, f := range l.finished {
			l.read(l.work, f.pollURL)
		}
	}
	l.finished = nil
}

// noteFinished remembers an operation for the polls that come later.
func (l *life) noteFinished(f finished) {
	l.finished = append(l.finished, f)
	l.update(func() { l.expiring = append(l.expiring, f) })
}

// pollExpired polls each operation once more after it has expired, if that is soon.
func (r *Run) pollExpired() {
	if !r.settings.Wants(lint.LatePolls) {
		return
	}
	due := map[*url.URL]time.Time{}
	for _, f := range r.expiring {
		due[f.pollURL] = r.expiry(f.end)
	}
	slices.SortFunc(r.expiring, func(a, b finished) int { return due[a.pollURL].Compare(due[b.pollURL]) })
	latest := r.client.Clock.Now().Add(longestExpiryWait)
	for _, f := range r.expiring {
		at := due[f.pollURL]
		wait := at.Sub(r.client.Clock.Now())
		if deadline, _ := r.work.Deadline(); at.IsZero() || at.After(latest) || r.work.Err() != nil {
			continue
		} else if wait+pause > time.Until(deadline) {
			r.unchecked["expiry: the --timeout passes before the Operation expires"]++
			continue
		}
		r.update(func() { r.latest = "waiting for the Operations to expire" })
		r.client.Clock.Sleep(r.work, max(wait, 0))
		r.read(r.work, f.pollURL)
	}
}

// expiry returns when an Operation has surely expired, by the run's clock, or zero
// if it does not say.
func (r *Run) expiry(end *traffic.Exchange) time.Time {
	if expires := r.timeIn(end, lro.ExpiresRole); !expires.IsZero() {
		return expires.Add(max(lag(end), 0) + 2*pause)
	}
	return time.Time{}
}

// timeIn returns one of a poll's times, or zero.
func (r *Run) timeIn(poll *traffic.Exchange, role lro.FieldRole) time.Time {
	moment, _ := time.Parse(time.RFC3339, poll.JSON().Get(r.api.Convention.Field(role).Name).Text()) // the rules report a malformed one
	return moment
}

// lag returns how far the service's clock is behind the run's, if a response says.
func lag(answer *traffic.Exchange) time.Duration {
	date, _ := http.ParseTime(answer.Header("Date"))
	return answer.Answered.Sub(cmp.Or(date, answer.Answered))
}
