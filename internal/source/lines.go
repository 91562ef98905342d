package source

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"sort"
	"unicode/utf8"
)

// checkpointGap is the number of code points between two cached offsets of a
// long line. Without them, each finding in minified JSON would scan the file.
const checkpointGap = 512

// starts returns the offset of each line.
func (f *File) starts() []int {
	f.findLines.Do(func() { f.lineStarts = lineStarts(f.Text) })
	return f.lineStarts
}

func lineStarts(text []byte) []int {
	breaks := "\n" // a search for one byte is many times faster
	if bytes.Count(text, []byte("\r")) > bytes.Count(text, []byte("\r\n")) {
		breaks = "\r\n"
	}
	starts := make([]int, 1, bytes.Count(text, []byte("\n"))+1)
	for at := 0; ; starts = append(starts, at) {
		next := bytes.IndexAny(text[at:], breaks)
		if next < 0 {
			return starts
		}
		if at += next + 1; bytes.HasPrefix(text[at-1:], []byte("\r\n")) {
			at++
		}
	}
}

// LineAt returns the line, from 1, that holds a byte offset.
func (f *File) LineAt(offset int) int {
	return sort.SearchInts(f.starts(), offset+1)
}

// LineStart returns the offset of a line; past the last line, the text's end.
func (f *File) LineStart(line int) int {
	if starts := f.starts(); line <= len(starts) {
		return starts[max(line, 1)-1]
	}
	return len(f.Text)
}

// Line returns a line without its line break.
func (f *File) Line(line int) []byte {
	return bytes.TrimRight(f.Text[f.LineStart(line):f.LineStart(line+1)], "\r\n")
}

// Offset returns the byte offset of a line and a column in code points.
func (f *File) Offset(line, column int) int {
	text, skip, at := f.Line(line), max(column-1, 0), 0
	if skip >= checkpointGap {
		marks := f.checkpointsOf(line, text)
		nearest := min(skip/checkpointGap, len(marks)-1)
		at, skip = marks[nearest], skip-nearest*checkpointGap
	}
	return f.LineStart(line) + at + prefixLength(text[at:], skip)
}

func (f *File) checkpointsOf(line int, text []byte) []int {
	if marks, ok := f.checkpoints.Load(line); ok {
		return marks.([]int)
	}
	marks := []int{0}
	for at := prefixLength(text, checkpointGap); at < len(text); at += prefixLength(text[at:], checkpointGap) {
		marks = append(marks, at)
	}
	f.checkpoints.Store(line, marks)
	return marks
}

// prefixLength returns the length in bytes of text's first count code points.
func prefixLength(text []byte, count int) int {
	at := 0
	for count > 0 && at < len(text) {
		end := min(at+count, len(text)) // so many bytes cannot hold too many code points
		at, count = end, count-CodePoints(text[at:end])
	}
	for at < len(text) && !utf8.RuneStart(text[at]) {
		at++
	}
	return at
}

// CodePoints returns how many code points start in a stretch of valid UTF-8. It looks at
// eight bytes at a time: on JSON in one line, utf8.RuneCount makes a whole run 5% slower.
func CodePoints(text []byte) int {
	const highBits = 0x8080808080808080
	count := len(text)
	for ; len(text) >= 8; text = text[8:] {
		word := binary.LittleEndian.Uint64(text)
		count -= bits.OnesCount64(word &^ (word << 1) & highBits) // the bytes 10xxxxxx, which continue a code point
	}
	for _, b := range text {
		if !utf8.RuneStart(b) {
			count--
		}
	}
	return count
}

// LineBreak returns the file's first line break, or a line feed if it has none.
func (f *File) LineBreak() string {
	if end := f.Text[len(f.Line(1)):f.LineStart(2)]; len(end) > 0 {
		return string(end)
	}
	return "\n"
}
