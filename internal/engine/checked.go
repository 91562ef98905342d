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
	parts     map[string]*source.File // by path, the spec's own file and those that it refers to, if it could be loaded

	// trees holds, by path, the last text of each file that could be parsed. It
	// keeps them in memory, so that the next text is parsed only where it differs.
	trees map[string]*tree.Document
}

// check lints a file if it is a spec. previous is its last check, or nil; it is returned if nothing has changed.
func check(workspace *files.Workspace, options Options, path string, previous *Checked) *Checked {
	isFirst := previous == nil || previous.workspace.Dir != workspace.Dir
	if isFirst {
		previous = &Checked{trace: new(files.Trace)}
	}
	changed := previous.trace.Changed(workspace)
	if !isFirst && len(changed) == 0 {
		return previous
	}
	c := &Checked{
		Names: workspace.Names(path), workspace: workspace, options: options,
		parts: map[string]*source.File{}, trees: map[string]*tree.Document{},
	}
	maps.Copy(c.trees, previous.trees)
	options.Cache.remember(c.trees)
	workspace, c.trace = workspace.Traced()
	e, faults := New(workspace, options)
	c.reuseParts(e, previous, changed)
	extension := strings.ToLower(filepath.Ext(path))
	if extension != "" && !slices.Contains(specExtensions, extension) || e.excludes(path) {
		return c
	}
	c.Result = e.checkOne(context.Background(), files.Input{Names: c.Names}, inputKind{name: specKind, check: func(input files.Input) (lint.Result, error) {
		return c.lint(e, input)
	}})
	maps.DeleteFunc(c.trees, func(path string, _ *tree.Document) bool { return !c.isSpec() || !c.trace.Has(path) })
	if c.isSpec() {
		c.conclude(e, faults)
	}
	return c
}

// reuseParts gives the engine the unchanged files of the previous check. It does so
// only if nothing but the spec's own texts has changed, since then its references lead where they did.
func (c *Checked) reuseParts(e *Engine, previous *Checked, changed []string) {
	if slices.ContainsFunc(changed, func(path string) bool { return !previous.HasPart(path) }) {
		return
	}
	e.alreadyOpen = func(_, path string) *source.File {
		if slices.Contains(changed, path) || !previous.HasPart(path) {
			return nil
		}
		c.trace.CopyReference(previous.trace, path)
		return previous.parts[path]
	}
}

// conclude applies the baseline to the result, or replaces it with the faults of the config.
func (c *Checked) conclude(e *Engine, faults []*source.Error) {
	if len(faults) > 0 {
		c.Result = lint.Result{Failures: faults}
	} else if outcome, failure := e.Conclude([]lint.Result{c.Result}, BaselineOptions{}); failure != nil {
		c.Result = lint.Result{Failures: []*source.Error{failure}}
	} else {
		c.Result = outcome.Result
	}
	// If the fault is in another file, someone who has only the spec open must not take it for clean.
	if len(c.Result.Inputs) == 0 && c.Result.Failures[0].File.Path != c.Names.Path {
		c.Result.Failures = append(c.Result.Failures, &source.Error{File: c.Names, Message: "not checked: " + c.Result.Failures[0].Error()})
	}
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
		c.trees[doc.File.Path], c.parts[doc.File.Path] = doc, doc.File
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

func (c *Checked) isSpec() bool { return !c.Result.IsEmpty() }

// HasPart reports whether the spec could be loaded, and is the file at a path or refers to it.
func (c *Checked) HasPart(path string) bool { return c.parts[path] != nil }

// File returns a file that the result names, with no text if it cannot be read.
// It returns nil if the check did not look at the file.
func (c *Checked) File(names *source.Names) *source.File {
	if c.HasPart(names.Path) {
		return c.parts[names.Path]
	}
	if !c.trace.Has(names.Path) {
		return nil
	}
	text, _ := c.workspace.Read(names.Path)
	return &source.File{Names: names, Text: text}
}

// engine returns an engine that reads and parses nothing that the checks did. It has
// a cache of its own, so that the texts which fix makes do not displace the editor's.
func (c *Checked) engine(others ...*Checked) *Engine {
	options := c.options
	options.Cache = new(Cache)
	parts := map[string]map[string]*source.File{} // by the spec's path
	for _, checked := range append(others, c) {
		parts[checked.Names.Path] = checked.parts
		options.Cache.remember(checked.trees)
	}
	e, _ := New(c.workspace, options) // the config's faults are in the result
	e.alreadyOpen = func(spec, path string) *source.File { return parts[spec][path] }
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
