// Package source holds a file's text and turns positions in it into lines,
// columns, excerpts and edits.
package source

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Names are the ways in which one file is referred to.
type Names struct {
	Path     string // absolute, with links resolved
	Name     string // from the working folder, with forward slashes
	RepoPath string // from the repository's root, for CI services
	ID       string // the same from every working folder, for fingerprints
}

// File is a decoded file. It is not safe for concurrent use.
type File struct {
	*Names
	Text []byte // UTF-8, with no byte-order mark

	savedAs    encoding.Encoding // nil for plain UTF-8
	lineStarts []int
	milestones map[int][]int
}

// markedEncodings are what Bytes encodes with, by the start of their byte-order marks.
var markedEncodings = map[string]encoding.Encoding{
	"\xef\xbb": unicode.UTF8BOM,
	"\xff\xfe": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// Decode turns a file's bytes into text.
func Decode(names *Names, raw []byte) (*File, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, &Error{File: names, Message: err.Error()}
	}
	file := &File{Names: names, Text: text}
	if len(text) != len(raw) || !bytes.HasPrefix(raw, text[:min(2, len(text))]) {
		file.savedAs = markedEncodings[string(raw[:2])]
	}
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

// Bytes returns the text in the encoding that the file was saved in.
func (f *File) Bytes() ([]byte, error) {
	if f.savedAs == nil {
		return f.Text, nil
	}
	return f.savedAs.NewEncoder().Bytes(f.Text)
}
