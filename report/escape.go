package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// logCommands start a command anywhere in a line of a log, on GitHub Actions and
// on Azure Pipelines. Each is followed by "[".
var logCommands = []string{"##", "##vso"}

func isUnsafe(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7F
	}
	return r <= 0x9F || r == 0x2028 || r == 0x2029 || r == 0xFFFE || r == 0xFFFF || r == utf8.RuneError || unicode.Is(unicode.Bidi_Control, r)
}

// Plain makes a user's text safe for one line of a terminal or a CI log.
func Plain(text string) string {
	if strings.ContainsFunc(text, isUnsafe) {
		var escaped strings.Builder
		for _, r := range text {
			if isUnsafe(r) {
				escaped.WriteString(strings.Trim(fmt.Sprintf("%+q", r), "'"))
			} else {
				escaped.WriteRune(r)
			}
		}
		text = escaped.String()
	}
	if strings.Contains(text, "##") {
		for _, command := range logCommands {
			text = strings.ReplaceAll(text, command+"[", command+`\[`)
		}
	}
	return text
}

// Line is Plain for text that starts a line, where "::" starts a command too.
func Line(text string) string {
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = strings.Replace(text, "::", `\::`, 1)
	}
	return Plain(text)
}

// newEncoder escapes more than JSON demands, so that a report is safe to print.
func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(jsonEscaper{w})
	encoder.SetEscapeHTML(false)
	return encoder
}

func encodeJSON[Wire any](w io.Writer, value Wire) error {
	encoder := newEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// jsonEscaper escapes what a terminal or a CI log would act on. It relies on
// json.Encoder to write a whole value in each call.
type jsonEscaper struct{ out io.Writer }

func (e jsonEscaper) Write(text []byte) (int, error) {
	size := len(text)
	if bytes.Contains(text, []byte("##")) {
		for _, command := range logCommands {
			text = bytes.ReplaceAll(text, []byte(command+"["), []byte(command+`\u005b`))
		}
	}
	done := 0
	for at, c := range text {
		if c < 0x7F || !utf8.RuneStart(c) {
			continue
		}
		if r, width := utf8.DecodeRune(text[at:]); isUnsafe(r) {
			if _, err := fmt.Fprintf(e.out, `%s\u%04x`, text[done:at], r); err != nil {
				return 0, err
			}
			done = at + width
		}
	}
	_, err := e.out.Write(text[done:])
	return size, err
}
