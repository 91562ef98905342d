package source

import (
	"sort"
	"unicode/utf8"
)

// SpanAt returns the span of length bytes at a byte offset.
func (f *File) SpanAt(offset, length int) Span {
	line := f.LineAt(offset)
	start := f.LineStart(line)
	marks := f.checkpointsOf(line, f.Line(line))
	nearest := sort.SearchInts(marks, offset-start+1) - 1
	return f.Span(line, nearest*checkpointGap+utf8.RuneCount(f.Text[start+marks[nearest]:offset])+1, length)
}
