package spectest

import (
	"encoding/json"
	"regexp"
	"strings"

	"pgregory.net/rapid"
)

// Style is a way of writing a document. The zero value is minified JSON.
type Style struct {
	YAML           bool
	Indent         string // one level; in JSON, "" puts all on one line
	CRLF           bool
	NoFinalNewline bool

	// These apply to YAML only.
	Quote      string // around a string that needs it: ' or "
	QuoteAll   bool   // also around the values that do not
	BareCodes  bool   // 202: and not "202":
	FlushLists bool   // a list's dashes stand beneath its key
	Comments   bool
	FlowDepth  int // collections from this depth on are in brackets; 0 for none
}

// Styles generates YAML and JSON styles.
func Styles() *rapid.Generator[Style] {
	return rapid.Custom(func(t *rapid.T) Style {
		draw := func(label string) bool { return rapid.Bool().Draw(t, label) }
		style := Style{YAML: !draw("JSON"), CRLF: draw("CRLF"), NoFinalNewline: draw("no final newline")}
		if !style.YAML {
			style.Indent = rapid.SampledFrom([]string{"  ", "    ", "\t", ""}).Draw(t, "indent")
			return style
		}
		style.Indent = rapid.SampledFrom([]string{"  ", "    "}).Draw(t, "indent")
		style.Quote = rapid.SampledFrom([]string{`"`, `'`}).Draw(t, "quote")
		style.QuoteAll, style.BareCodes = draw("quote all"), draw("bare codes")
		style.FlushLists, style.Comments = draw("flush lists"), draw("comments")
		if draw("flow") {
			style.FlowDepth = rapid.IntRange(1, 7).Draw(t, "flow depth")
		}
		return style
	})
}

// Extension returns the file extension that goes with the style.
func (s Style) Extension() string {
	if s.YAML {
		return ".yaml"
	}
	return ".json"
}

// Render writes a mapping as a whole file.
func (s Style) Render(root Value) []byte {
	var out string
	if s.YAML && len(root.Children) > 0 {
		out = s.block(root, "", 0)
	} else {
		out = s.json(root, "\n") + "\n"
	}
	// A block text at the end would lose its last line break.
	if s.NoFinalNewline && !strings.Contains(out, ": |\n") {
		out = strings.TrimSuffix(out, "\n")
	}
	if s.CRLF {
		out = strings.ReplaceAll(out, "\n", "\r\n")
	}
	return []byte(out)
}

func doubleQuoted(text string) string {
	quoted, _ := json.Marshal(text) // a string always has an encoding
	return string(quoted)
}

func bracketed(v Value, inside string) string {
	if v.Kind == List {
		return "[" + inside + "]"
	}
	return "{" + inside + "}"
}

func (s Style) json(v Value, lineStart string) string {
	switch {
	case v.Kind == Literal:
		return v.Text
	case v.Kind == String:
		return doubleQuoted(v.Text)
	case len(v.Children) == 0:
		return bracketed(v, "")
	}
	colon := ": "
	if s.Indent == "" {
		colon, lineStart = ":", ""
	}
	inner := lineStart + s.Indent
	parts := make([]string, len(v.Children))
	for i, child := range v.Children {
		if parts[i] = s.json(child, inner); v.Kind == Mapping {
			parts[i] = doubleQuoted(child.Key) + colon + parts[i]
		}
	}
	return bracketed(v, inner+strings.Join(parts, ","+inner)+lineStart)
}

func (s Style) isInline(v Value, depth int) bool {
	return len(v.Children) == 0 || s.FlowDepth > 0 && depth >= s.FlowDepth
}

// block writes the lines of a collection that is not empty.
func (s Style) block(v Value, indent string, depth int) string {
	var out strings.Builder
	for i, child := range v.Children {
		comment := ""
		if s.Comments && (i+depth)%3 == 0 {
			comment = " # note: {kept}"
		}
		if s.Comments && i > 0 && (i+depth)%4 == 0 {
			out.WriteString("\n" + indent + "# On the next one.\n")
		}
		head, inner := indent+"-", indent+"  "
		if v.Kind == Mapping {
			head, inner = indent+s.key(child.Key, false)+":", indent+s.Indent
		}
		switch {
		case strings.HasSuffix(child.Text, "\n") && !s.QuoteAll:
			out.WriteString(head + " |\n")
			for line := range strings.Lines(child.Text) {
				out.WriteString(inner + line)
			}
		case s.isInline(child, depth+1):
			out.WriteString(head + " " + s.flow(child, false) + comment + "\n")
		case v.Kind == List:
			out.WriteString(head + " " + strings.TrimPrefix(s.block(child, inner, depth+1), inner))
		case child.Kind == List && s.FlushLists:
			out.WriteString(head + comment + "\n" + s.block(child, indent, depth+1))
		default:
			out.WriteString(head + comment + "\n" + s.block(child, inner, depth+1))
		}
	}
	return out.String()
}

func (s Style) flow(v Value, inBrackets bool) string {
	switch {
	case v.Kind == Literal:
		return v.Text
	case v.isScalar() && s.QuoteAll:
		return s.quoted(v.Text)
	case v.isScalar():
		return s.scalar(v.Text, inBrackets)
	}
	parts := make([]string, len(v.Children))
	for i, child := range v.Children {
		if parts[i] = s.flow(child, true); v.Kind == Mapping {
			parts[i] = s.key(child.Key, true) + ": " + parts[i]
		}
	}
	return bracketed(v, strings.Join(parts, ", "))
}

func (s Style) key(name string, inBrackets bool) string {
	if s.BareCodes && strings.Trim(name, "0123456789") == "" {
		return name
	}
	return s.scalar(name, inBrackets)
}

var plainScalar = regexp.MustCompile(`^[\pL/$](:?[\pL\d/{}. -])*$`)

func (s Style) scalar(text string, inBrackets bool) string {
	if plainScalar.MatchString(text) && text != "true" && !strings.Contains(text, ": ") && (!inBrackets || !strings.ContainsAny(text, "{}:")) {
		return text
	}
	return s.quoted(text)
}

func (s Style) quoted(text string) string {
	if s.Quote == "'" && !strings.Contains(text, "\n") {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return doubleQuoted(text)
}
