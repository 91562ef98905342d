package files

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func decoding(raw io.Reader) io.Reader {
	return transform.NewReader(raw, unicode.BOMOverride(transform.Nop))
}

// reencode returns an edited text in the encoding of its file's raw bytes. It fails
// unless those are the very bytes that the text before the edit was read from, or
// are already the edited text, as when two names are hard links to one file.
func reencode(raw []byte, edit Edit) ([]byte, error) {
	for _, saved := range []encoding.Encoding{
		encoding.Nop, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, text := range [][]byte{edit.Before.Text, edit.After.Text} {
			if encoded, err := saved.NewEncoder().Bytes(text); err == nil && bytes.Equal(encoded, raw) {
				return saved.NewEncoder().Bytes(edit.After.Text)
			}
		}
	}
	return nil, errors.New("the file has changed since it was read, or holds bytes that are not text")
}
