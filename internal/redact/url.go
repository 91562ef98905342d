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
			parameters[i] = r.parameter(parameter, isPlainParameter)
		}
		query = "?" + strings.Join(parameters, "&")
	}
	return scheme + user + host + r.Text(path) + query
}

// LearnQuery notes the secrets in a query that the user gave. A person may choose
// any word as a secret, so this hides more than URL would by itself.
func (r *Redactor) LearnQuery(query string) {
	for parameter := range strings.SplitSeq(query, "&") {
		r.parameter(parameter, IsPublicParameter)
	}
}

// parameter redacts one name=value of a query.
func (r *Redactor) parameter(parameter string, isPublic func(parameter string) bool) string {
	name, value, _ := strings.Cut(parameter, "=")
	switch {
	case IsPublicParameter(parameter), isPublic(parameter) && r.placeholders[value] == "":
		return r.replaceEchoes(parameter)
	case strings.Trim(value, "=") == "":
		return r.hideEscaped(parameter) // a bare token, perhaps with padding
	case namesSecretParameter(name) && !isWord(value): // sortKey=name is no credential
		r.isName[value] = false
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
