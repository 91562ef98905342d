// Package files finds, names, reads and writes files, and keeps $ref inside its root.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/natefinch/atomic"

	"lrolint/internal/source"
)

// MaxSize is the size of the largest file that is read.
const MaxSize = 256 << 20

var errTooLarge = errors.New("the file is larger than the limit of 256 MiB")

// Workspace is the view of the file system from a working folder.
type Workspace struct {
	Dir string // absolute, with links resolved

	workTrees sync.Map // by folder
}

// Here returns the workspace of the process's working folder.
func Here() (*Workspace, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	return &Workspace{Dir: resolved(dir)}, nil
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

// Read returns a file's bytes.
func Read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, plain(err)
	}
	return readAndClose(file)
}

// Open reads and decodes a file.
func Open(names *source.Names) (*source.File, error) {
	raw, err := Read(names.Path)
	if err != nil {
		return nil, source.Blame(names, err)
	}
	return source.Decode(names, raw)
}

func readAndClose(file *os.File) ([]byte, error) {
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, plain(err)
	}
	return ReadAll(file, info.Size())
}

// ReadAll reads up to the size limit. The expected size may be 0 if unknown.
func ReadAll(reader io.Reader, expected int64) ([]byte, error) {
	if expected > MaxSize {
		return nil, errTooLarge
	}
	buffer := bytes.NewBuffer(make([]byte, 0, expected+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(reader, MaxSize+1)); err != nil {
		return nil, plain(err)
	}
	if buffer.Len() > MaxSize {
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

// ErrMissing is the error for a file that does not exist.
var ErrMissing = errors.New("no such file")

// Replace writes a file whole or not at all. One that exists keeps its mode.
func Replace(names *source.Names, data []byte) error {
	_, statErr := os.Stat(names.Path)
	err := atomic.WriteFile(names.Path, bytes.NewReader(data))
	if err == nil && statErr != nil {
		err = os.Chmod(names.Path, 0o644)
	}
	if err != nil {
		return source.Blame(names, fmt.Errorf("cannot write it: %w", err))
	}
	return nil
}

// FolderOf returns the folder in which a file was named, with links resolved.
func (w *Workspace) FolderOf(path string) string { return resolved(filepath.Dir(w.Abs(path))) }
