package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/source"
)

// Input is a file to check.
type Input struct {
	*source.Names
	Aliases []string // the absolute paths by which it was found, with their links unresolved
	Size    int64
	Named   bool // an argument names it, so it is a failure if it is of another kind
}

// Search is what one folder or glob among the arguments led to.
type Search struct {
	Argument *source.Names
	Paths    []string // the Path of each of its inputs
}

// Finder turns files, folders and globs into inputs.
type Finder struct {
	*Workspace
	Extensions []string                  // of the files that a folder or glob yields
	Excluded   func(path string) bool    // whether a folder or glob leaves out a file or folder
	Skipped    func(path, reason string) // is told of the folders that are not searched; may be nil

	Inputs   []Input // each file once, sorted by name
	Searches []Search
	Failures []*source.Error
}

// Find adds what the arguments lead to, to Inputs, Searches and Failures.
func (f *Finder) Find(arguments []string) {
	for _, argument := range arguments {
		path, from := f.Abs(argument), len(f.Inputs)
		names := f.Names(path)
		text, isUnsaved := f.unsaved[names.Path]
		switch info, err := os.Stat(path); {
		case isUnsaved:
			f.Inputs = append(f.Inputs, Input{Names: names, Aliases: []string{path}, Size: int64(len(text)), Named: true})
			continue
		case err == nil && !info.IsDir():
			if !info.Mode().IsRegular() {
				names.Path = path // the link of a pipe, such as /dev/fd/63, leads to no file
			}
			f.Inputs = append(f.Inputs, Input{Names: names, Aliases: []string{path}, Size: info.Size(), Named: true})
			continue
		case err == nil:
			f.walk(path)
		case strings.ContainsAny(argument, "*?[{"):
			f.glob(argument)
		default:
			f.fail(path, plain(err))
			continue
		}
		search := Search{Argument: names}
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

func (f *Finder) skip(path, reason string) {
	if f.Skipped != nil {
		f.Skipped(path, reason)
	}
}

func isNeverSearched(folder string) bool { return folder == ".git" || folder == "node_modules" }

// walk adds the files at any depth beneath a folder. It does not follow links to
// folders, which can form loops.
func (f *Finder) walk(dir string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		f.fail(dir, plain(err))
	}
	for _, entry := range entries {
		switch path := filepath.Join(dir, entry.Name()); {
		case isNeverSearched(entry.Name()):
			f.skip(path, "a folder of this name is never searched")
		case entry.Type()&fs.ModeSymlink != 0 && IsFolder(path):
			f.skip(path, "it is a link to a folder; name it to search it")
		case !entry.IsDir() && !f.hasExtension(path), f.Excluded(path):
		case entry.IsDir():
			f.walk(path)
		default:
			f.add(path)
		}
	}
}

func (f *Finder) hasExtension(path string) bool {
	return slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(path)))
}

// add takes a file that a search has found. One that cannot be reached may be a
// spec, so it is a failure.
func (f *Finder) add(path string) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist) && strings.HasPrefix(filepath.Base(path), ".#"):
		f.skip(path, "it is the lock that Emacs keeps beside a file")
	case errors.Is(err, fs.ErrNotExist):
		f.fail(path, errors.New("it is a link to a file that does not exist; repair or remove it, or list it under \"exclude\" in the config"))
	case err != nil:
		f.fail(path, plain(err))
	case info.Mode().IsRegular():
		f.Inputs = append(f.Inputs, Input{Names: f.Names(path), Aliases: []string{path}, Size: info.Size()})
	default:
		f.skip(path, "it is not a regular file")
	}
}

func (f *Finder) dropRepeats() {
	slices.SortStableFunc(f.Inputs, func(a, b Input) int { return strings.Compare(a.Name, b.Name) })
	kept, at := f.Inputs[:0], map[string]int{}
	for _, input := range f.Inputs {
		if first, seen := at[input.Path]; seen {
			kept[first].Named = kept[first].Named || input.Named
			kept[first].Aliases = append(kept[first].Aliases, input.Aliases...)
		} else {
			at[input.Path], kept = len(kept), append(kept, input)
		}
	}
	f.Inputs = kept
}
