package probe

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"lrolint/internal/traffic"
)

// Request is what starts the operation.
type Request struct {
	Method string
	URL    *url.URL // a user that was typed in it has moved to Header
	Header http.Header
	Body   []byte

	user *url.Userinfo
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
	request := Request{Method: strings.ToUpper(method), URL: target, Body: []byte(strings.Join(data, "&")), user: target.User}
	target.User = nil

	request.Header = http.Header{"Accept": {"*/*"}, "User-Agent": {userAgent}}
	if len(data) > 0 {
		request.Header.Set("Content-Type", "application/json")
	}
	if request.user != nil {
		password, _ := request.user.Password()
		request.Header.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(request.user.Username()+":"+password)))
	}
	given, err := parseHeaders(headers)
	for name, values := range given {
		if request.Header[name] = values; values == nil {
			delete(request.Header, name)
		}
	}
	// The transport unpacks only an encoding that it has asked for itself.
	request.Header.Del("Accept-Encoding")
	return request, err
}

const userAgent = "lrolint"

// parseHeaders reads "Name: value", "Name;" for an empty header, and "Name:",
// which takes a header away and so has no values.
func parseHeaders(lines []string) (http.Header, error) {
	header := http.Header{}
	for i, line := range lines {
		name, value, hasColon := strings.Cut(strings.TrimSpace(line), ":")
		isEmpty := false
		if !hasColon {
			name, isEmpty = strings.CutSuffix(name, ";")
		}
		name, value = http.CanonicalHeaderKey(name), strings.TrimSpace(value)
		switch {
		case !isToken(name) || !hasColon && !isEmpty:
			return nil, fmt.Errorf(`header %d of -H is not of the form "Name: value"`, i+1)
		case strings.ContainsFunc(value, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }):
			return nil, fmt.Errorf("header %d of -H has a line break or another control character in its value", i+1)
		case value == "" && !isEmpty:
			header[name] = nil
		default:
			header.Add(name, value)
		}
	}
	return header, nil
}

func isToken(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return r <= ' ' || r > '~' || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r)
	})
}

// isOpen reports whether a request header only negotiates content or names the
// probe. Every other one counts as a credential.
func isOpen(name string, values []string) bool {
	return slices.Contains([]string{"Accept", "Accept-Charset", "Accept-Language", "Content-Language", "Content-Type"}, name) ||
		name == "User-Agent" && slices.Equal(values, []string{userAgent})
}

// belongsToWrite reports whether a header is about the one request. On a read
// it would fail a precondition, fetch a stored answer or even repeat the write.
func belongsToWrite(name string) bool {
	prefixes := []string{
		"Content-", "Expect", "Idempotency-", "If-", "Operation-Id", "Repeatability-", "Transfer-Encoding",
		"X-Http-Method", "X-Idempotency-", "X-Method-Override",
	}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// readHeader returns the headers for a GET to an origin.
func (r *run) readHeader(origin string) http.Header {
	isOwn, isTrusted := origin == traffic.Origin(r.Request.URL), r.trusts(origin)
	header := http.Header{}
	for name, values := range r.Request.Header {
		if !belongsToWrite(name) && (isTrusted || isOpen(name, values)) && (isOwn || name != "Host") {
			header[name] = values
		}
	}
	return header
}

// newHTTPRequest builds a request that has no way to rewind its body.
func newHTTPRequest(method string, address *url.URL, header http.Header, body []byte) *http.Request {
	request := &http.Request{Method: method, URL: address, Host: cmp.Or(header.Get("Host"), address.Host), Header: header.Clone()}
	if header.Get("User-Agent") == "" {
		request.Header.Set("User-Agent", "") // or else Go sends its own
	}
	if len(body) > 0 {
		request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	}
	return request
}
