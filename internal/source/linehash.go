package source

import (
	"fmt"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	hashWindow = 100
	hashBase   = 37
)

// lineHash is the hash of a line, and the number of lines up to it that have that hash.
type lineHash struct {
	hash  uint64
	count int
}

// LineHash returns GitHub code scanning's primaryLocationLineHash for a line: a
// hash of the 100 UTF-16 units from the line's start, blanks left out, and how
// often that hash has occurred so far. It is "" for a line that does not exist.
func (f *File) LineHash(line int) string {
	f.hashLines.Do(func() {
		counts := make(map[uint64]int, len(f.starts()))
		for _, hash := range f.hashEachLine() {
			counts[hash]++
			f.lineHashes = append(f.lineHashes, lineHash{hash, counts[hash]})
		}
	})
	if line < 1 || line > len(f.lineHashes) {
		return ""
	}
	return fmt.Sprintf("%x:%d", f.lineHashes[line-1].hash, f.lineHashes[line-1].count)
}

// hashEachLine returns the hash of every line. It rolls one window
// over the text, so that short lines cost no more than long ones.
func (f *File) hashEachLine() []uint64 {
	var (
		last    = len(f.starts())
		window  [hashWindow]uint16
		opens   [hashWindow]bool // whether the unit in this slot starts a line
		hash    uint64
		slot    int
		atStart = true
		hashes  = make([]uint64, 0, last+1)
	)
	expired := uint64(1)
	for range hashWindow {
		expired *= hashBase
	}
	push := func(unit uint16) {
		if opens[slot] {
			hashes = append(hashes, hash)
		}
		hash = hash*hashBase + uint64(unit) - expired*uint64(window[slot])
		window[slot], opens[slot], atStart = unit, atStart, unit == '\n'
		if slot++; slot == hashWindow {
			slot = 0
		}
	}
	for at, text := 0, f.Text; at < len(text) && len(hashes) < last; at++ {
		switch c := text[at]; {
		case c == ' ', c == '\t', c == '\n' && at > 0 && text[at-1] == '\r':
		case c == '\r':
			push('\n')
		case c < utf8.RuneSelf:
			push(uint16(c))
		default:
			r, size := utf8.DecodeRune(text[at:])
			at += size - 1
			for _, unit := range utf16.AppendRune(make([]uint16, 0, 2), r) {
				push(unit)
			}
		}
	}
	for unit := uint16(0xFFFF); len(hashes) < last; unit = 0 {
		push(unit)
	}
	return hashes[:last]
}
