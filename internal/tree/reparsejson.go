package tree

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"lrolint/internal/source"
)

// reparseJSON is reparseYAML for JSON that has its keys on lines of their own.
// The members between two keys of one object are an object themselves, once they
// have braces and a stand-in for the second key.
func (d *Document) reparseJSON(file *source.File) (*Document, error) {
	growth := len(file.Text) - len(d.File.Text)
	around := d.runsAround(changedBytes(d.File.Text, file.Text))
	for runs := around; len(runs) > 0; runs = runs[:len(runs)-1] {
		inner := runs[len(runs)-1]
		if inner.to == len(inner.mapping.Content) {
			continue // the edit may lie past the object's end
		}
		piece := file.Text[inner.start : inner.end+growth]
		if isLargePart(piece, file) {
			break
		}
		if object := slices.Concat([]byte("{\n"), piece, []byte(`"_":0}`)); json.Valid(object) {
			parsed := parseJSON(object)
			if parsed == nil {
				break
			}
			parsed.Content = parsed.Content[:len(parsed.Content)-2]
			return d.spliced(file, runs, movedDown(parsed, inner.line-2)), nil
		}
	}
	return nil, around.jsonError(file, growth)
}

// jsonError is syntaxError for JSON. Text that is no JSON may still be YAML, so
// the YAML parser has to fail on it too.
func (runs nestedRuns) jsonError(file *source.File, growth int) error {
	if len(runs) == 0 {
		return nil
	}
	inner := runs[len(runs)-1]
	fault := JSONFault(file)
	if fault == nil || fault.Message == cutOff || bytes.ContainsFunc(file.Text[inner.start:inner.end+growth], isControl) {
		return nil
	}
	// The marker keeps the parser from reading to the end first, to see if the object is a key.
	lead := "--- " + strings.Repeat(`{"_":`, len(runs)-1) + "{" + strings.Repeat("\n", inner.line-1)
	return errorAfter(lead, file, inner.start, fault)
}
