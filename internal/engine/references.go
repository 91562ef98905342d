package engine

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/spec"
)

// referenceIndex says which specs on the disk refer to which files, directly or not.
type referenceIndex struct {
	scopes map[searchScope]bool
	traces map[string]*files.Trace // of loading each YAML or JSON file, by its path
}

// searchScope is the folder in which the specs that refer to a file can be.
type searchScope struct {
	dir    string
	isDeep bool // the folders in it count too
}

// scopeOf returns a file's Git work tree, else its workspace folder. A file that has
// neither may be in the home folder, with all of a disk beneath it, so the search stays beside it.
func (e Editor) scopeOf(path string) searchScope {
	own := filepath.Dir(path)
	project := cmp.Or(files.At(own).WorkTree(own), e.folderOf(path))
	return searchScope{cmp.Or(project, own), project != ""}
}

// referringTo leaves out the specs that have been deleted or moved since the search.
func (x *referenceIndex) referringTo(targets []string) (specs []string) {
	for path, trace := range x.traces {
		if slices.ContainsFunc(targets, trace.RefersTo) && !files.IsGone(path) {
			specs = append(specs, path)
		}
	}
	return specs
}

// Search finds the specs on the disk that may refer to an open file, for later
// calls of Check. It reads only what has changed since the last search. It ignores
// the config's exclusions, since a fix must not break a spec that is excluded.
func (s *Session) Search(ctx context.Context, editor Editor) {
	known, next := s.index.Load(), &referenceIndex{scopes: map[searchScope]bool{}, traces: map[string]*files.Trace{}}
	for path := range editor.Texts {
		next.scopes[editor.scopeOf(path)] = true
	}
	if len(next.scopes) == 0 {
		return // what is known will serve the next file that is opened
	}
	for scope := range next.scopes {
		finder := files.Finder{Workspace: files.At(scope.dir), Extensions: specExtensions, Excluded: func(path string) bool {
			return ctx.Err() != nil || !scope.isDeep && filepath.Dir(path) != scope.dir
		}}
		finder.Find([]string{scope.dir})
		for _, input := range finder.Inputs {
			trace := known.traces[input.Path]
			if trace == nil || len(trace.Changed(finder.Workspace)) > 0 {
				trace = s.traceReferences(ctx, finder.Workspace, input)
			}
			if next.traces[input.Path] = trace; ctx.Err() != nil {
				return
			}
		}
	}
	s.index.Store(next)
}

func (s *Session) traceReferences(ctx context.Context, workspace *files.Workspace, input files.Input) *files.Trace {
	workspace, trace := workspace.Traced()
	if text, err := workspace.Read(input.Path); err != nil || !spec.MayReferOut(text) {
		return trace
	}
	e, _ := New(workspace, s.options) // when a faulty config is fixed, the trace shows it
	e.checkOne(ctx, input, inputKind{name: specKind, check: func(input files.Input) (lint.Result, error) {
		loaded, err := e.LoadInput(input)
		if err == nil {
			loaded.API.Doc.Trees()
		}
		return lint.Result{}, err
	}})
	return trace
}
