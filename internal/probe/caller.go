package probe

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"lrolint/internal/redact"
)

// Caller is who sends requests: what goes with each of them, credentials included.
type Caller struct {
	Header http.Header
	Query  []string // each as name=value, percent-encoded
}

// ParseHeaders reads the headers that a flag gave, in curl's notation: "Name: value",
// "Name;" for an empty header, and "Name:" to remove one, which then has no values.
func ParseHeaders(flag string, lines []string) (http.Header, error) {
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
			return nil, fmt.Errorf(`header %d of %s is not of the form "Name: value"`, i+1, flag)
		case strings.ContainsFunc(value, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }):
			return nil, fmt.Errorf("header %d of %s has a line break or another control character in its value", i+1, flag)
		case value == "" && !isEmpty:
			given[name] = nil
		default:
			given.Add(name, value)
		}
	}
	return given, nil
}

// NewCaller returns a caller with the headers that a flag gave. They replace the
// defaults, which may be nil.
func NewCaller(flag string, lines []string, defaults http.Header) (Caller, error) {
	given, err := ParseHeaders(flag, lines)
	if err != nil {
		return Caller{}, err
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
	c.Query = slices.DeleteFunc(slices.Clone(c.Query), func(parameter string) bool { return !redact.IsPublicParameter(parameter) })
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

// address returns the URL to send. It gets those of the caller's parameters that
// it lacks, so a polling URL keeps the api-version that the server put in it.
func (c Caller) address(address *url.URL) *url.URL {
	own := strings.FieldsFunc(address.RawQuery, func(r rune) bool { return r == '&' })
	target := *address
	for _, parameter := range c.Query {
		name, _, _ := strings.Cut(parameter, "=")
		if !slices.ContainsFunc(own, func(other string) bool { return other == name || strings.HasPrefix(other, name+"=") }) {
			target.RawQuery = strings.TrimPrefix(target.RawQuery+"&"+parameter, "&")
		}
	}
	target.Fragment, target.RawQuery = "", strings.ReplaceAll(target.RawQuery, " ", "%20")
	return &target
}

// callerAt returns what may go to an origin.
func (c *Client) callerAt(origin string, caller Caller) Caller {
	if !c.trusts(origin) {
		caller = caller.Anonymous()
	}
	return caller.without(func(name string, _ []string) bool { return name == "Host" && origin != c.Origin })
}
