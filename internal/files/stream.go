package files

import (
	"bufio"
	"bytes"
	"io"
	"os"
)

// Stream opens a file's text for reading a little at a time, so no size limit applies.
func (w *Workspace) Stream(path string) (io.ReadCloser, error) {
	w.note(path)
	if text, ok := w.unsaved[path]; ok {
		return io.NopCloser(bytes.NewReader(text)), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, plain(err)
	}
	return struct {
		io.Reader
		io.Closer
	}{decoding(bufio.NewReaderSize(file, readSize)), file}, nil
}
