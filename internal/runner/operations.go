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
	"lrolint/internal/sample"
	"lrolint/internal/traffic"
)

// finished is an operation whose end the run has seen.
type finished struct {
	pollURL *url.URL
	end     *traffic.Exchange
}

// longestExpiryWait is how long the run waits for an Operation to expire.
const longestExpiryWait = time.Minute

// isOwnOperation reports whether a URL is surely an Operation's. A service might
// hand out another URL to poll, such as a resource's.
func (r *Run) isOwnOperation(address *url.URL) bool {
	_, isPollPath := r.api.Convention.Poll.ParentOf(address.Path)
	return isPollPath && traffic.Origin(address) == r.client.Origin
}

// tryToDeleteOperation sends a DELETE to a finished Operation, which has to be refused.
func (l *life) tryToDeleteOperation(s step, outcome probe.Outcome) {
	if !l.settings.Wants(lint.OperationWrites) || !s.isLRO || !l.isOwnOperation(outcome.PollURL) || l.work.Err() != nil {
		return
	}
	answer := l.sendPatiently(l.settle, probe.Request{Method: http.MethodDelete, URL: outcome.PollURL, Caller: l.Owner}, func(*traffic.Exchange) {})
	if answer.Succeeded() { // it may be gone now, for which the service is not to blame twice
		isDeleted := func(f finished) bool { return f.end == outcome.End }
		l.finished = slices.DeleteFunc(l.finished, isDeleted)
		l.update(func() { l.expiring = slices.DeleteFunc(l.expiring, isDeleted) })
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
// if it does not say. It allows for a service whose clock is behind.
func (r *Run) expiry(end *traffic.Exchange) time.Time {
	field := r.api.Convention.Field(lro.ExpiresRole).Name
	expires, err := time.Parse(time.RFC3339, sample.Of(end.JSON()).Fields[field].Text)
	if err != nil || expires.IsZero() {
		return time.Time{}
	}
	date, _ := http.ParseTime(end.Header("Date"))
	behind := end.Answered.Sub(cmp.Or(date, end.Answered))
	return expires.Add(max(behind, 0) + 2*pause)
}
