package redact

import (
	"regexp"
	"strings"
	"sync"
)

// inURL finds a URL's user, or a query parameter, in free text.
var inURL = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`://([^/?#\s"]+)@|[?&][\w.%\[\]$-]+=[^&#\s"'<>]+`)
})

// Text hides the credentials in free text.
func (r *Redactor) Text(text string) string {
	if !strings.ContainsAny(text, `=@">:`) {
		return r.replaceEchoes(text)
	}
	// The first pass only learns new secrets. Its result is dropped, because it may
	// have replaced just a part of a longer secret that is already known.
	r.replaceMarked(text)
	return r.replaceMarked(r.replaceEchoes(text))
}

// replaceMarked hides the values that the text around them marks as secrets.
func (r *Redactor) replaceMarked(text string) string {
	text = inURL().ReplaceAllStringFunc(text, func(match string) string {
		parts := inURL().FindStringSubmatch(match)
		if parts[1] == "" {
			return match[:1] + r.parameter(match[1:])
		}
		user, password, hasPassword := strings.Cut(parts[1], ":")
		if user = r.hideEscaped(user); hasPassword {
			user += ":" + r.hideEscaped(password)
		}
		return "://" + user + "@"
	})
	return r.replaceAssigned(text)
}

// label finds a name before a value in a form, a connection string, XML, a
// multipart body, YAML, or JSON whose quotes a shell has changed or removed.
var label = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([\w.-]+)(=|>|"\r?\n\r?\n|["']\s*:)|(?m:^|[{,])[ \t]*([\w.-]+)(:)`)
})

// replaceAssigned hides the value after each name of a secret.
func (r *Redactor) replaceAssigned(text string) string {
	var out strings.Builder
	done := 0
	for _, match := range label().FindAllStringSubmatchIndex(text, -1) {
		name := match[2:]
		if name[0] < 0 {
			name = match[6:]
		}
		isClosingTag := strings.HasSuffix(text[:name[0]], "</")
		if name[0] < done || isClosingTag || !NamesSecret(text[name[0]:name[1]]) {
			continue
		}
		if from, to := valueAt(text, match[1]); from < to {
			out.WriteString(text[done:from])
			out.WriteString(r.hideEscaped(text[from:to]))
			done = to
		}
	}
	return out.String() + text[done:]
}

// valueAt returns the bounds of the value that follows a label, without its quotes.
func valueAt(text string, labelEnd int) (from, to int) {
	from, stops := labelEnd, "&; \t\r\n\"'<>"
	switch text[labelEnd-1] {
	case ':':
		from, stops = len(text)-len(strings.TrimLeft(text[from:], " \t")), ",{}\r\n"
	case '>':
		stops = "<"
	case '\n':
		stops = "\r\n"
	}
	if rest := text[from:]; strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "'") {
		from, stops = from+1, rest[:1]
	}
	for to = from; to < len(text) && strings.IndexByte(stops, text[to]) < 0; to++ {
		if text[to] == '\\' && to+1 < len(text) {
			to++
		}
	}
	return from, from + len(strings.TrimRight(text[from:to], " \t\r\n"))
}
