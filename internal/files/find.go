package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lrolint/internal/source"
)

// Input is a file to check.
type Input struct {
	*source.Names
	Size  int64
	Named bool // an argument names it, so it is a failure if it is of another kind
}

// Search is what one argument led to.
type Search struct {
	Argument *source.Names
	Paths    []string // the Path of each of its inputs
}

// Finder turns files, folders and globs into inputs.
type Finder struct {
	*Workspace
	Extensions []string               // of the files that a folder or glob yields
	Excluded   func(path string) bool // what a folder or glob leaves out

	Inputs   []Input // each file once, sorted by name
	Searches []Search
	Failures []*source.Error
}

// Find fills the finder's results.
func (f *Finder) Find(arguments []string) {
	for _, argument := range arguments {
		path, from := f.Abs(argument), len(f.Inputs)
		text, isUnsaved := f.unsaved[resolved(path)]
		switch info, err := os.Stat(path); {
		case isUnsaved:
			f.Inputs = append(f.Inputs, Input{Names: f.Names(path), Size: int64(len(text)), Named: true})
			continue
		case err == nil && !info.IsDir():
			names := f.Names(path)
			if !info.Mode().IsRegular() {
				names.Path = path // a pipe's link leads nowhere
			}
			f.Inputs = append(f.Inputs, Input{Names: names, Size: info.Size(), Named: true})
			continue
		case err == nil:
			f.walk(path)
		case strings.ContainsAny(argument, "*?[{"):
			f.glob(argument)
		default:
			f.fail(path, plain(err))
			continue
		}
		search := Search{Argument: f.Names(path)}
		for _, input := range f.Inputs[from:] {
			search.Paths = append(search.Paths, input.Path)
		}
		f.Searches = append(f.Searches, search)
	}
	f.dropRepeats()
}

func (f *Finder) fail(path string, err error) {
	f.Failures = append(f.Failures, source.Blame(f.Names(path), err))
}

func isSkipped(folder string) bool { return folder == ".git" || folder == "node_modules" }

func (f *Finder) walk(dir string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		f.fail(dir, plain(err))
	}
	for _, entry := range entries {
		switch path := filepath.Join(dir, entry.Name()); {
		case isSkipped(entry.Name()) || f.Excluded(path):
		case entry.IsDir():
			f.walk(path)
		case f.hasExtension(path):
			f.add(path)
		}
	}
}

func (f *Finder) hasExtension(path string) bool {
	return slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(path)))
}

func (f *Finder) add(path string) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		f.Inputs = append(f.Inputs, Input{Names: f.Names(path), Size: info.Size()})
	}
}

func (f *Finder) glob(argument string) {
	base, pattern := doublestar.SplitPattern(filepath.ToSlash(argument))
	base = f.Abs(base)
	err := doublestar.GlobWalk(prunedFS{os.DirFS(base), base, f}, pattern, func(match string, entry fs.DirEntry) error {
		switch path := filepath.Join(base, match); {
		case f.Excluded(path):
		case entry.IsDir():
			f.walk(path)
		case f.hasExtension(path) || !strings.HasSuffix(pattern, "*"):
			f.add(path)
		}
		return nil
	}, doublestar.WithNoFollow())
	if err != nil {
		f.fail(argument, errors.New("no such file, and not a valid glob"))
	}
}

// prunedFS hides the folders that are never searched, and reports those that
// cannot be read without ending the search.
type prunedFS struct {
	fs.FS
	base   string
	finder *Finder
}

func (p prunedFS) ReadDir(name string) ([]fs.DirEntry, error) {
	dir := filepath.Join(p.base, name)
	if p.finder.Excluded(dir) {
		return nil, nil
	}
	entries, err := fs.ReadDir(p.FS, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		p.finder.fail(dir, plain(err))
	}
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return isSkipped(entry.Name()) }), err
}

// Stat keeps the glob from opening a file to learn about it: a named pipe would block.
func (p prunedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(p.FS, name) }

func (f *Finder) dropRepeats() {
	slices.SortStableFunc(f.Inputs, func(a, b Input) int { return strings.Compare(a.Name, b.Name) })
	kept, at := f.Inputs[:0], map[string]int{}
	for _, input := range f.Inputs {
		if first, seen := at[input.Path]; seen {
			kept[first].Named = kept[first].Named || input.Named
		} else {
			at[input.Path], kept = len(kept), append(kept, input)
		}
	}
	f.Inputs = kept
}
