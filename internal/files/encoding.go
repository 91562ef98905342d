package files

import (
	"bytes"
	"errors"
	"io"
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lrolint/internal/source"
)

func decoding(raw io.Reader) io.Reader {
	return transform.NewReader(raw, unicode.BOMOverride(transform.Nop))
}

// Reencode returns an edited text in the encoding of its file. It fails unless
// that file still holds the very bytes that the text before was read from.
func Reencode(before, after *source.File) ([]byte, error) {
	raw, err := os.ReadFile(before.Path)
	if err != nil {
		return nil, plain(err)
	}
	for _, saved := range []encoding.Encoding{
		encoding.Nop, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if original, err := saved.NewEncoder().Bytes(before.Text); err == nil && bytes.Equal(original, raw) {
			return saved.NewEncoder().Bytes(after.Text)
		}
	}
	return nil, errors.New("nothing was written, because the file has changed since it was read, or holds bytes that are not text")
}
