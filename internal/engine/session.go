package engine

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"lrolint/internal/files"
	"lrolint/internal/fix"
)

// Editor is what an editor has open. Its paths are absolute, with links resolved.
type Editor struct {
	Folders []string
	Texts   map[string][]byte
}

// Session checks the specs in an editor as they change. It keeps each spec's
// result with a trace of the files that went into it, config and baseline
// included, and checks the spec again only when one of those has changed.
// It is safe for concurrent use.
type Session struct {
	options Options
	index   atomic.Pointer[referenceIndex]

	mutex   sync.Mutex
	checked map[string]*Checked // by path; it also holds the open files that are no specs
}

// NewSession returns a session that has checked nothing yet.
func NewSession(options Options) *Session {
	s := &Session{options: options, checked: map[string]*Checked{}}
	s.index.Store(&referenceIndex{})
	return s
}

// Check returns the specs that are open, and those that Search has found to
// refer to an open file, in the order of their paths. A spec that has not changed
// keeps its *Checked. It fails only if the context ends.
func (s *Session) Check(ctx context.Context, editor Editor) ([]*Checked, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	open := slices.Collect(maps.Keys(editor.Texts))
	paths := slices.Concat(open, s.index.Load().referringTo(open))
	slices.Sort(paths)
	paths = slices.Compact(paths)

	options := s.options
	options.Cache = new(Cache)
	maps.DeleteFunc(s.checked, func(path string, _ *Checked) bool { return !slices.Contains(paths, path) })
	var specs []*Checked
	for _, path := range paths {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		checked := check(files.At(editor.workingFolder(path)).With(editor.Texts), options, path, s.checked[path])
		if s.checked[path] = checked; checked.isSpec() {
			specs = append(specs, checked)
		}
	}
	return specs, ctx.Err()
}

// Fix is Engine.Fix for some of the specs that Check returned, at least one.
func (s *Session) Fix(ctx context.Context, editor Editor, specs []*Checked, options fix.Options) fix.Outcome {
	var paths []string
	for _, checked := range specs {
		paths = append(paths, checked.Names.Path)
	}
	run := specs[0].engine(specs[1:]...).newFixRun(options)
	if index := s.index.Load(); index.scopes[editor.scopeOf(paths[0])] {
		run.possibleUsers = func(edited []string) []string { return append(index.referringTo(edited), run.Files.Unsaved()...) }
	}
	outcome, _, _ := run.fix(ctx, paths) // it fails when the context ends, and then nobody waits for it
	return outcome
}

// workingFolder returns the folder in which "lrolint lint" would be run on a file.
func (e Editor) workingFolder(path string) string {
	if folder := e.folderOf(path); folder != "" {
		return folder
	}
	return e.scopeOf(path).dir
}

// folderOf returns the innermost workspace folder that holds a file, or "".
func (e Editor) folderOf(path string) (innermost string) {
	for _, folder := range e.Folders {
		if files.Within(folder, path) && len(folder) > len(innermost) {
			innermost = folder
		}
	}
	return innermost
}
