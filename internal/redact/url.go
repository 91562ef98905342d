package redact

import (
	"net/url"
	"regexp"
	"strings"
	"sync"
)

// urlParts splits a reference as RFC 3986 does. Unlike url.Parse, it keeps the
// spelling and accepts a malformed reference.
var urlParts = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(?:((?:[^:/?#]+:)?//)(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?`)
})

// URL hides a URL's user, the secrets in its query, and echoes in its path. It
// drops the fragment. The rest keeps its spelling, so that it can be pasted.
func (r *Redactor) URL(address string) string {
	parts := urlParts().FindStringSubmatch(address)
	scheme, user, host, path, query := parts[1], parts[2], parts[3], parts[4], parts[5]
	if user != "" {
		user = strings.TrimPrefix(r.replaceMarked("://"+user+"@"), "://")
	}
	if query != "" {
		parameters := strings.Split(query, "&")
		for i, parameter := range parameters {
			parameters[i] = r.parameter(parameter)
		}
		query = "?" + strings.Join(parameters, "&")
	}
	return scheme + user + host + r.Text(path) + query
}

// parameter redacts one name=value of a query.
func (r *Redactor) parameter(parameter string) string {
	name, value, _ := strings.Cut(parameter, "=")
	switch {
	case IsPublicParameter(parameter), isOneOf(name, operationIDs):
		return r.replaceEchoes(parameter)
	case strings.Trim(value, "=") == "":
		return r.hideEscaped(parameter) // a bare token, perhaps with padding
	case namesSecretParameter(name):
		r.noteCredential(value)
	}
	hidden := r.hideEscaped(value)
	return r.replaceEchoes(name) + "=" + hidden
}

// hideEscaped hides a percent-encoded value, with one placeholder for all of
// its spellings. It leaves a placeholder as it is.
func (r *Redactor) hideEscaped(value string) string {
	if strings.HasPrefix(value, placeholderPrefix) {
		return value
	}
	plain, err := url.QueryUnescape(value)
	if err != nil {
		return r.hide(value)
	}
	placeholder := r.hide(plain)
	r.lookFor(value, placeholder)
	r.lookFor(strings.ReplaceAll(plain, " ", "+"), placeholder) // the server may take a plus sign literally
	return placeholder
}
