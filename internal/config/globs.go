package config

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/bmatcuk/doublestar/v4"

	"lrolint/internal/glob"
)

// FileGlob is one item of "exclude", or of an override's "specs".
type FileGlob struct {
	Pattern string // cleaned, and without a leading "!"
	Line    int

	list       int  // the position of its override
	isNegated  bool // it takes back what earlier globs of its list matched
	hasMatched atomic.Bool
}

// fileGlobs holds lists of globs that count from one folder. Within a list the
// last glob that matches decides, as in .gitignore. A nil *fileGlobs is empty.
type fileGlobs struct {
	dir     string
	all     []*FileGlob
	negated []*FileGlob
	index   *glob.Index[*FileGlob]
}

func newFileGlobs(dir string) *fileGlobs {
	return &fileGlobs{dir: dir, index: new(glob.Index[*FileGlob]).Extend()}
}

func (f *fileGlobs) add(list int, written string, line int) {
	pattern, isNegated := strings.CutPrefix(written, "!")
	g := &FileGlob{Pattern: path.Clean(pattern), Line: line, list: list, isNegated: isNegated}
	f.all = append(f.all, g)
	if isNegated {
		f.negated = append(f.negated, g)
	}
	f.index.Add(g.Pattern, g)
}

// matching returns the globs that match any of the absolute paths, in order.
func (f *fileGlobs) matching(paths ...string) []*FileGlob {
	if f == nil || len(f.all) == 0 {
		return nil
	}
	var names []string
	for _, path := range paths {
		names = append(names, relative(f.dir, path))
	}
	return slices.DeleteFunc(f.index.Candidates(append(names, ".")...), func(g *FileGlob) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return matchesWithin(g.Pattern, name) })
	})
}

// selected returns the lists that take in a file, in order.
func (f *fileGlobs) selected(paths []string) []int {
	lists := map[int]bool{}
	for _, g := range f.matching(paths...) {
		g.hasMatched.Store(true)
		if lists[g.list] = true; g.isNegated {
			delete(lists, g.list)
		}
	}
	return slices.Sorted(maps.Keys(lists))
}

// apply returns whether a path is excluded after these globs, given whether it was
// before them. A folder is not, if a negated glob may take back something in it.
func (f *fileGlobs) apply(path string, excluded bool) bool {
	for _, g := range f.matching(path) {
		excluded = !g.isNegated
	}
	if !excluded || f == nil || len(f.negated) == 0 {
		return excluded
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return true
	}
	folder := relative(f.dir, path) + "/"
	return !slices.ContainsFunc(f.negated, func(g *FileGlob) bool {
		fixed, _ := doublestar.SplitPattern(g.Pattern)
		return fixed == "." || strings.HasPrefix(fixed+"/", folder) || strings.HasPrefix(folder, fixed+"/")
	})
}

// matchesWithin reports whether a glob matches a name, or a folder that holds it.
func matchesWithin(pattern, name string) bool {
	pattern = path.Clean(pattern)
	if pattern == "." {
		return filepath.IsLocal(name)
	}
	return doublestar.MatchUnvalidated(pattern, name) || doublestar.MatchUnvalidated(pattern+"/**", name)
}

func relative(dir, path string) string {
	name, _ := filepath.Rel(dir, path) // a path that is not on this drive gets no name
	return filepath.ToSlash(name)
}
