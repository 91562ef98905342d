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

// LineHashes returns GitHub code scanning's primaryLocationLineHash for each
// of the given lines: a hash of the 100 UTF-16 units from the line's start,
// blanks left out, and how often that hash has occurred so far.
func (f *File) LineHashes(lines []int) map[int]string {
	last := 0
	for _, line := range lines {
		last = max(last, min(line, len(f.starts())))
	}
	hashes := f.hashesThrough(last)
	results, counts := make(map[int]string, len(lines)), make(map[uint64]int, len(lines))
	for _, line := range lines {
		if line >= 1 && line <= last {
			results[line], counts[hashes[line-1]] = "", 0
		}
	}
	for i, hash := range hashes {
		if count, wanted := counts[hash]; wanted {
			counts[hash]++
			if _, ok := results[i+1]; ok {
				results[i+1] = fmt.Sprintf("%x:%d", hash, count+1)
			}
		}
	}
	return results
}

// hashesThrough rolls one window over the text, so that short lines cost no
// more than long ones.
func (f *File) hashesThrough(last int) []uint64 {
	var (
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
