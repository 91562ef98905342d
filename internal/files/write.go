package files

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/rogpeppe/go-internal/lockedfile"

	"lrolint/internal/source"
)

// CheckWritable says why Update would refuse a file, or returns nil.
func CheckWritable(names *source.Names) error {
	info, err := os.Lstat(names.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
	case info.Mode()&fs.ModeSymlink != 0: // Path has every link resolved that can be
		err = errors.New("it is a link to a file that does not exist")
	case !info.Mode().IsRegular():
		err = errors.New("it is not a regular file")
	case info.Mode().Perm()&0o222 == 0: // the system would let root write it all the same
		err = errors.New("it is read-only")
	default:
		var file *os.File
		if file, err = os.OpenFile(names.Path, os.O_WRONLY, 0); err == nil {
			err = file.Close()
		}
	}
	return cannotWrite(names, err)
}

// Update replaces a file's bytes by what change makes of them, and creates the
// file if need be. The file keeps its owner, its mode and its hard links, and two
// runs at once do not lose each other's changes. If the write fails, the file has its
// old bytes, or a new one is removed.
func Update(names *source.Names, change func(old []byte) ([]byte, error)) error {
	if err := CheckWritable(names); err != nil {
		return err
	}
	defer delayInterrupts()()
	_, errMissing := os.Lstat(names.Path)
	err := os.MkdirAll(filepath.Dir(names.Path), 0o777)
	if err == nil {
		err = updateLocked(names.Path, change)
	}
	if info, _ := os.Lstat(names.Path); err != nil && errMissing != nil && info != nil && info.Size() == 0 {
		_ = os.Remove(names.Path) // the first error is the one to report
	}
	return cannotWrite(names, err)
}

// updateLocked holds a lock on the file from reading it to writing it. It replaces the
// file atomically where it can, and otherwise writes in place.
func updateLocked(path string, change func(old []byte) ([]byte, error)) error {
	errReplaced, errDone := errors.New("another run has replaced the file"), errors.New("nothing is left to write")
	err := lockedfile.Transform(path, func(old []byte) ([]byte, error) {
		// If the file was replaced while this run waited, the lock is on the old one.
		if now, err := os.ReadFile(path); err == nil && !bytes.Equal(now, old) {
			return nil, errReplaced
		}
		data, err := change(old)
		if err == nil && (bytes.Equal(data, old) || replaceAtomically(path, data)) {
			err = errDone
		}
		return data, err
	})
	switch {
	case errors.Is(err, errReplaced):
		return updateLocked(path, change)
	case errors.Is(err, errDone):
		return nil
	}
	return err
}

// Write is Update for new bytes that do not depend on the old ones.
func Write(names *source.Names, data []byte) error {
	return Update(names, func([]byte) ([]byte, error) { return data, nil })
}

// Edit is a file's text before and after a change.
type Edit struct{ Before, After *source.File }

// SaveEdits writes each edit in its file's encoding. It writes nothing unless every
// file can be written, and still holds the very bytes that were edited. If a write
// fails all the same, as on a full disk, it takes back the earlier ones.
func SaveEdits(edits []Edit) error {
	for _, edit := range edits {
		if err := CheckWritable(edit.Before.Names); err != nil {
			return err
		}
		raw, err := os.ReadFile(edit.Before.Path)
		if err == nil {
			_, err = reencode(raw, edit)
		}
		if err != nil {
			return source.Blame(edit.Before.Names, fmt.Errorf("nothing was written: %w", plain(err)))
		}
	}
	defer delayInterrupts()()
	for i, edit := range edits {
		if err := edit.save(); err != nil {
			for _, done := range edits[:i] {
				if errUndo := (Edit{Before: done.After, After: done.Before}).save(); errUndo != nil {
					return fmt.Errorf("%w; some edits could not be taken back: %w", err, errUndo)
				}
			}
			return fmt.Errorf("%w; no file was changed", err)
		}
	}
	return nil
}

func (e Edit) save() error {
	return Update(e.Before.Names, func(raw []byte) ([]byte, error) { return reencode(raw, e) })
}

func cannotWrite(names *source.Names, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err == nil {
		return nil
	}
	return source.Blame(names, fmt.Errorf("cannot write it: %w", err))
}

// delayInterrupts keeps Ctrl-C from ending the program until resume is called.
func delayInterrupts() (resume func()) {
	received := make(chan os.Signal, 1)
	signal.Notify(received, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	return func() {
		signal.Stop(received)
		if self, err := os.FindProcess(os.Getpid()); err == nil && len(received) > 0 {
			_ = self.Signal(<-received) // Windows cannot send one, and there the run goes on to its end
		}
	}
}
