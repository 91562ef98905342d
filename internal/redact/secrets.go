package redact

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

const (
	placeholderPrefix = "REDACTED-"

	// A shorter value is hidden where it stands, but its echoes cannot be told
	// from ordinary text.
	shortestEcho = 4
	// A shorter value is an echo only as a word of its own.
	shortestInWord = 8
	// A longer path segment could be a token.
	longestSegment = 15
)

// Redactor gives each secret value one placeholder, and finds the value again in
// any text. Placeholders are numbered, because a digest would let a reader test
// guesses. A Redactor is not safe for concurrent use.
type Redactor struct {
	placeholders map[string]string // by value
	echoes       map[string]string // the placeholder for each spelling of a value
	lengths      map[string][]int  // for a spelling's first bytes, the lengths of all that start so, ascending

	// isName is true for the field names and path segments of the API. Such a name
	// stays readable even if it was also sent as a value, as in "X-Fields: quantity".
	// It is false for a value that is known to be a credential.
	isName map[string]bool
	// vocabulary holds the words that the rules read. No echo is looked for in
	// them, so that a saved recording gets the verdicts of the live run.
	vocabulary []string
}

// New returns a Redactor that knows no secret yet. It is given the convention's words.
func New(vocabulary ...string) *Redactor {
	return &Redactor{
		placeholders: map[string]string{}, echoes: map[string]string{}, lengths: map[string][]int{}, isName: map[string]bool{},
		vocabulary: append([]string{"Content-Length", "Retry-After", "replace", "remove", "path", "value"}, vocabulary...), // the last four are JSON Patch's
	}
}

func (r *Redactor) noteName(name string) {
	if _, known := r.isName[name]; !known {
		r.isName[name] = true
	}
}

func (r *Redactor) noteCredential(value string) { r.isName[value] = false }

// hideCredential is hide for a value that must not show even where it looks like a name.
func (r *Redactor) hideCredential(value string) string {
	r.noteCredential(value)
	return r.hide(value)
}

// isConventionNumber reports whether a header or a field is one of the
// convention's and holds a number, which matches a secret only by chance.
func (r *Redactor) isConventionNumber(name, value string) bool {
	_, err := strconv.ParseFloat(value, 64)
	return err == nil && name != "" && slices.ContainsFunc(r.vocabulary, func(word string) bool { return strings.EqualFold(word, name) })
}

// hide returns a value's placeholder, and looks for the value from now on.
func (r *Redactor) hide(value string) string {
	if placeholder, known := r.placeholders[value]; known || value == "" {
		return placeholder
	}
	placeholder := placeholderPrefix + strconv.Itoa(len(r.placeholders)+1)
	r.placeholders[value] = placeholder
	if len(value) >= shortestEcho {
		for _, spelling := range spellings(value) {
			r.lookFor(spelling, placeholder)
		}
	}
	return placeholder
}

// spellings returns the ways in which a server, or a finding, may write a value.
func spellings(value string) []string {
	unquote := func(quoted string) string { return quoted[1 : len(quoted)-1] }
	inJSON := unquote(jsonString(value))
	safeInHTML, _ := json.Marshal(value) // a string always encodes
	return []string{
		value, url.QueryEscape(value), url.PathEscape(value), (&url.URL{Path: value}).EscapedPath(), html.EscapeString(value),
		inJSON, strings.ReplaceAll(inJSON, "/", `\/`), unquote(string(safeInHTML)), unquote(strconv.Quote(value)),
		base64.RawStdEncoding.EncodeToString([]byte(value)), base64.RawURLEncoding.EncodeToString([]byte(value)),
	}
}

func (r *Redactor) lookFor(spelling, placeholder string) {
	if _, known := r.echoes[spelling]; known || len(spelling) < shortestEcho {
		return
	}
	if slices.ContainsFunc(r.vocabulary, func(word string) bool { return strings.Contains(word, spelling) }) {
		return
	}
	r.echoes[spelling] = placeholder
	start := spelling[:shortestEcho]
	if at, known := slices.BinarySearch(r.lengths[start], len(spelling)); !known {
		r.lengths[start] = slices.Insert(r.lengths[start], at, len(spelling))
	}
}

// replaceEchoes puts placeholders for the known values in a text, the longest
// first. Its cost does not grow with the number of values.
func (r *Redactor) replaceEchoes(text string) string {
	var out strings.Builder
	done := 0 // the text before this is written or hidden
	for at := 0; at+shortestEcho <= len(text); at++ {
		// An echo that starts inside another one may reach beyond it.
		if end := r.echoAt(text, at); end > done {
			out.WriteString(text[done:max(at, done)])
			out.WriteString(r.echoes[text[at:end]])
			done = end
		}
	}
	return out.String() + text[done:]
}

// replaceCutEcho hides the start of a known value at the very end of a text.
func (r *Redactor) replaceCutEcho(text string) string {
	known := slices.Sorted(maps.Keys(r.echoes))
	for at := 0; at+shortestEcho <= len(text); at++ {
		if i, _ := slices.BinarySearch(known, text[at:]); i < len(known) && strings.HasPrefix(known[i], text[at:]) {
			return text[:at] + r.echoes[known[i]]
		}
	}
	return text
}

// echoAt returns the end of the longest echo that starts at an offset, or 0.
func (r *Redactor) echoAt(text string, at int) int {
	for _, length := range slices.Backward(r.lengths[text[at:at+shortestEcho]]) {
		end := at + length
		if end > len(text) || r.echoes[text[at:end]] == "" || r.isName[text[at:end]] {
			continue
		}
		followsEscape := at >= 3 && text[at-3] == '%'
		if length >= shortestInWord || (followsEscape || !isWordByte(text, at-1)) && !isWordByte(text, end) {
			return end
		}
	}
	return 0
}

func isWordByte(text string, at int) bool {
	if at < 0 || at >= len(text) {
		return false
	}
	c := text[at]
	return '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
