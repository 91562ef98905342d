package source

import (
	"sort"
	"strings"
	"unicode/utf8"
)

const (
	longLine       = 160 // bytes; a longer line is cut around the span
	excerptContext = 50  // bytes kept on each side of a span in a cut line
)

// Span is a part of one line. It holds no reference to the file's text, so a
// run over many files keeps only what it reports.
type Span struct {
	File                    *Names
	Line, Column, EndColumn int // from 1, in code points; EndColumn is one past the end
	Before, Marked, After   string
	LineHash                string // see File.LineHash; empty unless asked for
}

// Span returns the span of length bytes at a position, cut at the line's end.
func (f *File) Span(line, column, length int) Span {
	text := f.Line(line)
	start := f.Offset(line, column) - f.LineStart(line)
	end := min(start+max(length, 0), len(text))
	span := Span{
		File: f.Names, Line: line, Column: column,
		EndColumn: column + max(utf8.RuneCount(text[start:end]), 1),
	}
	from, to := 0, len(text)
	if len(text) > longLine {
		end = min(end, start+longLine)
		from, to = max(start-excerptContext, 0), min(end+excerptContext, len(text))
	}
	span.Before, span.Marked, span.After = validText(text[from:start]), validText(text[start:end]), validText(text[end:to])
	if from > 0 {
		span.Before = "…" + span.Before
	}
	if to < len(text) {
		span.After += "…"
	}
	return span
}

// SpanAt returns the span of length bytes at a byte offset.
func (f *File) SpanAt(offset, length int) Span {
	line := f.LineAt(offset)
	start := f.LineStart(line)
	marks := f.checkpointsOf(line, f.Line(line))
	nearest := sort.SearchInts(marks, offset-start+1) - 1
	return f.Span(line, nearest*checkpointGap+utf8.RuneCount(f.Text[start+marks[nearest]:offset])+1, length)
}

// validText returns a part of a line without the partial code points at its ends.
func validText(text []byte) string {
	return strings.ToValidUTF8(string(text), "")
}
