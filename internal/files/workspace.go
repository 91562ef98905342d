// Package files finds, names, reads and writes files, and keeps $ref inside its root.
package files

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/source"
)

// Workspace is the view of the file system from a working folder. Unsaved text
// can be layered on it: an editor's buffers, standard input, or the edits of fix.
type Workspace struct {
	Dir string // absolute, with links resolved

	unsaved map[string][]byte // by Names.Path
	nearest sync.Map          // the answers of Nearest, by nearestQuery
	trace   *Trace            // nil unless the workspace comes from Traced
}

type nearestQuery struct{ dir, names string }

// At returns the workspace whose working folder is at an absolute path.
func At(dir string) *Workspace { return &Workspace{Dir: resolved(dir)} }

// With returns a workspace that reads these texts, by Names.Path, in place of
// what is on the disk. The files need not exist.
func (w *Workspace) With(texts map[string][]byte) *Workspace {
	layered := &Workspace{Dir: w.Dir, unsaved: map[string][]byte{}, trace: w.trace}
	maps.Copy(layered.unsaved, w.unsaved)
	maps.Copy(layered.unsaved, texts)
	return layered
}

// Unsaved returns the paths of the texts that are layered on the disk.
func (w *Workspace) Unsaved() []string { return slices.Sorted(maps.Keys(w.unsaved)) }

// Abs returns a path from the working folder as an absolute one. A URL stays as it is.
func (w *Workspace) Abs(path string) string {
	switch {
	case source.IsURL(path):
		return path
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	}
	return filepath.Join(w.Dir, path)
}

// resolved follows the links in as much of a path as exists.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(resolved(dir), filepath.Base(path))
	}
	return path
}

// Relative returns path as seen from dir, with forward slashes.
func Relative(dir, path string) string {
	if relative, err := filepath.Rel(dir, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// Within reports whether path is dir, or lies beneath it.
func Within(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// IsRegular reports whether there is a regular file on the disk at a path.
func IsRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// IsFolder reports whether there is a folder, or a link to one, at a path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsGone reports whether it is certain that nothing is at a path.
func IsGone(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// Names returns the names of a file, which need not exist.
func (w *Workspace) Names(path string) *source.Names {
	if source.IsURL(path) {
		return &source.Names{Path: path, Name: path, RepoPath: path, ID: path}
	}
	path = w.Abs(path)
	names := &source.Names{Path: resolved(path), Name: Relative(w.Dir, path), ID: filepath.Base(path)}
	if !Within(w.Dir, path) && Within(w.Dir, names.Path) {
		names.Name = Relative(w.Dir, names.Path)
	}
	own := w.WorkTree(filepath.Dir(names.Path))
	if own != "" {
		names.ID = Relative(own, names.Path)
	}
	// A submodule's files count from the repository in which CI runs.
	for _, root := range []string{w.WorkTree(w.Dir), own, w.Dir} {
		if root != "" && Within(root, names.Path) {
			names.RepoPath = Relative(root, names.Path)
			return names
		}
	}
	names.RepoPath = filepath.ToSlash(names.Path)
	return names
}

// WorkTree returns the root of the Git work tree that holds a folder, or "".
func (w *Workspace) WorkTree(dir string) string {
	if marker := w.Nearest(dir, ".git"); marker != "" {
		return filepath.Dir(marker)
	}
	return ""
}

// Nearest returns the first of the names that exists in dir or above it, or "".
// It looks no higher than the root of the Git work tree.
func (w *Workspace) Nearest(dir string, names ...string) string {
	query := nearestQuery{dir, strings.Join(names, "/")}
	if known, ok := w.nearest.Load(query); ok {
		path, _ := known.(string)
		return path
	}
	path := w.firstIn(dir, names...)
	if parent := filepath.Dir(dir); path == "" && parent != dir && w.firstIn(dir, ".git") == "" {
		path = w.Nearest(parent, names...)
	}
	w.nearest.Store(query, path)
	return path
}

func (w *Workspace) firstIn(dir string, names ...string) string {
	for _, name := range names {
		path := filepath.Join(dir, name)
		w.note(path)
		if _, isUnsaved := w.unsaved[path]; isUnsaved {
			return path
		}
		if _, err := os.Lstat(path); err == nil {
			return path
		}
	}
	return ""
}

// FolderOf returns the folder in which a file was named, with links resolved.
func (w *Workspace) FolderOf(path string) string { return resolved(filepath.Dir(w.Abs(path))) }
