package probe

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// body returns a body for the recording. JSON keeps its layout. Anything else is
// left out: its secrets cannot be found for sure, and no rule looks into it.
func (r *redactor) body(body []byte) string {
	switch {
	case len(bytes.TrimSpace(body)) == 0:
		return string(body)
	case !json.Valid(body):
		r.text(string(body)) // to know an echo of what can be found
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

// excerpt returns a body on one line, for a message.
func (r *redactor) excerpt(body []byte) string {
	text := r.body(body)
	if !json.Valid(body) {
		text = r.text(string(body))
	}
	return strings.Join(strings.Fields(text), " ")
}

func (r *redactor) scalar(found scalar) string {
	if found.isSecret {
		return r.hide(found.text)
	}
	// A secret such as api-version=2026-08-30 must not spoil what the rules read.
	_, err := time.Parse(time.RFC3339, strings.ToUpper(found.text))
	if err == nil || found.isNumber && slices.Contains(r.vocabulary, found.field) {
		return found.text
	}
	if strings.HasPrefix(found.text, "{") && json.Valid([]byte(found.text)) {
		return r.body([]byte(found.text)) // an echo of a body, or a nested document
	}
	return r.text(found.text)
}

func jsonString(text string) string { return string(bytes.TrimSpace(encode(text))) }

// scalar is a key, a string or a number in a JSON text.
type scalar struct {
	start, end         int
	text               string
	field              string // the key that it is the value of
	isNumber, isSecret bool
}

type scalarFinder struct {
	body    []byte
	decoder *json.Decoder
	found   []scalar
}

// scalarsOf takes valid JSON, so no token can fail.
func scalarsOf(body []byte) []scalar {
	finder := scalarFinder{body: body, decoder: json.NewDecoder(bytes.NewReader(body))}
	finder.decoder.UseNumber()
	finder.value("", false)
	return finder.found
}

// value reads one value, and returns its text if it is a string.
func (f *scalarFinder) value(field string, isSecret bool) string {
	rest := bytes.TrimLeft(f.body[f.decoder.InputOffset():], " \t\r\n,:")
	token, _ := f.decoder.Token()
	found := scalar{start: len(f.body) - len(rest), end: int(f.decoder.InputOffset()), field: field, isSecret: isSecret}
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
			f.value(field, isSecret)
		}
		_, _ = f.decoder.Token() // the closing bracket
	}
	return ""
}

// fields also knows a secret whose name stands beside it, as in a JSON Patch or
// in {"name": "DB_PASSWORD", "value": "…"}.
func (f *scalarFinder) fields(isSecret bool) {
	valueFrom, valueTo, isLabelled := 0, 0, false
	for f.decoder.More() {
		key := f.value("", false)
		from := len(f.found)
		text := f.value(key, isSecret || namesSecret(key))
		switch strings.ToLower(key) {
		case "value":
			valueFrom, valueTo = from, len(f.found)
		case "name", "key", "path":
			isLabelled = isLabelled || namesSecret(text)
		}
	}
	for i := valueFrom; isLabelled && i < valueTo; i++ {
		f.found[i].isSecret = f.found[i].field != ""
	}
}
