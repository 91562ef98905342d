package files

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"slices"
)

var byteOrderMarks = [][]byte{[]byte("\ufeff"), {0xFF, 0xFE}, {0xFE, 0xFF}}

// RawIfMarked returns the very bytes of a regular file that starts with a
// byte-order mark. For any other file it returns nil: Read gives its bytes.
func RawIfMarked(path string) []byte {
	if !IsRegular(path) {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	reader := bufio.NewReader(io.LimitReader(file, MaxSize))
	start, _ := reader.Peek(3) // a shorter file gives what it has
	if !slices.ContainsFunc(byteOrderMarks, func(mark []byte) bool { return bytes.HasPrefix(start, mark) }) {
		return nil
	}
	raw, _ := io.ReadAll(reader) // it was read a moment ago
	return raw
}
