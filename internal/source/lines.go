package source

import (
	"bytes"
	"encoding/binary"
	"sort"
	"unicode/utf8"
)

// milestoneGap is the number of code points between two remembered offsets of
// a long line. Without them, minified JSON would cost a full scan per finding.
const milestoneGap = 512

func (f *File) starts() []int {
	if f.lineStarts != nil {
		return f.lineStarts
	}
	f.lineStarts = make([]int, 1, bytes.Count(f.Text, []byte{'\n'})+1)
	indexBreak := func(text []byte) int { return bytes.IndexByte(text, '\n') }
	if returns := bytes.Count(f.Text, []byte{'\r'}); returns > 0 && returns > bytes.Count(f.Text, []byte("\r\n")) {
		indexBreak = func(text []byte) int { return bytes.IndexAny(text, "\r\n") }
	}
	for at := 0; ; {
		next := indexBreak(f.Text[at:])
		if next < 0 {
			return f.lineStarts
		}
		at += next + 1
		if f.Text[at-1] == '\r' && at < len(f.Text) && f.Text[at] == '\n' {
			at++
		}
		f.lineStarts = append(f.lineStarts, at)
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
	if skip >= milestoneGap {
		marks := f.milestonesOf(line, text)
		nearest := min(skip/milestoneGap, len(marks)-1)
		at, skip = marks[nearest], skip-nearest*milestoneGap
	}
	return f.LineStart(line) + at + prefixLength(text[at:], skip)
}

func (f *File) milestonesOf(line int, text []byte) []int {
	if marks, ok := f.milestones[line]; ok {
		return marks
	}
	marks := []int{0}
	for at := prefixLength(text, milestoneGap); at < len(text); at += prefixLength(text[at:], milestoneGap) {
		marks = append(marks, at)
	}
	if f.milestones == nil {
		f.milestones = map[int][]int{}
	}
	f.milestones[line] = marks
	return marks
}

// prefixLength returns the length in bytes of text's first count code points.
func prefixLength(text []byte, count int) int {
	at := 0
	for count > 0 && at < len(text) {
		if count >= 8 && len(text)-at >= 8 && binary.LittleEndian.Uint64(text[at:])&0x8080808080808080 == 0 {
			at, count = at+8, count-8 // eight ASCII characters at once
			continue
		}
		_, size := utf8.DecodeRune(text[at:])
		at, count = at+size, count-1
	}
	return at
}

// LineBreak returns the file's first line break, or a line feed if it has none.
func (f *File) LineBreak() string {
	if end := f.Text[len(f.Line(1)):f.LineStart(2)]; len(end) > 0 {
		return string(end)
	}
	return "\n"
}
