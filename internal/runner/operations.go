package runner

import (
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

// isOperationURL reports whether a polling URL is that of an Operation on the
// service. A service might hand out another, such as a resource's.
func (r *Run) isOperationURL(pollURL *url.URL) bool {
	_, isPollPath := r.api.Convention.Poll.ParentOf(pollURL.Path)
	return isPollPath && traffic.Origin(pollURL) == r.client.Origin
}

// isOlder reports whether a time that an answer gave, which may be zero, lies before a request.
func isOlder(moment time.Time, request, answer *traffic.Exchange) bool {
	const margin = 30 * time.Second // the service's own machines may differ about the time
	return !moment.IsZero() && moment.Add(margin).Before(request.Sent.Add(answer.ClockSkew()))
}

// operationWrites are the methods that a finished Operation has to refuse.
var operationWrites = []string{http.MethodPatch, http.MethodPut, http.MethodPost, http.MethodDelete}

// tryToChangeOperation writes to a finished Operation, if that is surely the run's own.
// The body is the Operation as it is, so that no validation refuses it.
func (l *lifecycle) tryToChangeOperation(s step, outcome probe.Outcome) {
	if !l.settings.Wants(lint.OperationWrites) || !s.isLRO || l.work.Err() != nil {
		return
	}
	if !l.isOperationURL(outcome.PollURL) || isOlder(l.timeIn(outcome.End, lro.CreatedRole), outcome.Start, outcome.End) {
		l.noteUnchecked("writes to an Operation: its URL or its time of creation leaves in doubt that it is this run's")
		return
	}
	for _, method := range operationWrites {
		request := probe.Request{Method: method, URL: outcome.PollURL, Caller: l.Owner}
		if method != http.MethodDelete {
			request.Body, request.Header = outcome.End.Response.Body, request.Header.Clone()
			request.Header.Set("Content-Type", "application/json")
		}
		if l.sendPatiently(l.settle, request, traffic.Test{}).Succeeded() {
			// The Operation may be gone now, for which the service is not to blame twice.
			isChanged := func(f finished) bool { return f.end == outcome.End }
			l.finished = slices.DeleteFunc(l.finished, isChanged)
			l.update(func() { l.expiring = slices.DeleteFunc(l.expiring, isChanged) })
		}
	}
}

// pollAgain polls the lifecycle's finished operations once their resource is gone,
// since they must outlive it.
func (l *lifecycle) pollAgain() {
	if l.settings.Wants(lint.LatePolls) {
		for _, f := range l.finished {
			l.read(l.work, f.pollURL)
		}
	}
	l.finished = nil
}

// noteFinished remembers an operation for the polls that come later.
func (l *lifecycle) noteFinished(f finished) {
	l.finished = append(l.finished, f)
	l.update(func() { l.expiring = append(l.expiring, f) })
}

// pollExpired polls each operation, and reads its list, once more after it has
// expired, if that is soon.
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
			r.noteUnchecked("expiry: the --timeout passes before the Operation expires")
			continue
		}
		r.update(func() { r.latest = "waiting for the Operations to expire" })
		r.client.Clock.Sleep(r.work, max(wait, 0))
		if _, poll := r.read(r.work, f.pollURL); isGone(poll) && r.isOperationURL(f.pollURL) {
			r.read(r.work, traffic.Up(f.pollURL))
		}
	}
}

// expiry returns when an Operation has surely expired, by the run's clock, or zero
// if it does not say.
func (r *Run) expiry(end *traffic.Exchange) time.Time {
	if expires := r.timeIn(end, lro.ExpiresRole); !expires.IsZero() {
		return expires.Add(max(-end.ClockSkew(), 0) + traffic.ClockTolerance + pause)
	}
	return time.Time{}
}

// timeIn returns one of a poll's times, or zero.
func (r *Run) timeIn(poll *traffic.Exchange, role lro.FieldRole) time.Time {
	moment, _ := time.Parse(time.RFC3339, poll.JSON().Get(r.api.Convention.Field(role).Name).Text()) // the rules report a malformed one
	return moment
}
