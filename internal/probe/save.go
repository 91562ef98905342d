package probe

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// CanSave says why Save would fail, or returns nil. It makes the missing folders.
func CanSave(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return cannotSave(errors.New("it is not a regular file"))
	}
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // if this fails, so does the next step
	trial, err := os.CreateTemp(filepath.Dir(path), ".lrolint-*")
	if err != nil {
		return cannotSave(err)
	}
	return cannotSave(errors.Join(trial.Close(), os.Remove(trial.Name())))
}

// Save writes a recording whole or not at all, readable by its owner only.
func Save(path string, har []byte) error {
	// A new file gets mode 0600, but one that is replaced would keep its mode.
	if err := os.Chmod(path, 0o600); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return cannotSave(err)
	}
	return cannotSave(atomic.WriteFile(path, bytes.NewReader(har)))
}

func cannotSave(err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // a temporary file's name means nothing to the user
	}
	return fmt.Errorf("cannot save the recording there: %w", err)
}
