// Package source holds a file's text and turns positions in it into lines,
// columns, excerpts and edits.
package source

import (
	"bytes"
	"fmt"
	"sync"
	"unicode/utf8"
)

// Names are the ways in which one file is referred to.
type Names struct {
	Path     string // absolute, with links resolved
	Name     string // from the working folder, with forward slashes
	RepoPath string // from the repository's root, for CI services
	ID       string // the same from every working folder, for fingerprints
	IsCopy   bool   // it stands in for a remote file, so editing it would fix nothing
}

// File is a decoded file. It must not be changed once it is made, and is safe
// for concurrent use.
type File struct {
	*Names
	Text []byte // UTF-8, with no byte-order mark

	findLines   sync.Once
	lineStarts  []int
	hashLines   sync.Once
	lineHashes  []lineHash
	checkpoints sync.Map // by line; see checkpointGap
}

// New returns a file with this text, which must be UTF-8.
func New(names *Names, text []byte) (*File, error) {
	file := &File{Names: names, Text: text}
	if at := bytes.IndexByte(text, 0); at >= 0 {
		return nil, file.ErrorAt(at, "the file holds a zero byte, so it is binary, UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8")
	}
	if !utf8.Valid(text) {
		at := firstInvalid(text)
		return nil, file.ErrorAt(at, fmt.Sprintf("byte 0x%02X is not UTF-8; save the file as UTF-8", text[at]))
	}
	return file, nil
}

func firstInvalid(text []byte) int {
	at := 0
	for {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size <= 1 {
			return at
		}
		at += size
	}
}
