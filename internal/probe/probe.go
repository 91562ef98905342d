// Package probe starts one operation on a running service, follows it as a
// correct client would, and records the exchanges with no credentials in them.
// It judges nothing: the rules read the recording.
package probe

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
)

// Probe is one request, and the terms on which its operation is followed.
type Probe struct {
	Request    Request
	Convention *lro.Convention
	Timeout    time.Duration
	Allowed    []string // further origins that may be contacted
	Trusted    []string // further origins that also get the request's credentials
	Version    string   // of lrolint
	Clock      Clock
}

// Result is what came of a probe. No part of it holds a credential.
type Result struct {
	HAR     []byte
	Outcome string // how the operation ended, if the probe saw that
	Stopped error  // or else why it did not
}

// BrokenError stops a probe whose server has broken the convention so that no
// client could go on. The rules have a finding for each such case.
type BrokenError string

func (e BrokenError) Error() string { return string(e) }

// Progress is the state of a probe that is under way.
type Progress struct {
	Text  string
	Until time.Time // the end of the current wait, or zero
}

type run struct {
	*Probe
	show      func(Progress)
	transport *http.Transport
	redactor  *redactor
	deadline  time.Time

	exchanges []*exchange
	recorded  int // bytes
	lastRead  *exchange
}

// Run sends the request once, and follows its operation until that ends, the
// timeout passes or ctx is done.
func (p *Probe) Run(ctx context.Context, show func(Progress)) Result {
	ctx, cancel := context.WithTimeout(ctx, p.Timeout)
	defer cancel()
	r := &run{
		Probe: p, show: show, transport: newTransport(),
		redactor: newRedactor(&p.Request, p.Convention), deadline: p.Clock.Now().Add(p.Timeout),
	}
	outcome, err := r.start(ctx)
	return Result{HAR: r.har(), Outcome: outcome, Stopped: err}
}

func (r *run) start(ctx context.Context) (outcome string, err error) {
	request := &r.Request
	mutates := spec.Mutates(request.Method)
	if mutates {
		r.show(Progress{Text: "reading the resource"})
		if err := r.readFirst(ctx); err != nil {
			return "", fmt.Errorf("%s was not sent: %w", r, err)
		}
	}
	r.show(Progress{Text: "sending " + r.String()})
	answer := r.send(ctx, request.Method, request.URL, request.Header, request.Body)
	switch status := answer.status; {
	case status == 0:
		return "", fmt.Errorf("%s got no answer: %s. It was not sent again, and the server may have carried it out", r, r.failure(ctx, answer))
	case status == http.StatusAccepted && mutates:
		return r.follow(ctx, answer)
	case answer.succeeded():
		return fmt.Sprintf("%s was answered %s, so there is no operation to follow", r, answer.statusLine()), nil
	case traffic.IsRedirect(status):
		return "", fmt.Errorf("%s was redirected (%d) to %s. The request is sent only once; if that is the right URL, probe it",
			r, status, r.redactor.url(answer.header.Get("Location")))
	case status >= 400 && status < 500:
		return "", fmt.Errorf("%s was refused with %s, so no operation started%s", r, answer.statusLine(), r.quote(answer))
	}
	return "", fmt.Errorf("%s was answered %s, and was not sent again%s", r, answer.statusLine(), r.quote(answer))
}

// String names the request in a message.
func (r *run) String() string {
	return r.Request.Method + " " + r.redactor.url(traffic.Path(r.Request.URL))
}

// quote returns the start of a body that may say why a request failed.
func (r *run) quote(answer *exchange) string {
	if text := r.redactor.excerpt(answer.body); text != "" {
		return fmt.Sprintf(". The server said: %.300s", text)
	}
	return ""
}

// wait sleeps until a moment, but not in vain: one that lies beyond the timeout
// ends the probe at once.
func (r *run) wait(ctx context.Context, until time.Time, text string) error {
	pause := until.Sub(r.Clock.Now())
	if until.After(r.deadline) {
		return fmt.Errorf("the next request is due in %s, beyond the --timeout of %s", pause.Round(time.Second), r.Timeout)
	}
	r.show(Progress{Text: text, Until: until})
	r.Clock.Sleep(ctx, max(pause, 0))
	return r.halted(ctx)
}

// halted says why nothing more may be sent, or returns nil.
func (r *run) halted(ctx context.Context) error {
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return fmt.Errorf("the --timeout of %s has passed", r.Timeout)
	case ctx.Err() != nil:
		return errors.New("the probe was interrupted")
	case r.recorded > maxRecording:
		return fmt.Errorf("the recording has reached its limit of %d MiB", maxRecording>>20)
	}
	return nil
}

// failure says why an exchange has no answer, or no body.
func (r *run) failure(ctx context.Context, failed *exchange) string {
	if ctx.Err() != nil {
		return r.halted(ctx).Error()
	}
	return r.redactor.text(failed.err.Error())
}

// resource returns the URL to read. The polling URL may be nil.
func (r *run) resource(pollURL *url.URL) *url.URL {
	return traffic.Resource(r.Request.Method, r.Request.URL, pollURL)
}
