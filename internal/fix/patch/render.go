package patch

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lrolint/internal/tree"
)

// layout says how the members of a collection in brackets are set out.
type layout struct {
	isSpread bool // a line each
	indent   string
}

func (s style) comma(at layout) string {
	switch {
	case at.isSpread:
		return "," + s.lineBreak + at.indent
	case strings.HasSuffix(s.colon, " "):
		return ", "
	}
	return ","
}

// flow writes a value in brackets, on a line that has the layout's indentation.
func (s style) flow(v *Value, at layout) string {
	if v.tag != "" {
		return v.tag + " " + s.flow(&Value{kind: v.kind, text: v.text, members: v.members}, at)
	}
	if v.isScalar() {
		return s.scalar(v, true)
	}
	opener, closer := "{", "}"
	if v.kind == tree.Array {
		opener, closer = "[", "]"
	}
	if !at.isSpread || len(v.members) == 0 || s.shortLists && v.isListOfScalars() {
		return opener + s.flowMembers(v, v.members, layout{}) + closer
	}
	inner := layout{isSpread: true, indent: at.indent + s.step}
	return opener + s.lineBreak + inner.indent + s.flowMembers(v, v.members, inner) + s.lineBreak + at.indent + closer
}

func (s style) flowMembers(of *Value, members []member, at layout) string {
	texts := make([]string, len(members))
	for i, m := range members {
		if texts[i] = s.flow(m.value, at); of.kind == tree.Object {
			texts[i] = s.key(m.name, true) + s.colon + texts[i]
		}
	}
	return strings.Join(texts, s.comma(at))
}

// blockMember writes an entry or an item whose first line is already indented.
func (s style) blockMember(of *Value, m member, indent string) string {
	if of.kind == tree.Object {
		return s.key(m.name, false) + ":" + s.blockValue(m.value, indent)
	}
	if short, ok := s.oneLine(m.value); ok {
		return s.dash + short
	}
	return s.dash + s.blockMembers(m.value, indent+strings.Repeat(" ", len(s.dash)))
}

// blockValue writes what follows the colon of a key at an indentation.
func (s style) blockValue(v *Value, indent string) string {
	if short, ok := s.oneLine(v); ok {
		return " " + short
	}
	inner := indent + s.step
	if v.kind == tree.Array {
		inner = indent + s.dashShift
	}
	return s.lineBreak + inner + s.blockMembers(v, inner)
}

func (s style) blockMembers(v *Value, indent string) string {
	texts := make([]string, len(v.members))
	for i, m := range v.members {
		texts[i] = s.blockMember(v, m, indent)
	}
	return strings.Join(texts, s.lineBreak+indent)
}

func (s style) oneLine(v *Value) (string, bool) {
	switch {
	case v.isScalar():
		return strings.TrimPrefix(v.tag+" "+s.scalar(v, false), " "), true
	case len(v.members) == 0, v.tag != "", s.shortLists && v.isListOfScalars():
		return s.flow(v, layout{}), true
	}
	return "", false
}

func (s style) key(name string, inFlow bool) string {
	wantsQuotes := s.quotedKeys || s.quotedPaths && strings.HasPrefix(name, "/")
	if isStatusCode(name) && s.bareNumbers || !wantsQuotes && isPlain(name, inFlow) {
		return name
	}
	return s.quoted(name)
}

func (s style) scalar(v *Value, inFlow bool) string {
	switch {
	case v.kind == tree.Null:
		return "null"
	case v.kind == tree.Boolean:
		return strings.ToLower(v.text)
	case v.isBare && !s.isJSON:
	case v.kind == tree.String && (s.quotedValues || !isPlain(v.text, inFlow)), s.isJSON && !json.Valid([]byte(v.text)):
		return s.quoted(v.text)
	}
	return v.text
}

func (s style) quoted(text string) string {
	if s.quote == "'" && isPrintable(text) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	var escaped strings.Builder
	for _, r := range strings.TrimSuffix(quoted.String(), "\n") {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF { // JSON allows these as they are, but YAML does not
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func isPrintable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

// otherTypes are the words that YAML 1.1 or 1.2 does not read as strings.
var otherTypes = []string{"true", "false", "null", "yes", "no", "on", "off", "y", "n"}

// isPlain reports whether every YAML parser reads text, unquoted, as that string.
func isPlain(text string, inFlow bool) bool {
	startsWell := strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune("/$_", r) }) == 0
	return startsWell && isPrintable(text) && !slices.Contains(otherTypes, strings.ToLower(text)) &&
		!strings.Contains(text+" ", ": ") && !strings.Contains(text, " #") && !strings.HasSuffix(text, " ") &&
		(!inFlow || !strings.ContainsAny(text, ",:?[]{}"))
}
