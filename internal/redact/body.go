package redact

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/json/jsontext"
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
		if words().MatchString(found.text) {
			r.noteName(found.text)
		}
	case namesCredential(found.secretName):
		return r.hideCredential(found.text)
	case found.secretName != "":
		return r.hide(found.text)
	case found.isNumber && r.isConventionNumber(found.field, found.text), isTimestamp(found.text):
		return found.text
	case strings.HasPrefix(found.text, "{") && json.Valid([]byte(found.text)):
		return r.Body([]byte(found.text)) // an echo of a body, or a nested document
	}
	return r.Text(found.text)
}

// isTimestamp reports whether a text is a time, which matches a secret only by chance.
func isTimestamp(text string) bool {
	_, errRFC3339 := time.Parse(time.RFC3339, strings.ToUpper(text))
	_, errHTTP := time.Parse(http.TimeFormat, text)
	return errRFC3339 == nil || errHTTP == nil
}

func jsonString(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // what is not Unicode becomes U+FFFD
	return string(quoted)
}

// scalar is a key, a string or a number in a JSON text.
type scalar struct {
	start, end      int
	text            string
	field           string // the key that it is the value of
	secretName      string // the name that marks it as a secret, or ""
	isKey, isNumber bool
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
	finder.value("", "")
	return finder.found
}

// value reads one value, and returns its text if it is a string.
func (f *scalarFinder) value(field, secretName string) string {
	rest := bytes.TrimLeft(f.body[f.decoder.InputOffset():], " \t\r\n,:")
	token, _ := f.decoder.Token()
	found := scalar{start: len(f.body) - len(rest), end: int(f.decoder.InputOffset()), field: field, secretName: secretName}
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
			f.fields(secretName)
		}
		for f.decoder.More() {
			f.value(field, secretName)
		}
		_, _ = f.decoder.Token() // the closing bracket
	}
	return ""
}

// fields reads an object. It also finds a secret whose name is a sibling field,
// as in a JSON Patch or in {"name": "DB_PASSWORD", "value": "…"}.
func (f *scalarFinder) fields(secretName string) {
	valueFrom, valueTo, label := 0, 0, ""
	for f.decoder.More() {
		key := f.value("", "")
		from := len(f.found)
		f.found[from-1].isKey = true
		text := f.value(key, cmp.Or(ifSecret(key), secretName))
		switch strings.ToLower(key) {
		case "value":
			valueFrom, valueTo = from, len(f.found)
		case "name", "key", "path":
			label = cmp.Or(label, ifSecret(text))
		}
	}
	for i := valueFrom; label != "" && i < valueTo; i++ {
		f.found[i].secretName = label
	}
}

// ifSecret returns a name if it is that of a secret, and otherwise "".
func ifSecret(name string) string {
	if NamesSecret(name) {
		return name
	}
	return ""
}
