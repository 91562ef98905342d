package files

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

// Tracked asks Git for the files in its index. The function that it returns
// reports whether an absolute path is one of them, or a folder that holds one.
func (w *Workspace) Tracked() (func(path string) bool, error) {
	command := exec.Command("git", "ls-files", "-z", "--recurse-submodules", "--", ":/")
	command.Dir = w.Dir
	listing, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = errors.New(strings.TrimSpace(string(exit.Stderr)))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot ask Git for its files: %w", err)
	}
	tracked := map[string]bool{}
	for name := range strings.SplitSeq(string(listing), "\x00") {
		for path := filepath.Join(w.Dir, name); !tracked[path]; path = filepath.Dir(path) {
			tracked[path] = true
		}
	}
	return func(path string) bool { return tracked[path] || tracked[w.Names(path).Path] }, nil
}
