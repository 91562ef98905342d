// Package files finds, names, reads and writes files, and keeps $ref inside its root.
package files

import (
	"maps"
	"os"
	"path/filepath"
	"sync"

	"lrolint/internal/source"
)

// Workspace is the view of the file system from a working folder. Unsaved text
// can be layered on it: an editor's buffers, standard input, or the edits of fix.
type Workspace struct {
	Dir string // absolute, with links resolved

	unsaved   map[string][]byte // by Names.Path
	workTrees *sync.Map         // by folder
}

// At returns the workspace whose working folder is at an absolute path.
func At(dir string) *Workspace { return &Workspace{Dir: resolved(dir), workTrees: new(sync.Map)} }

// With returns a workspace that reads these texts, by Names.Path, in place of
// what is on the disk. The files need not exist.
func (w *Workspace) With(texts map[string][]byte) *Workspace {
	layered := &Workspace{Dir: w.Dir, unsaved: map[string][]byte{}, workTrees: w.workTrees}
	maps.Copy(layered.unsaved, w.unsaved)
	maps.Copy(layered.unsaved, texts)
	return layered
}

// Abs returns a path from the working folder as an absolute one.
func (w *Workspace) Abs(path string) string {
	if filepath.IsAbs(path) {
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

func within(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// Names returns the names of a file, which need not exist.
func (w *Workspace) Names(path string) *source.Names {
	path = w.Abs(path)
	names := &source.Names{Path: resolved(path), Name: Relative(w.Dir, path), ID: filepath.Base(path)}
	if !within(w.Dir, path) && within(w.Dir, names.Path) {
		names.Name = Relative(w.Dir, names.Path)
	}
	own := w.workTree(filepath.Dir(names.Path))
	if own != "" {
		names.ID = Relative(own, names.Path)
	}
	// A submodule's files count from the repository in which CI runs.
	for _, root := range []string{w.workTree(w.Dir), own, w.Dir} {
		if root != "" && within(root, names.Path) {
			names.RepoPath = Relative(root, names.Path)
			return names
		}
	}
	names.RepoPath = filepath.ToSlash(names.Path)
	return names
}

// workTree returns the root of the Git work tree that holds a folder, or "".
func (w *Workspace) workTree(dir string) string {
	if known, ok := w.workTrees.Load(dir); ok {
		root, _ := known.(string)
		return root
	}
	root := ""
	if marker := Nearest(dir, ".git"); marker != "" {
		root = filepath.Dir(marker)
	}
	w.workTrees.Store(dir, root)
	return root
}

// Nearest returns the first of the names that exists in dir or above it, or "".
func Nearest(dir string, names ...string) string {
	for ; ; dir = filepath.Dir(dir) {
		for _, name := range names {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				return filepath.Join(dir, name)
			}
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// FolderOf returns the folder in which a file was named, with links resolved.
func (w *Workspace) FolderOf(path string) string { return resolved(filepath.Dir(w.Abs(path))) }
