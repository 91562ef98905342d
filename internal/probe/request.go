package probe

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"lrolint/internal/redact"
	"lrolint/internal/traffic"
)

// Request is one request to send.
type Request struct {
	Method string
	URL    *url.URL
	Body   []byte
	Caller

	// Resource is the URL of what the request changes. If it is nil, it is
	// worked out from the request's URL and the polling URL.
	Resource *url.URL
}

// Caller is who sends requests: what goes with each of them, credentials included.
type Caller struct {
	Header http.Header
}

// NewRequest reads a request in curl's notation. Its errors repeat nothing that
// was typed, which may be a credential.
func NewRequest(method, address string, headers, data []string) (Request, error) {
	target, err := traffic.ParseURL("the second argument", address)
	if err != nil {
		return Request{}, err
	}
	if strings.HasSuffix(target.Host, ":") { // Go would take port 80, where another service may listen
		return Request{}, errors.New("the URL has a colon but no port; is a variable in it unset?")
	}
	if !isToken(method) {
		return Request{}, errors.New("the first argument must be an HTTP method, such as POST")
	}
	defaults := http.Header{}
	if len(data) > 0 {
		defaults.Set("Content-Type", "application/json")
	}
	if password, _ := target.User.Password(); target.User != nil {
		defaults.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(target.User.Username()+":"+password)))
		target.User = nil
	}
	caller, err := NewCaller("-H", headers, defaults)
	return Request{Method: strings.ToUpper(method), URL: target, Body: []byte(strings.Join(data, "&")), Caller: caller}, err
}

// NewCaller reads the headers that a flag gave, in curl's notation: "Name: value",
// "Name;" for an empty header, and "Name:" to remove one. They replace the
// defaults, which may be nil.
func NewCaller(flag string, lines []string, defaults http.Header) (Caller, error) {
	given := http.Header{}
	for i, line := range lines {
		name, value, hasColon := strings.Cut(strings.TrimSpace(line), ":")
		isEmpty := false
		if !hasColon {
			name, isEmpty = strings.CutSuffix(name, ";")
		}
		name, value = http.CanonicalHeaderKey(name), strings.TrimSpace(value)
		switch {
		case !isToken(name) || !hasColon && !isEmpty:
			return Caller{}, fmt.Errorf(`header %d of %s is not of the form "Name: value"`, i+1, flag)
		case strings.ContainsFunc(value, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }):
			return Caller{}, fmt.Errorf("header %d of %s has a line break or another control character in its value", i+1, flag)
		case value == "" && !isEmpty:
			given[name] = nil
		default:
			given.Add(name, value)
		}
	}
	header := http.Header{"Accept": {"*/*"}, "User-Agent": {redact.UserAgent}}
	maps.Copy(header, defaults)
	maps.Copy(header, given)
	// The transport decompresses only an encoding that it has asked for itself.
	return Caller{Header: header}.without(func(name string, values []string) bool { return values == nil || name == "Accept-Encoding" }), nil
}

func isToken(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return r <= ' ' || r > '~' || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r)
	})
}

// without returns a copy of the caller that lacks some headers.
func (c Caller) without(drop func(name string, values []string) bool) Caller {
	c.Header = c.Header.Clone()
	maps.DeleteFunc(c.Header, drop)
	return c
}

// Anonymous returns the caller without anything that may be a credential.
func (c Caller) Anonymous() Caller {
	return c.without(func(name string, values []string) bool {
		return name != "Host" && !redact.IsPublicHeader(name, strings.Join(values, ","))
	})
}

// forReads drops the headers that are about one write. On a read they would fail
// a precondition, fetch a stored answer or even repeat the write.
func (c Caller) forReads() Caller {
	prefixes := []string{
		"Content-", "Expect", "Idempotency-", "If-", "Operation-Id", "Repeatability-", "Transfer-Encoding",
		"X-Http-Method", "X-Idempotency-", "X-Method-Override",
	}
	return c.without(func(name string, _ []string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	})
}

// headerFor returns those of a caller's headers that may go to a URL's origin.
func (c *Client) headerFor(caller Caller, address *url.URL) http.Header {
	origin := traffic.Origin(address)
	if !c.trusts(origin) {
		caller = caller.Anonymous()
	}
	return caller.without(func(name string, _ []string) bool { return name == "Host" && origin != c.Origin }).Header
}

// newHTTPRequest builds a request whose body Go cannot rewind to send it again.
func newHTTPRequest(e *traffic.Exchange) *http.Request {
	header, body := e.Request.Header, e.Request.Body
	request := &http.Request{Method: e.Method, URL: e.URL, Host: cmp.Or(header.Get("Host"), e.URL.Host), Header: http.Header{"User-Agent": {""}}}
	maps.Copy(request.Header, header) // without the empty User-Agent above, Go would send its own
	if len(body) > 0 {
		request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	}
	return request
}
