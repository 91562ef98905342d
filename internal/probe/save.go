package probe

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// CanSave says why Save would fail, or returns nil.
func CanSave(path string) error {
	draft, err := newDraft(path)
	if err != nil {
		return cannotSave(err)
	}
	return cannotSave(errors.Join(draft.Close(), os.Remove(draft.Name())))
}

// Save writes a recording whole or not at all, for its owner's eyes only,
// whatever the mode of a file that it replaces.
func Save(path string, har []byte) error {
	draft, err := newDraft(path)
	if err != nil {
		return cannotSave(err)
	}
	defer os.Remove(draft.Name()) // it is left only after a failure
	_, err = draft.Write(har)
	if err = errors.Join(err, draft.Close()); err != nil {
		return cannotSave(err)
	}
	return cannotSave(atomic.ReplaceFile(draft.Name(), path))
}

// newDraft creates a file with mode 0600 beside path.
func newDraft(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	return os.CreateTemp(filepath.Dir(path), ".lrolint-*")
}

func cannotSave(err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the draft's name means nothing to the user
	}
	return fmt.Errorf("cannot save the recording there: %w", err)
}
