// Package probe is an HTTP client for long-running operations. It sends a
// request once, polls the operation as a correct client would, and reads the
// resource along the way. It judges nothing: the rules read the exchanges that
// it records.
//
// Exchanges, outcomes and errors hold real values, credentials included. Pass
// whatever is shown to the user through [Client.Redact] or [Client.RedactResult].
package probe

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"lrolint/internal/lro"
	"lrolint/internal/redact"
	"lrolint/internal/traffic"
)

// The bounds on what a server can make the client hold or do.
const (
	maxBody      = 8 << 20 // once decompressed
	maxHeader    = 256 << 10
	maxRecording = 64 << 20
	maxRedirects = 5
	getTimeout   = time.Minute // one read that hangs must not use up the whole run
)

// Options say where a client may go, and which convention it follows.
type Options struct {
	Origin     string   // the service's, as traffic.Origin spells it
	Allowed    []string // further origins that may be contacted
	Trusted    []string // further origins that also get the caller's credentials
	Convention *lro.Convention
	Clock      Clock

	CAs          *x509.CertPool    // nil for the system's
	Certificates []tls.Certificate // the client's own
	Dial         Dialer            // nil for the system's network
}

// Dialer opens connections. Tests use one whose network is in memory.
type Dialer func(ctx context.Context, network, address string) (net.Conn, error)

// Client sends requests and records them. It is safe for concurrent use.
type Client struct {
	Options
	trusting, anonymous *http.Transport // with and without the client certificate
	size                atomic.Int64    // of the recording, in bytes

	mutex     sync.Mutex
	exchanges []*traffic.Exchange
	redactor  *redact.Redactor
}

// NewClient returns a client that has recorded nothing.
func NewClient(options Options) *Client {
	return &Client{
		Options: options, redactor: redact.New(options.Convention.Words()...),
		trusting:  newTransport(options.Dial, &tls.Config{RootCAs: options.CAs, Certificates: options.Certificates}),
		anonymous: newTransport(options.Dial, &tls.Config{RootCAs: options.CAs}),
	}
}

// newTransport returns one that never repeats a request. Go would do that on a
// reused connection or over HTTP/2, so both are off.
func newTransport(dial Dialer, config *tls.Config) *http.Transport {
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, TLSClientConfig: config, DialContext: dial,
		DisableKeepAlives: true, MaxResponseHeaderBytes: maxHeader, Protocols: new(http.Protocols),
	}
	transport.Protocols.SetHTTP1(true)
	return transport
}

// Send makes one request and returns its recorded exchange. It follows no
// redirect. If there is no response, the exchange's Status is 0.
func (c *Client) Send(ctx context.Context, request Request) *traffic.Exchange {
	caller := c.callerAt(traffic.Origin(request.URL), request.Caller)
	e := &traffic.Exchange{
		Method: request.Method, URL: caller.address(request.URL), Sent: c.Clock.Now(),
		Request: traffic.Message{Header: caller.Header, Body: request.Body},
	}
	if e.Failure = c.Admit("the request", e.URL); e.Failure == nil {
		e.Failure = c.roundTrip(ctx, e)
	}
	if e.Answered = c.Clock.Now(); e.Failure != nil {
		e.Response.Gap = traffic.NotRecorded
	}
	c.record(e)
	return e
}

var errTooLarge = fmt.Errorf("the response is larger than the limit of %d MiB", maxBody>>20)

// roundTrip fills in the response. It keeps the whole body or none of it, since
// a part could end inside a secret.
func (c *Client) roundTrip(ctx context.Context, e *traffic.Exchange) error {
	transport := c.anonymous
	if c.trusts(traffic.Origin(e.URL)) {
		transport = c.trusting
	}
	response, err := transport.RoundTrip(newHTTPRequest(e).WithContext(ctx))
	if err != nil {
		return withTLSAdvice(err)
	}
	defer response.Body.Close()
	e.Status, e.Response.Header = response.StatusCode, response.Header
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBody+1))
	switch encoding := e.Header("Content-Encoding"); {
	case err != nil:
		return fmt.Errorf("the response broke off: %w", err)
	case len(body) > maxBody:
		return errTooLarge
	case len(body) > 0 && encoding != "" && !strings.EqualFold(encoding, "identity") && !json.Valid(body):
		return fmt.Errorf("the response has Content-Encoding %q, which was not asked for", encoding)
	}
	e.Response.Body = bytes.TrimPrefix(body, []byte("\ufeff"))
	return nil
}

// Get reads a URL, through redirects, and returns the last exchange. An error
// means that the run must stop.
func (c *Client) Get(ctx context.Context, caller Caller, address *url.URL) (*traffic.Exchange, error) {
	attempt, cancel := context.WithTimeout(ctx, getTimeout)
	defer cancel()
	for hops := 0; ; hops++ {
		if err := c.mustStop(ctx); err != nil {
			return nil, err
		}
		answer := c.Send(attempt, Request{Method: http.MethodGet, URL: address, Caller: caller.forReads()})
		if answer.Failure != nil && ctx.Err() != nil {
			return nil, c.mustStop(ctx)
		}
		address = traffic.Resolve(address, answer.Header("Location"))
		if !traffic.IsRedirect(answer.Status) || address == nil || hops == maxRedirects {
			return answer, nil
		}
		if err := c.Admit("a redirect", address); err != nil {
			return nil, err
		}
	}
}

// mustStop says why no more reads or polls may be sent, or returns nil.
func (c *Client) mustStop(ctx context.Context) error {
	switch cause := context.Cause(ctx); {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return cause
	case cause != nil:
		return errors.New("the run was interrupted")
	case c.size.Load() > maxRecording:
		return fmt.Errorf("the recording has reached its limit of %d MiB", maxRecording>>20)
	}
	return nil
}

// whyFailed says why an exchange has no response, or no body.
func (c *Client) whyFailed(ctx context.Context, failed *traffic.Exchange) error {
	if ctx.Err() != nil {
		return c.mustStop(ctx)
	}
	return failed.Failure
}

func isBusy(e *traffic.Exchange) bool {
	return e.Status == http.StatusTooManyRequests || e.Status == http.StatusServiceUnavailable
}

// StatusLine returns a response's status as in "404 Not Found".
func StatusLine(e *traffic.Exchange) string {
	return strings.TrimSpace(fmt.Sprintf("%d %s", e.Status, http.StatusText(e.Status)))
}
