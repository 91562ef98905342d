package lsp

import (
	"bytes"
	"sort"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lrolint/internal/source"
)

// The protocol counts lines from 0, and columns from 0 in UTF-16 code units.
// The engine counts both from 1, with columns in code points, or uses byte offsets.

// byteOrderMark is kept from the engine, but counts as a column if the editor sends it.
var byteOrderMark = []byte("\ufeff")

// offsetOf returns the byte offset of a position. One past the end of its line,
// or of the text, stands for that end.
func offsetOf(file *source.File, position protocol.Position) int {
	line := int(position.Line) + 1
	text, at := file.Line(line), 0
	for units := int(position.Character); units > 0 && at < len(text); {
		r, size := utf8.DecodeRune(text[at:])
		at, units = at+size, units-utf16.RuneLen(r)
	}
	return file.LineStart(line) + at
}

// locator turns the engine's places in one file into the protocol's.
type locator struct {
	uri  uri.URI
	open *document    // nil if the file is not open
	file *source.File // with no text if the file could not be read

	// wide holds, by line, the columns of the characters that take two code units.
	// Without it, JSON on one line would cost a scan of the file for each finding.
	wide map[int][]int
}

func (l *locator) position(line, column int) protocol.Position {
	wide, known := l.wide[line]
	if !known {
		wide = wideColumns(l.file.Line(line))
		l.wide[line] = wide
	}
	character := column - 1 + sort.SearchInts(wide, column)
	if line == 1 && l.open != nil && bytes.HasPrefix(l.open.text, byteOrderMark) {
		character++
	}
	return protocol.Position{Line: uint32(line - 1), Character: uint32(character)}
}

func wideColumns(line []byte) (columns []int) {
	column := 1
	for _, r := range string(line) {
		if utf16.RuneLen(r) == 2 {
			columns = append(columns, column)
		}
		column++
	}
	return columns
}

func (l *locator) positionAt(offset int) protocol.Position {
	line := l.file.LineAt(offset)
	return l.position(line, utf8.RuneCount(l.file.Text[l.file.LineStart(line):offset])+1)
}

func (l *locator) spanRange(span source.Span) protocol.Range {
	return protocol.Range{Start: l.position(span.Line, span.Column), End: l.position(span.Line, span.EndColumn)}
}

func (l *locator) offsetRange(start, end int) protocol.Range {
	return protocol.Range{Start: l.positionAt(start), End: l.positionAt(end)}
}

// lineRange covers a line without its indentation. Line 0, which is no line, gives the first.
func (l *locator) lineRange(line int) protocol.Range {
	text := l.file.Line(max(line, 1))
	end := l.file.LineStart(line) + len(text)
	return l.offsetRange(end-len(bytes.TrimLeft(text, " \t")), end)
}

func isBefore(a, b protocol.Position) bool {
	return a.Line < b.Line || a.Line == b.Line && a.Character < b.Character
}

// touches also holds for ranges that only meet, as a cursor at the end of a word does.
func touches(a, b protocol.Range) bool { return !isBefore(a.End, b.Start) && !isBefore(b.End, a.Start) }
