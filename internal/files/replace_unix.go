//go:build unix

package files

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// replaceAtomically renames a new file with the same owner and mode over a file,
// and reports whether it did. It does not if that would split hard links, or if the
// system refuses a step, as it does for another user's file or one that is mounted.
func replaceAtomically(path string, data []byte) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok || stat.Nlink > 1 {
		return false
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".lrolint-*")
	if err != nil {
		return false
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Chown(int(stat.Uid), int(stat.Gid)), file.Chmod(info.Mode()), file.Sync(), file.Close())
	if err != nil || os.Rename(file.Name(), path) != nil {
		_ = os.Remove(file.Name()) // the caller goes on to write in place
		return false
	}
	return true
}
