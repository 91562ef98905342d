package traffic

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// Origin returns a URL's scheme, host and port, in one spelling.
func Origin(address *url.URL) string {
	defaultPort := ":443"
	if address.Scheme == "http" {
		defaultPort = ":80"
	}
	return address.Scheme + "://" + strings.TrimSuffix(strings.ToLower(address.Host), defaultPort)
}

// ParseURL reads an HTTP URL that a user typed. Its error does not repeat the
// text, which may hold credentials.
func ParseURL(what, text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || !isHTTP(address) {
		return nil, fmt.Errorf("%s must be an absolute URL, such as https://api.example.com", what)
	}
	return address, nil
}

func isHTTP(address *url.URL) bool {
	return address.Hostname() != "" && (address.Scheme == "http" || address.Scheme == "https")
}

// Resolve returns the HTTP URL that a response's header refers to, or nil.
func Resolve(base *url.URL, reference string) *url.URL {
	if reference == "" {
		return nil
	}
	if address, err := base.Parse(reference); err == nil && isHTTP(address) {
		return address
	}
	return nil
}

// Path returns what reports may show of a URL. The user, the query and a
// servlet's session id may be credentials.
func Path(address *url.URL) string {
	path, _, _ := strings.Cut(address.EscapedPath(), ";jsessionid=")
	return cmp.Or(path, "/")
}

// Query returns a URL's parameters, or nil. Unlike url.URL.Query, it keeps a
// parameter that holds a semicolon.
func Query(address *url.URL) url.Values {
	if address.RawQuery == "" {
		return nil
	}
	query, _ := url.ParseQuery(strings.ReplaceAll(address.RawQuery, ";", "%3B")) // a bad escape costs only its own parameter
	return query
}

// Seconds reads a Retry-After value that is given in whole seconds.
func Seconds(value string) (time.Duration, bool) {
	seconds, err := strconv.ParseUint(value, 10, 31)
	return time.Duration(seconds) * time.Second, err == nil
}

// IsLost reports whether the status of a first poll says that no Operation is there.
func IsLost(status int) bool {
	return status == http.StatusNotFound || status == http.StatusMethodNotAllowed
}

// IsRedirect reports whether a status sends a GET elsewhere.
func IsRedirect(status int) bool {
	return status >= 301 && status <= 303 || status == 307 || status == 308
}
