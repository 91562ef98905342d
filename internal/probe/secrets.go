package probe

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/lro"
)

const (
	placeholderPrefix = "REDACTED-"

	// A shorter value is hidden where it stands, but its echoes cannot be told
	// from ordinary text.
	shortestEcho = 4
	// A shorter value is an echo only as a word of its own.
	shortestInWord = 8
)

// secrets gives each secret value one placeholder, and finds the value again
// in any text. Placeholders are numbered, since a digest would let a reader
// test guesses.
type secrets struct {
	isPublic     func(value string) bool // such a value is not looked for
	placeholders map[string]string       // by value
	echoes       map[string]string       // the placeholder for each spelling of a value
	lengths      map[string][]int        // of the spellings that start with these bytes, ascending
}

func newSecrets(isPublic func(value string) bool) *secrets {
	return &secrets{isPublic: isPublic, placeholders: map[string]string{}, echoes: map[string]string{}, lengths: map[string][]int{}}
}

// hide returns a value's placeholder, and looks for the value from now on.
func (s *secrets) hide(value string) string {
	if placeholder, known := s.placeholders[value]; known || value == "" {
		return placeholder
	}
	placeholder := placeholderPrefix + strconv.Itoa(len(s.placeholders)+1)
	s.placeholders[value] = placeholder
	if len(value) < shortestEcho || s.isPublic(value) {
		return placeholder
	}
	unquote := func(quoted string) string { return quoted[1 : len(quoted)-1] }
	inJSON := unquote(jsonString(value))
	safeInHTML, _ := json.Marshal(value) // a string always encodes
	for _, spelling := range []string{
		value, url.QueryEscape(value), url.PathEscape(value), (&url.URL{Path: value}).EscapedPath(), html.EscapeString(value),
		inJSON, strings.ReplaceAll(inJSON, "/", `\/`), unquote(string(safeInHTML)),
		base64.RawStdEncoding.EncodeToString([]byte(value)), base64.RawURLEncoding.EncodeToString([]byte(value)),
	} {
		s.lookFor(spelling, placeholder)
	}
	return placeholder
}

func (s *secrets) lookFor(spelling, placeholder string) {
	if _, known := s.echoes[spelling]; known || len(spelling) < shortestEcho || s.isPublic(spelling) {
		return
	}
	s.echoes[spelling] = placeholder
	start := spelling[:shortestEcho]
	if at, known := slices.BinarySearch(s.lengths[start], len(spelling)); !known {
		s.lengths[start] = slices.Insert(s.lengths[start], at, len(spelling))
	}
}

// replaceEchoes puts placeholders for the known values in a text, the longest
// first. Its cost does not grow with the number of values.
func (s *secrets) replaceEchoes(text string) string {
	var out strings.Builder
	done := 0 // the text before this is written or hidden
	for at := 0; at+shortestEcho <= len(text); at++ {
		// An echo that starts inside another one may reach beyond it.
		if end := s.echoAt(text, at); end > done {
			out.WriteString(text[done:max(at, done)])
			out.WriteString(s.echoes[text[at:end]])
			done = end
		}
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}

// echoAt returns the end of the longest echo that starts at an offset, or 0.
func (s *secrets) echoAt(text string, at int) int {
	for _, length := range slices.Backward(s.lengths[text[at:at+shortestEcho]]) {
		end := at + length
		if end > len(text) || s.echoes[text[at:end]] == "" {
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

// namesSecret reports whether a field or a header is named like a secret.
func namesSecret(name string) bool {
	word := lro.Normalize(name)
	within := []string{
		"password", "passwd", "passphrase", "passcode", "secret", "token", "credential", "authorization", "cookie", "signature",
		"apikey", "accesskey", "privatekey", "connectionstring", "sessionid",
	}
	atEnd := []string{"key", "keys", "pwd", "auth", "jwt", "session", "assertion"}
	return slices.ContainsFunc(within, func(part string) bool { return strings.Contains(word, part) }) ||
		slices.ContainsFunc(atEnd, func(part string) bool { return strings.HasSuffix(word, part) }) ||
		slices.Contains([]string{"pass", "pin", "otp", "sig", "bearer"}, word)
}
