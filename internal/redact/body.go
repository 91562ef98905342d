package redact

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// Body returns a body for a recording. JSON keeps its layout. Anything else is
// left out, because its secrets cannot be found reliably.
func (r *Redactor) Body(body []byte) string {
	switch {
	case len(bytes.TrimSpace(body)) == 0:
		return string(body)
	case !json.Valid(body):
		r.Text(string(body)) // to learn the secrets that it marks
		return fmt.Sprintf("REDACTED: %d bytes that are not JSON", len(body))
	}
	var out strings.Builder
	done := 0
	for _, found := range scalarsOf(body) {
		if hidden := r.scalar(found); hidden != found.text {
			out.Write(body[done:found.start])
			out.WriteString(jsonString(hidden))
			done = found.end
		}
	}
	out.Write(body[done:])
	return out.String()
}

// Excerpt returns a body on one line, for a message.
func (r *Redactor) Excerpt(body []byte) string {
	text := r.Body(body)
	if !json.Valid(body) {
		text = r.Text(string(body))
	}
	return strings.Join(strings.Fields(text), " ")
}

func (r *Redactor) scalar(found scalar) string {
	switch {
	case found.isKey:
		if isWord(found.text) {
			r.noteName(found.text)
		}
	case found.isSecret:
		return r.hide(found.text)
	case found.isNumber && isShortNumber(found.text), isTimestamp(found.text):
		return found.text
	case strings.HasPrefix(found.text, "{") && json.Valid([]byte(found.text)):
		return r.Body([]byte(found.text)) // an echo of a body, or a nested document
	}
	return r.Text(found.text)
}

// A short number or a timestamp that matches a secret does so by chance, so
// neither is taken for an echo.

func isShortNumber(text string) bool {
	return len(text) < shortestInWord && strings.Trim(text, "-.0123456789") == ""
}

func isTimestamp(text string) bool {
	_, errRFC3339 := time.Parse(time.RFC3339, strings.ToUpper(text))
	_, errHTTP := time.Parse(http.TimeFormat, text)
	return errRFC3339 == nil || errHTTP == nil
}

func jsonString(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSpace(quoted.String())
}

// scalar is a key, a string or a number in a JSON text.
type scalar struct {
	start, end                int
	text                      string
	isKey, isNumber, isSecret bool
}

type scalarFinder struct {
	body    []byte
	decoder *json.Decoder
	found   []scalar
}

// scalarsOf returns the scalars of valid JSON, in order.
func scalarsOf(body []byte) []scalar {
	finder := scalarFinder{body: body, decoder: json.NewDecoder(bytes.NewReader(body))}
	finder.decoder.UseNumber()
	finder.value(false)
	return finder.found
}

// value reads one value, and returns its text if it is a string.
func (f *scalarFinder) value(isSecret bool) string {
	rest := bytes.TrimLeft(f.body[f.decoder.InputOffset():], " \t\r\n,:")
	token, _ := f.decoder.Token()
	found := scalar{start: len(f.body) - len(rest), end: int(f.decoder.InputOffset()), isSecret: isSecret}
	switch token := token.(type) {
	case string:
		found.text = token
		f.found = append(f.found, found)
		return token
	case json.Number:
		found.text, found.isNumber = token.String(), true
		f.found = append(f.found, found)
	case json.Delim:
		if token == '{' {
			f.fields(isSecret)
		}
		for f.decoder.More() {
			f.value(isSecret)
		}
		_, _ = f.decoder.Token() // the closing bracket
	}
	return ""
}

// fields reads an object. It also finds a secret whose name is a sibling field,
// as in a JSON Patch or in {"name": "DB_PASSWORD", "value": "…"}.
func (f *scalarFinder) fields(isSecret bool) {
	valueFrom, valueTo, isLabelled := 0, 0, false
	for f.decoder.More() {
		key := f.value(false)
		from := len(f.found)
		f.found[from-1].isKey = true
		text := f.value(isSecret || NamesSecret(key))
		switch strings.ToLower(key) {
		case "value":
			valueFrom, valueTo = from, len(f.found)
		case "name", "key", "path":
			isLabelled = isLabelled || NamesSecret(text)
		}
	}
	for i := valueFrom; isLabelled && i < valueTo; i++ {
		f.found[i].isSecret = true
	}
}
