// Package traffic sorts HTTP exchanges into one timeline for each long-running
// operation.
//
// An [Exchange] is plain data. [ReadHAR] produces exchanges from a file, and an
// HTTP client can produce them as it goes. [NewRecording] then groups them by a
// convention's facts: each request that started work gets a [Timeline] with its
// polls and with the reads of the resource that it changes. The package judges
// nothing; the rules do.
package traffic

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"lrolint/internal/tree"
)

// Exchange is one request and its response.
type Exchange struct {
	Method            string // in upper case
	URL               *url.URL
	Status            int // 0 or less when there was no response
	Request, Response Message
	Sent, Answered    time.Time // zero when unknown
	Failure           error     // why a live request got no response, or no body

	Test Test

	// Entry is where the exchange stands in a HAR file, or nil if it is in none.
	Entry *Entry

	// Body is the response's JSON, if that is evidence of what the server holds.
	// NewRecording sets it for the polls and reads of the timelines.
	Body *tree.Node

	undecoded *harEntry  // set until Request and Response are read from a HAR file
	json      *tree.Node // see JSON
	page      *page      // see asPage
	state     string
	started   *Timeline // the operation that this request started, if any
	place     string    // the URL without its query
	order     int       // the exchange's rank by the time that it was sent
}

// Message is the headers and the body of a request or a response.
type Message struct {
	Header http.Header
	Body   []byte // decompressed, with no byte-order mark
	Gap    string // why the body is unknown, such as NotRecorded or CutOff; "" if it is known
}

// Header returns a response header's first value, or "".
func (e *Exchange) Header(name string) string { return strings.TrimSpace(e.Response.Header.Get(name)) }

// JSON returns the response's body, whatever the status. The node does not exist
// if the body is not JSON.
func (e *Exchange) JSON() *tree.Node {
	if e.json == nil {
		e.json = tree.FromJSON(e.Response.Body)
	}
	return e.json
}

// RequestJSON parses the request's body. The node does not exist if that is not JSON.
func (e *Exchange) RequestJSON() *tree.Node { return tree.FromJSON(e.Request.Body) }

// ClockTolerance is the largest difference between the clocks that ClockSkew may miss.
const ClockTolerance = 2 * time.Second

// ClockSkew returns how far the server's clock is ahead of the client's, going by the
// Date header. That is rounded and often cached, so a small difference counts as none.
func (e *Exchange) ClockSkew() time.Duration {
	date, err := http.ParseTime(e.Header("Date"))
	if err != nil || e.Sent.IsZero() || e.Sent.Sub(date) < ClockTolerance && date.Sub(e.Answered) < ClockTolerance {
		return 0
	}
	return date.Sub(e.Answered)
}

// RetryAfter returns how long the response's Retry-After header asks to wait. A date
// in it is read by the server's clock.
func (e *Exchange) RetryAfter() (time.Duration, bool) {
	value := e.Header("Retry-After")
	if date, err := http.ParseTime(value); err == nil {
		return max(date.Sub(e.Answered)-e.ClockSkew(), 0), true
	}
	return Seconds(value)
}

// takeEvidence sets Body if the response is a 2xx with a known body, or a 304 with
// the body that the browser's cache supplied.
func (e *Exchange) takeEvidence() {
	if e.Response.Gap == "" && (e.Succeeded() || e.Status == http.StatusNotModified && len(e.Response.Body) > 0) {
		e.Body = e.JSON()
	}
}

// IsGone reports whether the response says that there is no such resource.
func (e *Exchange) IsGone() bool {
	return e.Status == http.StatusNotFound || e.Status == http.StatusGone
}

// IsDenied reports whether the response says that the caller has no right to this.
func (e *Exchange) IsDenied() bool {
	return e.Status == http.StatusUnauthorized || e.Status == http.StatusForbidden
}

// IsLocked reports whether the response says that the resource is busy.
func (e *Exchange) IsLocked() bool {
	return e.Status == http.StatusConflict || e.Status == http.StatusLocked
}

// State returns the state that a poll shows, as the convention reads it, or "".
func (e *Exchange) State() string { return e.state }

// Succeeded reports whether the response is a 2xx.
func (e *Exchange) Succeeded() bool { return e.Status >= 200 && e.Status < 300 }

// Path returns the part of the URL that reports may show.
func (e *Exchange) Path() string { return Path(e.URL) }

func (e *Exchange) String() string { return e.Method + " " + e.Path() }

// Identify names the exchange as the subject of a finding.
func (e *Exchange) Identify() (method, path string, holder *tree.Node) {
	if op := e.Test.Operation; op != nil {
		return op.Identify()
	}
	return e.Method, e.Path(), nil
}

// Follows reports whether the request was sent after another was answered.
func (e *Exchange) Follows(other *Exchange) bool {
	// Browsers round the start down to a millisecond.
	return e.order > other.order && other.Answered.Sub(e.Sent) <= time.Millisecond
}

// AsEvidence returns a copy of a read with its body parsed, as NewRecording would do, so
// that IsList and the like work on an exchange that is not part of a recording.
func (e *Exchange) AsEvidence() *Exchange {
	read := *e
	read.place = place(e.URL)
	read.takeEvidence()
	return &read
}
