package probe

import (
	"context"
	"fmt"
	"net/url"
	"time"

	"lrolint/internal/spec"
	"lrolint/internal/traffic"
)

// Operation is one request, and the work that it may start. Call ReadBefore,
// send the request with Client.Send and call Follow, or let Run do all three.
type Operation struct {
	client   *Client
	request  Request
	show     func(Progress)
	lastRead *traffic.Exchange // of the resource
	list     *url.URL          // nil unless it could be read before the request
}

// Progress is the state of an operation that is under way. Its text is redacted.
type Progress struct {
	Text  string
	Until time.Time // the end of the current wait, or zero
}

// Outcome is what came of a request.
type Outcome struct {
	Start     *traffic.Exchange // the request; nil if it was not sent
	PollURL   *url.URL          // nil if there was nothing to poll
	End       *traffic.Exchange // the first poll that showed the final state, or nil
	ResultURL *url.URL          // where a success says that its result is, or nil
	Notes     []string          // on reads that were left out
	State     string            // the last one that a poll showed
	Summary   string            // how the operation ended, if the client saw that
	Err       error             // or else why it did not
}

// ConventionError says that the server broke the convention so that no client
// could go on. The rules have a finding for each such case.
type ConventionError string

func (e ConventionError) Error() string { return string(e) }

// NewOperation prepares a request. It sends nothing.
func (c *Client) NewOperation(request Request, show func(Progress)) *Operation {
	c.learn(request)
	return &Operation{client: c, request: request, show: show}
}

// Run sends the request once, and follows its operation until that ends or ctx is done.
func (o *Operation) Run(ctx context.Context) Outcome {
	if spec.Mutates(o.request.Method) {
		if err := o.ReadBefore(ctx); err != nil {
			return Outcome{Err: fmt.Errorf("%s was not sent: %w", o, err)}
		}
	}
	o.show(Progress{Text: o.client.Redact("sending " + o.String())})
	return o.Follow(ctx, o.client.Send(ctx, o.request))
}

// Follow takes the request's exchange and, if it started work, polls that to its end.
func (o *Operation) Follow(ctx context.Context, start *traffic.Exchange) Outcome {
	outcome := Outcome{Start: start}
	switch status := start.Status; {
	case status == 0:
		outcome.Err = fmt.Errorf("%s got no answer: %w. It was not sent again, and the server may have carried it out", o, o.client.whyFailed(ctx, start))
	case spec.Mutates(start.Method) && traffic.StartsWork(o.client.Convention, start):
		return o.poll(ctx, start)
	case start.Succeeded():
		outcome.Summary = fmt.Sprintf("%s was answered %s, so there is no operation to follow", o, StatusLine(start))
	case traffic.IsRedirect(status):
		outcome.Err = fmt.Errorf("%s was redirected (%d) to %s. The request is sent only once; if that is the right URL, use it", o, status, start.Header("Location"))
	case status >= 400 && status < 500:
		outcome.Err = fmt.Errorf("%s was refused with %s, so no operation started%s", o, StatusLine(start), o.client.ServerSaid(start))
	default:
		outcome.Err = fmt.Errorf("%s was answered %s, and was not sent again%s", o, StatusLine(start), o.client.ServerSaid(start))
	}
	return outcome
}

// String names the request in a message.
func (o *Operation) String() string { return o.request.Method + " " + traffic.Path(o.request.URL) }

// wait sleeps until a moment. If that lies beyond the timeout, it fails at once.
func (o *Operation) wait(ctx context.Context, until time.Time, text string) error {
	pause := until.Sub(o.client.Clock.Now())
	if limit, ok := ctx.Value(timeLimitKey{}).(timeLimit); ok && until.After(limit.end) {
		return fmt.Errorf("the next request is due in %s, beyond the --timeout of %s", pause.Round(time.Second), limit.length)
	}
	o.show(Progress{Text: text, Until: until})
	o.client.Clock.Sleep(ctx, max(pause, 0))
	return o.client.mustStop(ctx)
}
