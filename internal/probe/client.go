package probe

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"lrolint/internal/traffic"
)

// The bounds on what a server can make the probe hold or do.
const (
	maxBody      = 8 << 20 // once unpacked
	maxHeader    = 256 << 10
	maxRecording = 64 << 20
	maxRedirects = 5
	getTimeout   = time.Minute // one read that hangs must not use up the whole run
)

// exchange is one request and what came back, as it was on the wire.
type exchange struct {
	method         string
	url            *url.URL
	requestHeader  http.Header
	requestBody    []byte
	sent, answered time.Time

	status int // 0 when there was no response
	header http.Header
	body   []byte
	err    error // why there is no response, or no body
}

func (e *exchange) succeeded() bool { return e.status >= 200 && e.status < 300 }

func (e *exchange) isBusy() bool {
	return e.status == http.StatusTooManyRequests || e.status == http.StatusServiceUnavailable
}

func (e *exchange) statusLine() string {
	return strings.TrimSpace(fmt.Sprintf("%d %s", e.status, http.StatusText(e.status)))
}

// newTransport never repeats a request: Go does that only on a reused
// connection, or over HTTP/2.
func newTransport() *http.Transport {
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true, MaxResponseHeaderBytes: maxHeader, Protocols: new(http.Protocols),
	}
	transport.Protocols.SetHTTP1(true)
	return transport
}

// send makes one exchange and records it. It follows no redirect.
func (r *run) send(ctx context.Context, method string, address *url.URL, header http.Header, body []byte) *exchange {
	target := *address
	target.Fragment, target.RawQuery = "", strings.ReplaceAll(target.RawQuery, " ", "%20")
	e := &exchange{method: method, url: &target, requestHeader: header, requestBody: body, sent: r.Clock.Now()}
	response, err := r.transport.RoundTrip(newHTTPRequest(method, &target, header, body).WithContext(ctx))
	if e.err = err; err == nil {
		e.status, e.header = response.StatusCode, response.Header
		e.body, e.err = readBody(response)
	}
	e.answered = r.Clock.Now()
	r.exchanges = append(r.exchanges, e)
	r.recorded += len(encode(r.entry(e))) // this also shows the redactor the exchange's secrets
	return e
}

var errTooLarge = fmt.Errorf("the response is larger than the limit of %d MiB", maxBody>>20)

// readBody returns the whole body or none: a part could end inside a secret.
func readBody(response *http.Response) ([]byte, error) {
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBody+1))
	encoding := response.Header.Get("Content-Encoding")
	switch {
	case err != nil:
		return nil, fmt.Errorf("the response broke off: %w", err)
	case len(body) > maxBody:
		return nil, errTooLarge
	case len(body) > 0 && encoding != "" && !strings.EqualFold(encoding, "identity") && !json.Valid(body):
		return nil, fmt.Errorf("the response has Content-Encoding %q, which was not asked for", encoding)
	}
	return bytes.TrimPrefix(body, []byte("\ufeff")), nil
}

// get reads a URL, through redirects, and returns the last exchange. An error
// means that the probe must stop.
func (r *run) get(ctx context.Context, address *url.URL) (*exchange, error) {
	attempt, cancel := context.WithTimeout(ctx, getTimeout)
	defer cancel()
	for hops := 0; ; hops++ {
		if err := r.halted(ctx); err != nil {
			return nil, err
		}
		answer := r.send(attempt, http.MethodGet, address, r.readHeader(traffic.Origin(address)), nil)
		if answer.err != nil && ctx.Err() != nil {
			return nil, r.halted(ctx)
		}
		address = traffic.Resolve(address, answer.header.Get("Location"))
		if !traffic.IsRedirect(answer.status) || address == nil || hops == maxRedirects {
			return answer, nil
		}
		if err := r.admit("a redirect", address); err != nil {
			return nil, err
		}
	}
}

// elsewhereError is the refusal to contact an origin that the user did not name.
type elsewhereError struct{ what, origin string }

func (e elsewhereError) Error() string {
	return fmt.Sprintf("%s leads to another origin; pass --allow-origin %s to go there without your credentials, or --trust-origin to send them too", e.what, e.origin)
}

func leadsElsewhere(err error) bool { return errors.As(err, new(elsewhereError)) }

func (r *run) admit(what string, address *url.URL) error {
	if origin := traffic.Origin(address); !r.trusts(origin) && !slices.Contains(r.Allowed, origin) {
		return elsewhereError{what, origin}
	}
	return nil
}

func (r *run) trusts(origin string) bool {
	return origin == traffic.Origin(r.Request.URL) || slices.Contains(r.Trusted, origin)
}
