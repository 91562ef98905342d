// Package redact hides credentials in what a live run prints and saves. The
// rules never see its output: they judge the real values.
//
// A [Redactor] hides a value where its place marks it as a secret, such as in a
// request header or under the key "password". From then on it also hides the
// value wherever a server has echoed it. Equal values get equal placeholders,
// so a saved recording can still be checked.
package redact

import (
	"encoding/base64"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/lint"
	"lrolint/internal/traffic"
)

// UserAgent names lrolint in its requests.
const UserAgent = "lrolint"

// Learn notes the secrets in an exchange. Call it on every exchange before
// anything is redacted, since an echo may come before its source.
func (r *Redactor) Learn(e *traffic.Exchange) {
	if e.Method != http.MethodGet {
		for segment := range strings.FieldsFuncSeq(e.URL.Path, func(c rune) bool { return c == '/' || c == ':' }) {
			r.noteName(segment)
		}
	}
	r.RequestHeader(e.Request.Header)
	r.URL(e.URL.String())
	r.Body(e.Request.Body)
	r.ResponseHeader(e.Response.Header)
	r.Body(e.Response.Body)
}

// Result redacts, in place, every text of a result that may quote the traffic.
func (r *Redactor) Result(result *lint.Result) {
	for i := range result.Diagnostics {
		d := &result.Diagnostics[i]
		d.Message, d.Help, d.Path, d.Clause = r.message(d.Message), r.message(d.Help), r.Text(d.Path), r.replaceEchoes(d.Clause)
		for j, note := range d.Related {
			d.Related[j].Message = r.message(note.Message)
		}
		for j, step := range d.Timeline {
			d.Timeline[j].Text = r.message(step.Text)
		}
	}
	for i, operation := range result.Operations {
		result.Operations[i].Path = r.Text(operation.Path)
	}
	for _, failure := range result.Failures {
		failure.Message = r.message(failure.Message)
	}
}

// message is Text for a finding, where "…" may mark a value that was cut short.
func (r *Redactor) message(text string) string {
	parts := strings.Split(text, "…")
	for i, part := range parts[:len(parts)-1] {
		parts[i] = r.replaceCutEcho(part)
	}
	return r.Text(strings.Join(parts, "…"))
}

// IsPublicHeader reports whether a request header only negotiates content or
// names lrolint. Any other one may be a credential.
func IsPublicHeader(name, value string) bool {
	return slices.Contains([]string{"Accept", "Accept-Charset", "Accept-Language", "Content-Language", "Content-Type"}, name) ||
		name == "User-Agent" && value == UserAgent
}

// RequestHeader returns a request's headers with all but the public ones hidden.
func (r *Redactor) RequestHeader(header http.Header) http.Header {
	return mapHeader(header, func(name, value string) string {
		if IsPublicHeader(name, value) {
			return value
		}
		return r.hideHeader(name, value)
	})
}

// ResponseHeader returns a response's headers without their secrets.
func (r *Redactor) ResponseHeader(header http.Header) http.Header {
	return mapHeader(header, func(name, value string) string {
		switch {
		case name == "Set-Cookie":
			cookie, _, _ := strings.Cut(value, ";") // its attributes are no secret
			return r.hideHeader(name, cookie)
		case NamesSecret(name):
			return r.hideHeader(name, value)
		case name == "Content-Length", isShortNumber(value), isTimestamp(value):
			return value
		case strings.HasSuffix(name, "Location"), strings.Contains(value, "?") && !strings.Contains(value, " "):
			return r.URL(value)
		}
		return r.Text(value)
	})
}

// mapHeader goes by name, so that one run's placeholders are numbered like another's.
func mapHeader(header http.Header, redact func(name, value string) string) http.Header {
	redacted := http.Header{}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			redacted[name] = append(redacted[name], redact(name, value))
		}
	}
	return redacted
}

// hideHeader hides a header's value, and the parts of it that a server may echo
// alone: the token after a scheme, a Basic user and password, and each cookie.
func (r *Redactor) hideHeader(name, value string) string {
	placeholder := r.hideNamed(name, value)
	if scheme, token, ok := strings.Cut(value, " "); ok && (NamesSecret(name) || strings.EqualFold(scheme, "Bearer")) {
		r.hideNamed("token", strings.TrimSpace(token))
		if pair, err := base64.StdEncoding.DecodeString(token); err == nil && strings.EqualFold(scheme, "Basic") {
			user, password, _ := strings.Cut(string(pair), ":")
			r.hide(user)
			r.hideNamed("password", password)
		}
	}
	for part := range strings.FieldsFuncSeq(value, func(c rune) bool { return c == ';' || c == ',' }) {
		if _, assigned, ok := strings.Cut(part, "="); ok && strings.Trim(assigned, "=") != "" {
			r.hideEscaped(strings.Trim(assigned, `" `))
		}
	}
	return placeholder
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

// urlParts splits a reference as RFC 3986 does. Unlike url.Parse, it keeps the
// spelling and accepts a malformed reference.
var urlParts = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(?:((?:[^:/?#]+:)?//)(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?`)
})

// URL hides a URL's user and query values, and echoes in its path. It drops the fragment.
func (r *Redactor) URL(address string) string {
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
	return scheme + user + host + r.Text(path) + query
}
