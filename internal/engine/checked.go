package engine

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Checked is one spec of a Session, as it was at one moment. It never changes.
type Checked struct {
	Names  *source.Names
	Result lint.Result // with the baseline applied

	workspace *files.Workspace
	options   Options
	trace     *files.Trace
	parts     []*source.File // the spec's own file and those that it refers to, if it could be loaded

	// trees holds, by path, the last text of each file that could be parsed. It
	// keeps them in memory, so that the next text is parsed only where it differs.
	trees map[string]*tree.Document
}

// check lints a file if it is a spec. previous is its last check, or nil.
func check(workspace *files.Workspace, options Options, path string, previous *Checked) *Checked {
	c := &Checked{Names: workspace.Names(path), workspace: workspace, options: options, trees: map[string]*tree.Document{}}
	if previous != nil {
		maps.Copy(c.trees, previous.trees)
		options.Cache.remember(c.trees)
	}
	workspace, c.trace = workspace.Traced()
	e, faults := New(workspace, options)
	extension := strings.ToLower(filepath.Ext(path))
	if extension != "" && !slices.Contains(specExtensions, extension) || e.excludes(path) {
		return c
	}
	c.Result = e.checkOne(context.Background(), files.Input{Names: c.Names}, inputKind{name: specKind, check: func(input files.Input) (lint.Result, error) {
		return c.lint(e, input)
	}})
	if maps.DeleteFunc(c.trees, func(path string, _ *tree.Document) bool { return !c.isSpec() || !c.trace.Has(path) }); !c.isSpec() {
		return c
	}
	if len(faults) > 0 {
		c.Result = lint.Result{Failures: faults}
	} else if outcome, failure := e.Conclude([]lint.Result{c.Result}, BaselineOptions{}); failure != nil {
		c.Result = lint.Result{Failures: []*source.Error{failure}}
	} else {
		c.Result = outcome.Result
	}
	// The fault is in the config or the baseline. Someone who has only the spec open must not take it for clean.
	if len(c.Result.Inputs) == 0 && c.Result.Failures[0].File.Path != path {
		c.Result.Failures = append(c.Result.Failures, &source.Error{File: c.Names, Message: "not checked: " + c.Result.Failures[0].Error()})
	}
	return c
}

func (c *Checked) lint(e *Engine, input files.Input) (lint.Result, error) {
	// A file that was a spec until an edit stays one while it cannot be parsed,
	// even if the typo is in the line of its version.
	input.Named = c.trees[input.Path] != nil
	loaded, err := e.LoadInput(input)
	if errors.Is(err, spec.ErrNotOpenAPI) {
		err = ErrOtherKind
	}
	if err != nil {
		return lint.Result{}, err
	}
	result := loaded.Lint()
	for _, doc := range loaded.API.Doc.Trees() {
		c.trees[doc.File.Path], c.parts = doc, append(c.parts, doc.File)
	}
	// lint reports a broken file at the references to it. Whoever types in it needs the fault there.
	for _, path := range e.Files.Unsaved() {
		if c.trace.RefersTo(path) && !c.HasPart(path) {
			names := e.Files.Names(path)
			if _, err := e.parse(names, e.Files.Read); err != nil {
				result.Failures = append(result.Failures, source.Blame(names, err))
			}
		}
	}
	return result, nil
}

func (c *Checked) isSpec() bool { return len(c.Result.Inputs)+len(c.Result.Failures) > 0 }

func (c *Checked) isCurrent(workspace *files.Workspace) bool {
	return c.workspace.Dir == workspace.Dir && c.trace.IsCurrent(workspace)
}

// Parts returns the spec's own file and those that it refers to. It returns none if the spec could not be loaded.
func (c *Checked) Parts() []*source.File { return c.parts }

// HasPart reports whether one of Parts has a path.
func (c *Checked) HasPart(path string) bool { return c.part(path) != nil }

func (c *Checked) part(path string) *source.File {
	if doc := c.trees[path]; doc != nil && slices.Contains(c.parts, doc.File) {
		return doc.File
	}
	return nil
}

// File returns a file that the result names, with no text if it cannot be read.
// It returns nil if the check did not look at the file.
func (c *Checked) File(names *source.Names) *source.File {
	if file := c.part(names.Path); file != nil || !c.trace.Has(names.Path) {
		return file
	}
	text, _ := c.workspace.Read(names.Path)
	return &source.File{Names: names, Text: text}
}

// engine returns an engine that parses nothing which has stayed the same. It has
// a cache of its own, so that the texts which fix makes do not displace the editor's.
func (c *Checked) engine(others ...*Checked) *Engine {
	options := c.options
	options.Cache = new(Cache)
	for _, checked := range append(others, c) {
		options.Cache.remember(checked.trees)
	}
	e, _ := New(c.workspace, options) // the config's faults are in the result
	return e
}

// Load returns the spec for the caller's own use, or nil if it could not be checked.
func (c *Checked) Load() *Spec {
	if len(c.Result.Inputs) == 0 {
		return nil
	}
	loaded, _ := c.engine().Load(c.Names)
	return loaded
}

// MergeChecked merges the results of each working folder. Those of different
// folders cannot be merged, because two files may have the same name there.
func MergeChecked(specs []*Checked) (merged []lint.Result) {
	byFolder := map[string][]lint.Result{}
	for _, checked := range specs {
		byFolder[checked.workspace.Dir] = append(byFolder[checked.workspace.Dir], checked.Result)
	}
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		merged = append(merged, lint.Merge(byFolder[folder]))
	}
	return merged
}
