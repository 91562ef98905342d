package probe

import (
	"encoding/base64"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/lro"
)

// longestPathWord is the length up to which a value that is also in the
// request's path is taken for a name, as with "X-Project: shop" and /shop/orders.
const longestPathWord = 15

// redactor takes credentials out of URLs, headers, bodies and messages. Equal
// values stay equal and the convention's own words stay, so that the rules
// reach the verdicts that they would on the real traffic.
type redactor struct {
	*secrets
	convention *lro.Convention
	vocabulary []string
}

func newRedactor(request *Request, convention *lro.Convention) *redactor {
	r := &redactor{convention: convention}
	r.vocabulary = append(wordsOf(convention.Operation), lro.Segment, "replace", "remove", "path", "value") // the last four are JSON Patch's
	r.secrets = newSecrets(func(value string) bool {
		return len(value) <= longestPathWord && strings.Contains(request.URL.Path, value) ||
			slices.ContainsFunc(r.vocabulary, func(word string) bool { return strings.Contains(word, value) })
	})
	// The request's secrets are known before anything is sent, shown or recorded.
	r.hideUser(request.user)
	for _, name := range slices.Sorted(maps.Keys(request.Header)) {
		for _, value := range request.Header[name] {
			r.requestHeader(name, value)
		}
	}
	r.url(request.URL.String())
	r.body(request.Body)
	return r
}

func wordsOf(field lro.Field) []string {
	words := append([]string{field.Name}, field.Enum...)
	for _, nested := range field.Fields {
		words = append(words, wordsOf(nested)...)
	}
	return words
}

func (r *redactor) hideUser(user *url.Userinfo) {
	password, _ := user.Password()
	r.hide(user.Username())
	r.hide(password)
}

func (r *redactor) requestHeader(name, value string) string {
	if isOpen(name, []string{value}) {
		return value
	}
	return r.credential(name, value)
}

func (r *redactor) responseHeader(name, value string) string {
	switch _, isNumber := seconds(value); {
	case name == "Date", name == "Content-Length", name == "Retry-After" && (isNumber || strings.HasSuffix(value, " GMT")):
		return value
	case name == "Set-Cookie":
		cookie, _, _ := strings.Cut(value, ";") // its attributes are no secret, and need not be looked for
		return r.credential(name, cookie)
	case namesSecret(name):
		return r.credential(name, value)
	case name == "Location", strings.EqualFold(name, r.convention.PollingHeader.Name):
		return r.url(value)
	}
	return r.text(value)
}

// credential hides a header's value, and the parts of it that a server may echo
// alone: the token after a scheme, a Basic user and password, each cookie.
func (r *redactor) credential(name, value string) string {
	placeholder := r.hide(value)
	if scheme, token, ok := strings.Cut(value, " "); ok && (namesSecret(name) || strings.EqualFold(scheme, "Bearer")) {
		r.hide(strings.TrimSpace(token))
		if pair, err := base64.StdEncoding.DecodeString(token); err == nil && strings.EqualFold(scheme, "Basic") {
			user, password, _ := strings.Cut(string(pair), ":")
			r.hideUser(url.UserPassword(user, password))
		}
	}
	for part := range strings.FieldsFuncSeq(value, func(c rune) bool { return c == ';' || c == ',' }) {
		if _, assigned, ok := strings.Cut(part, "="); ok && strings.Trim(assigned, "=") != "" {
			r.hideEscaped(strings.Trim(assigned, `" `))
		}
	}
	return placeholder
}

// hideEscaped hides a percent-encoded value, so that each spelling of it gets
// one placeholder.
func (r *redactor) hideEscaped(value string) string {
	plain, err := url.QueryUnescape(value)
	if err != nil {
		return r.hide(value)
	}
	placeholder := r.hide(plain)
	r.lookFor(value, placeholder)
	r.lookFor(strings.ReplaceAll(plain, " ", "+"), placeholder) // a plus sign may have been meant as one
	return placeholder
}

// urlParts splits a reference as RFC 3986 does. Unlike url.Parse it keeps the
// spelling, and takes a malformed one too.
var urlParts = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(?:((?:[^:/?#]+:)?//)(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?`)
})

// url hides a URL's user and query values, and echoes in its path. It drops the fragment.
func (r *redactor) url(address string) string {
	parts := urlParts().FindStringSubmatch(address)
	scheme, user, host, path, query := parts[1], parts[2], parts[3], parts[4], parts[5]
	if user != "" {
		user = strings.TrimPrefix(r.replaceMarked("://"+user+"@"), "://")
	}
	if query != "" {
		parameters := strings.Split(query, "&")
		for i, parameter := range parameters {
			if name, value, ok := strings.Cut(parameter, "="); ok && strings.Trim(parameter[len(name):], "=") != "" {
				hidden := r.hideEscaped(value)
				parameters[i] = r.replaceEchoes(name) + "=" + hidden
			} else {
				parameters[i] = r.hideEscaped(parameter) // a bare token, perhaps with padding
			}
		}
		query = "?" + strings.Join(parameters, "&")
	}
	return scheme + user + host + r.text(path) + query
}
