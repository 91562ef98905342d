package runner

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"lrolint/internal/probe"
	"lrolint/internal/sample"
	"lrolint/internal/traffic"
)

const (
	requestTimeout = time.Minute // one request that hangs must not use up the whole run
	maxTries       = 5           // of a request that is answered 429
	pause          = time.Second // between tries, unless the service asks for more
)

// send makes one attempt, and follows the operation that it starts.
func (l *lifecycle) send(ctx context.Context, s step, known ids, a attempt) probe.Outcome {
	where, etag := l.targetOf(s, known), ""
	if !s.isCreate && l.needsETag(s.call) {
		if _, read := l.read(ctx, where.resource); read != nil {
			etag = read.Header("ETag")
		}
	}
	request, err := l.request(s, known, a, etag)
	if err != nil {
		return probe.Outcome{Err: err}
	}
	// Whoever sends the request, it is the user who follows the operation.
	followed := request
	followed.Caller, followed.Resource, followed.List = l.Owner, where.resource, where.list
	operation := l.client.NewOperation(followed, func(progress probe.Progress) {
		l.update(func() { l.latest = s.name + ": " + progress.Text })
	})
	if s.isLRO && !a.isTrial() && l.work.Err() == nil {
		if err := operation.ReadBefore(l.work); err != nil && !a.isCleanUp {
			return probe.Outcome{Err: fmt.Errorf("%s was not sent: %w", operation, err)}
		}
	}
	test := a.marks()
	test.Operation, test.IsLongRunning, test.IsCreate = s.Operation.Operation, s.isLRO, s.isCreate
	start := l.sendPatiently(ctx, request, test)
	if start.Test.Caller == traffic.Stranger && start.Status == http.StatusUnauthorized {
		l.noteUnchecked("the stranger was answered 401, as if not logged in; is the credential of --stranger valid?")
	}
	outcome := operation.Follow(ctx, start)
	for range outcome.Notes {
		l.noteUnchecked("a result is on another origin; --allow-origin or --trust-origin lets the run read it")
	}
	if outcome.End != nil {
		l.noteFinished(finished{outcome.PollURL, outcome.End})
	} else if outcome.Err != nil && (start.Status == 0 && !neverLeft(start) || start.Succeeded()) {
		l.isUnsure = true
	}
	return outcome
}

// neverLeft reports whether a request failed before there was a connection, so
// that the service cannot have carried it out.
func neverLeft(request *traffic.Exchange) bool {
	failure, isNetwork := errors.AsType[*net.OpError](request.Failure)
	return isNetwork && failure.Op == "dial"
}

// sendPatiently repeats a request only while it is answered 429, which says that
// it was not carried out.
func (r *Run) sendPatiently(ctx context.Context, request probe.Request, test traffic.Test) *traffic.Exchange {
	for try := 1; ; try++ {
		limited, cancel := context.WithTimeout(ctx, requestTimeout)
		answer := r.client.Send(limited, request)
		cancel()
		if answer.Test = test; answer.Status != http.StatusTooManyRequests || try == maxTries {
			return answer
		}
		asked, _ := answer.RetryAfter()
		if r.client.Clock.Sleep(ctx, max(asked, pause)); ctx.Err() != nil {
			return answer
		}
	}
}

// read returns the JSON at a URL, and the exchange.
// The URL may be nil. The exchange is nil if nothing was sent.
func (r *Run) read(ctx context.Context, address *url.URL) (sample.Value, *traffic.Exchange) {
	if address == nil {
		return sample.Value{}, nil
	}
	answer, _ := r.client.Get(ctx, r.Owner, address) // what stops a read also stops the next write, which reports it
	if answer == nil || !answer.Succeeded() {
		return sample.Value{}, answer
	}
	return sample.Of(answer.JSON()), answer
}

func isGone(answer *traffic.Exchange) bool {
	return answer != nil && answer.IsGone()
}
