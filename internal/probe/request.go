package probe

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"lrolint/internal/traffic"
)

// Request is one request to send.
type Request struct {
	Method string
	URL    *url.URL
	Body   []byte
	Caller

	// Resource is the URL of what the request changes, and List is that of its
	// collection. One that is nil is worked out from the request's URL and the polling URL.
	Resource, List *url.URL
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
