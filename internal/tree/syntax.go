package tree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

const (
	secondDocument = "a second YAML document starts here; keep one document in each file"
	cutOff         = "syntax error: the file ends in the middle of its JSON; it is cut off, or a bracket is not closed"
	jsonComment    = "syntax error: JSON has no comments; remove this one"
)

// explain turns the YAML parser's error into one that says what to change.
// asJSON is the file's JSONFault.
func explain(file *source.File, err error, asJSON *source.Error) *source.Error {
	cause, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return source.Blame(file.Names, err)
	}
	failure := &source.Error{File: file.Names, Line: min(cause.Mark.Line, file.LineAt(len(file.Text)-1))}
	line := file.Line(failure.Line)
	indent := line[:len(line)-len(bytes.TrimLeft(line, " \t"))]
	conflict := bytes.Index(file.Text, []byte("\n<<<<<<< "))
	control := -1
	if cause.Stage == yaml.ReaderStage {
		control = bytes.IndexFunc(file.Text, isControl)
	}
	// After a colon and a no-break space, the parser reports its error a line later.
	nearby := file.LineStart(failure.Line - 1)
	noBreak := bytes.Index(file.Text[nearby:file.LineStart(failure.Line+1)], []byte(":\u00a0"))
	switch {
	case cause.Message == secondDocument:
		failure.Message = secondDocument
	case strings.Contains(cause.Message, "max depth"):
		failure.Message = "nesting is deeper than the limit of 10,000 levels"
	case conflict >= 0:
		return file.ErrorAt(conflict+1, "syntax error: a merge conflict is not resolved")
	case control >= 0:
		return file.ErrorAt(control, fmt.Sprintf("syntax error: the control character %U is not allowed; remove it", file.Text[control]))
	case asJSON != nil:
		return asJSON
	case bytes.ContainsRune(indent, '\t'):
		failure.Message = "syntax error: this line is indented with a tab; YAML allows only spaces"
	case bytes.HasPrefix(line, []byte("```")):
		failure.Message = "syntax error: this line is Markdown's code fence; remove it"
	case noBreak >= 0:
		return file.ErrorAt(nearby+noBreak, "syntax error: a no-break space (U+00A0) follows this colon; make it a plain space")
	case strings.Contains(cause.Message, "<document start>"):
		failure.Message = "syntax error: the document ends before this text; check the indentation and the brackets above"
	default:
		failure.Message = "syntax error: " + cause.Message
		if context := cause.ContextMark.Line; context > 0 && context != failure.Line {
			failure.Message += fmt.Sprintf(" (%s that starts on line %d)", cause.ContextMsg, context)
		}
	}
	return failure
}

// StartsAsJSON reports whether text begins like a JSON object, or like a
// comment before one.
func StartsAsJSON(text []byte) bool {
	text = bytes.TrimSpace(text)
	inside, opens := bytes.CutPrefix(text, []byte("{"))
	inside = bytes.TrimSpace(inside)
	return opens && bytes.HasPrefix(inside, []byte(`"`)) || startsComment(string(inside[:min(2, len(inside))]))
}

func startsComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*")
}

// JSONFault returns why a file that starts as JSON is not JSON, or nil. It may
// still be YAML.
func JSONFault(file *source.File) *source.Error {
	if !StartsAsJSON(file.Text) {
		return nil
	}
	cause, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(file.Text, &struct{}{}))
	if !ok {
		return nil
	}
	at := int(cause.Offset) - 1
	switch {
	case strings.HasPrefix(cause.Error(), "unexpected end"):
		return file.ErrorAt(at, cutOff)
	case startsComment(string(file.Text[at:min(at+2, len(file.Text))])):
		return file.ErrorAt(at, jsonComment)
	}
	// The JSON parser would name the character by its first byte.
	r, _ := utf8.DecodeRune(file.Text[at:])
	return file.ErrorAt(at, "syntax error: "+strings.Replace(cause.Error(), fmt.Sprintf("%q", rune(file.Text[at])), fmt.Sprintf("%q", r), 1))
}

// mistyped explains a key that YAML accepts but that its author cannot have meant,
// such as one in typographic quotes. It returns "" for any other key.
func mistyped(key *yaml.Node) string {
	if key.Style != 0 || key.Value == "" || key.Value[0] != '/' && key.Value[0] < utf8.RuneSelf {
		return ""
	}
	switch first, _ := utf8.DecodeRuneInString(key.Value); {
	case startsComment(key.Value) && strings.HasSuffix(key.Value, `"`):
		return jsonComment
	case unicode.IsSpace(first) || unicode.Is(unicode.Cf, first):
		return fmt.Sprintf("syntax error: this key starts with the invisible character %U; remove it, or make it a plain space", first)
	case strings.ContainsRune("“”„‘’", first):
		return `syntax error: this key is in typographic quotes; use " or '`
	}
	return ""
}
