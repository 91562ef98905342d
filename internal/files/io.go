package files

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"lrolint/internal/source"
)

// MaxSize is the size of the largest file that is read.
const MaxSize = 256 << 20

// readSize saves the decoder a system call for each of its small reads.
const readSize = 32 << 10

// ErrMissing says that a file does not exist.
var ErrMissing = errors.New("no such file")

var errTooLarge = errors.New("the file is larger than the limit of 256 MiB")

// Read returns a file's text, which may not be valid.
func (w *Workspace) Read(path string) ([]byte, error) {
	w.note(path)
	if text, ok := w.unsaved[path]; ok {
		return text, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, plain(err)
	}
	return readAndClose(file)
}

// Open reads a text file.
func (w *Workspace) Open(names *source.Names) (*source.File, error) {
	text, err := w.Read(names.Path)
	if err != nil {
		return nil, source.Blame(names, err)
	}
	return source.New(names, text)
}

func readAndClose(file *os.File) ([]byte, error) {
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, plain(err)
	}
	return ReadAll(file, info.Size())
}

// ReadAll reads and decodes up to the size limit. The expected size may be 0 if unknown.
func ReadAll(reader io.Reader, expected int64) ([]byte, error) {
	if expected > MaxSize {
		return nil, errTooLarge
	}
	buffer := bytes.NewBuffer(make([]byte, 0, expected+bytes.MinRead))
	raw := &io.LimitedReader{R: bufio.NewReaderSize(reader, readSize), N: MaxSize + 1}
	if _, err := buffer.ReadFrom(decoding(raw)); err != nil {
		return nil, plain(err)
	}
	if raw.N == 0 {
		return nil, errTooLarge
	}
	return buffer.Bytes(), nil
}

// plain drops the system call and the absolute path from an error.
func plain(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrMissing
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot read it: %w", failure.Err)
	}
	return err
}
