// Package source holds a file's text and turns positions in it into lines,
// columns, excerpts and edits.
package source

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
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

// Decode turns a file's bytes into text. UTF-8 is not copied, so the file keeps raw.
func Decode(names *Names, raw []byte) (*File, error) {
	file := &File{Names: names, Text: raw}
	switch {
	case bytes.HasPrefix(raw, []byte("\ufeff")):
		file.Text, file.savedAs = raw[len("\ufeff"):], unicode.UTF8BOM
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		return decodeUTF16(file, unicode.LittleEndian)
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return decodeUTF16(file, unicode.BigEndian)
	}
	return validated(file)
}

func decodeUTF16(file *File, order unicode.Endianness) (*File, error) {
	raw := file.Text
	file.savedAs = unicode.UTF16(order, unicode.UseBOM)
	text, err := file.savedAs.NewDecoder().Bytes(raw)
	if err != nil {
		return nil, Blame(file.Names, err)
	}
	file.Text = text
	// The decoder replaces what it cannot read, and saving that would lose it.
	if at := bytes.Index(text, []byte("\ufffd")); at >= 0 {
		if saved, err := file.Bytes(); err != nil || !bytes.Equal(saved, raw) {
			return nil, file.ErrorAt(at, "the file starts as UTF-16, but this line is not; save the file as UTF-8")
		}
	}
	return validated(file)
}

func validated(file *File) (*File, error) {
	text := file.Text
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
