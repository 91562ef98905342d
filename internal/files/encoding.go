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
// unless those are the very bytes that the text before the edit was read from.
func reencode(raw []byte, edit Edit) ([]byte, error) {
	for _, saved := range []encoding.Encoding{
		encoding.Nop, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if original, err := saved.NewEncoder().Bytes(edit.Before.Text); err == nil && bytes.Equal(original, raw) {
			return saved.NewEncoder().Bytes(edit.After.Text)
		}
	}
	return nil, errors.New("the file has changed since it was read, or holds bytes that are not text")
}
