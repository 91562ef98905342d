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
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/traffic"
)

// Learn notes the secrets in an exchange. Call it on every exchange before
// anything is redacted, since an echo may come before its source.
func (r *Redactor) Learn(e *traffic.Exchange) {
	if e.Method != http.MethodGet {
		for segment := range strings.FieldsFuncSeq(e.URL.Path, func(c rune) bool { return c == '/' || c == ':' }) {
			if len(segment) <= longestSegment {
				r.noteName(segment)
			}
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
		d.Message, d.Help = r.message(d.Message), r.message(d.Help)
		d.Path, d.Endpoint, d.Clause = r.Text(d.Path), r.Text(d.Endpoint), r.replaceEchoes(d.Clause)
		for j, note := range d.Related {
			d.Related[j].Message = r.message(note.Message)
		}
		for j, step := range d.Timeline {
			d.Timeline[j].Text = r.message(step.Text)
		}
	}
	for _, operations := range [][]lint.Operation{result.Operations, result.NotStarted} {
		for i, operation := range operations {
			operations[i].Path, operations[i].State = r.Text(operation.Path), r.Text(operation.State)
		}
	}
	if result.Test != nil {
		for i, left := range result.Test.Left {
			result.Test.Left[i] = r.message(left)
		}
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

// RequestHeader returns a request's headers with all hidden that could be credentials.
func (r *Redactor) RequestHeader(header http.Header) http.Header {
	return mapHeader(header, func(name, value string) string {
		if IsPublicHeader(name, value) {
			return value
		}
		if isInPollingURL(name, value) {
			return r.Text(value)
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
		case r.isConventionNumber(name, value), isTimestamp(value):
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
	if NamesSecret(name) {
		r.noteCredential(value)
	}
	placeholder := r.hide(value)
	if scheme, token, ok := strings.Cut(value, " "); ok && (NamesSecret(name) || strings.EqualFold(scheme, "Bearer")) {
		r.hideCredential(strings.TrimSpace(token))
		if pair, err := base64.StdEncoding.DecodeString(token); err == nil && strings.EqualFold(scheme, "Basic") {
			user, password, _ := strings.Cut(string(pair), ":")
			r.hide(user)
			r.hideCredential(password)
		}
	}
	for part := range strings.FieldsFuncSeq(value, func(c rune) bool { return c == ';' || c == ',' }) {
		if _, assigned, ok := strings.Cut(part, "="); ok && strings.Trim(assigned, "=") != "" {
			assigned = strings.Trim(assigned, `" `)
			r.noteCredential(assigned)
			r.hideEscaped(assigned)
		}
	}
	return placeholder
}
