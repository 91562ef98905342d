package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/bmatcuk/doublestar/v4"
)

// glob adds the files that a pattern matches, and those beneath the folders that it matches.
func (f *Finder) glob(argument string) {
	err := f.eachMatch(f.Dir, argument, func(path string) error {
		switch {
		case f.Excluded(path):
		case IsFolder(path):
			f.walk(path)
		case f.hasExtension(path) || !strings.HasSuffix(argument, "*"):
			f.add(path)
		}
		return nil
	})
	if err != nil {
		f.fail(argument, errors.New("no such file, and not a valid glob"))
	}
}

// HasMatch reports whether a glob, counted from a folder, matches a file or folder that is accepted.
func (w *Workspace) HasMatch(dir, pattern string, accept func(path string) bool) bool {
	errFound := errors.New("found")
	finder := &Finder{Workspace: w, Excluded: func(string) bool { return false }}
	return errors.Is(finder.eachMatch(dir, pattern, func(path string) error {
		if accept(path) {
			return errFound
		}
		return nil
	}), errFound)
}

func (f *Finder) eachMatch(dir, glob string, visit func(path string) error) error {
	base, pattern := doublestar.SplitPattern(filepath.ToSlash(glob))
	if base = filepath.FromSlash(base); !filepath.IsAbs(base) {
		base = filepath.Join(dir, base)
	}
	view := globFS{FS: os.DirFS(base), base: base, finder: f, linkDepth: strings.Count(pattern, "/")}
	if before, _, isRecursive := strings.Cut(pattern, "**"); isRecursive {
		view.linkDepth = strings.Count(before, "/")
	}
	return doublestar.GlobWalk(view, pattern, func(match string, _ fs.DirEntry) error { return visit(filepath.Join(base, match)) })
}

// globFS is the file system as a glob sees it. It hides the folders that are never
// searched, and reports those that cannot be read without ending the search.
//
// Links to folders are treated as bash treats them. The segments before ** match
// through them. ** matches one, but does not go on beneath it, so it cannot loop.
type globFS struct {
	fs.FS
	base      string
	finder    *Finder
	linkDepth int // the number of segments before **
}

func (g globFS) ReadDir(name string) ([]fs.DirEntry, error) {
	dir := filepath.Join(g.base, name)
	if g.finder.Excluded(dir) {
		return nil, nil
	}
	entries, err := fs.ReadDir(g.FS, name)
	g.report(dir, err)
	info, _ := os.Lstat(dir) // if this fails, there are no entries
	endsHere := info != nil && info.Mode()&fs.ModeSymlink != 0 && name != "." && strings.Count(name, "/") >= g.linkDepth
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return isNeverSearched(entry.Name()) || endsHere && IsFolder(filepath.Join(dir, entry.Name()))
	}), err
}

// Stat does not open the file, which would block on a named pipe. It lets a link
// that leads nowhere match, as a shell does.
func (g globFS) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(g.FS, name)
	if err != nil {
		info, err = fs.Lstat(g.FS, name)
	}
	g.report(filepath.Join(g.base, name), err)
	return info, err
}

func (g globFS) report(path string, err error) {
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) && !g.finder.Excluded(filepath.Dir(path)) {
		g.finder.fail(path, plain(err))
	}
}
