package tree

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/pb33f/go-yaml"
)

// The YAML parser mishandles some valid text. It refuses C1 controls, \/ and escaped
// surrogate pairs, and takes U+0085, U+2028 and U+2029 for line breaks.
//
// Masking replaces each such code point, or the backslash of such an escape, with
// one from a private-use plane before parsing, and restores it in the parsed values.
// One code point stands for one, so lines and columns stay right.
const (
	maskPlane       = 0x100000
	maskedBackslash = string(rune(maskPlane + '\\'))
)

var maskedEscapes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:` + maskedBackslash + `(?:/|u[[:xdigit:]]{4}))+`)
})

// mask returns text that the parser accepts, and whether it needs unmask.
func mask(text []byte) ([]byte, bool) {
	if at := minorVersion(text); at >= 0 {
		text = slices.Clone(text)
		text[at] = '1'
	}
	offsets := offsetsToMask(text)
	if len(offsets) == 0 {
		return text, false
	}
	masked, done := make([]byte, 0, len(text)+3*len(offsets)), 0
	for _, at := range offsets {
		r, size := utf8.DecodeRune(text[at:])
		masked = utf8.AppendRune(append(masked, text[done:at]...), maskPlane+r)
		done = at + size
	}
	return append(masked, text[done:]...), true
}

// minorVersion returns the offset of the 2 in a "%YAML 1.2" directive, or -1. The
// parser accepts only 1.1 there.
func minorVersion(text []byte) int {
	for rest := text; ; {
		if rest = bytes.TrimLeft(rest, " \t\r\n"); len(rest) == 0 || rest[0] != '#' && rest[0] != '%' {
			return -1
		}
		if version, ok := bytes.CutPrefix(rest, []byte("%YAML")); ok {
			if version = bytes.TrimLeft(version, " \t"); bytes.HasPrefix(version, []byte("1.2")) {
				return len(text) - len(version) + len("1.")
			}
		}
		end := bytes.IndexAny(rest, "\r\n")
		if end < 0 {
			return -1
		}
		rest = rest[end:]
	}
}

func offsetsToMask(text []byte) []int {
	var offsets []int
	for _, lead := range []byte{'\\', 0x7F, 0xC2, 0xE2, 0xEF} {
		for at := 0; at < len(text); at++ {
			next := bytes.IndexByte(text[at:], lead)
			if next < 0 {
				break
			}
			if at += next; needsMask(text[at:]) {
				offsets = append(offsets, at)
			}
			if lead == '\\' {
				at++ // the escaped character
			}
		}
	}
	slices.Sort(offsets)
	return offsets
}

func needsMask(text []byte) bool {
	r, _ := utf8.DecodeRune(text)
	if r == '\\' {
		isSurrogate := len(text) >= 6 && text[1] == 'u' && text[2]|0x20 == 'd' && text[3] >= '8'
		return isSurrogate || len(text) >= 2 && text[1] == '/'
	}
	return isMaskedRune(r)
}

func isMaskedRune(r rune) bool {
	return r >= 0x7F && r <= 0x9F || r == 0x2028 || r == 0x2029 || r == 0xFEFF || r == 0xFFFE || r == 0xFFFF
}

func unmask(node *yaml.Node) {
	for _, child := range node.Content {
		unmask(child)
	}
	if strings.IndexByte(node.Value, maskedBackslash[0]) < 0 {
		return
	}
	if node.Style&yaml.DoubleQuotedStyle != 0 {
		node.Value = maskedEscapes().ReplaceAllStringFunc(node.Value, unescape)
	}
	node.Value = strings.Map(func(r rune) rune {
		if r == maskPlane+'\\' || isMaskedRune(r-maskPlane) {
			return r - maskPlane
		}
		return r
	}, node.Value)
}

func unescape(escapes string) string {
	if escapes == maskedBackslash+"/" {
		return "/"
	}
	// The pattern admits only valid escapes.
	_ = json.Unmarshal([]byte(`"`+strings.ReplaceAll(escapes, maskedBackslash, `\`)+`"`), &escapes)
	return escapes
}
