package engine

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"lrolint/internal/baseline"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// BaselineOptions say which baseline to use, and what to do with it. The zero
// value applies each input's own, if it has one.
type BaselineOptions struct {
	File   string // one baseline for all inputs
	Write  bool   // accept the findings, and drop the stale entries
	Prune  bool   // drop the stale entries, and those of files that are gone
	Ignore bool   // report the accepted findings too
}

// Outcome is the merged result of a run, with the baselines applied.
type Outcome struct {
	lint.Result
	Stale   int // entries whose findings are fixed, and that are still in a baseline
	Written []WrittenBaseline
}

// WrittenBaseline describes a baseline that was saved.
type WrittenBaseline struct {
	File             *source.Names
	Entries, Dropped int
}

// baselineGroup is one baseline file, and the results that it applies to.
type baselineGroup struct {
	file    *source.Names
	isInUse bool
	results []*lint.Result
}

var errNoBaseline = errors.New("the baseline is missing or empty; --write-baseline makes one")

// BaselineFiles returns the baselines that Conclude would read or write.
func (e *Engine) BaselineFiles(results []lint.Result, options BaselineOptions) []*source.Names {
	var names []*source.Names
	for _, group := range e.baselineGroups(results, options) {
		names = append(names, group.file)
	}
	return names
}

// CheckBaselines returns the failure that Conclude would have on reading the
// baselines, or nil. It is for work that should not start if its results would be lost.
func (e *Engine) CheckBaselines(results []lint.Result, options BaselineOptions) *source.Error {
	for _, file := range e.BaselineFiles(results, options) {
		if _, err := e.readBaseline(file, options); err != nil && !options.Ignore {
			return source.Blame(file, err)
		}
	}
	return nil
}

// baselineGroups sorts results by their baseline. It leaves out the baselines
// that do not exist and are not needed.
func (e *Engine) baselineGroups(results []lint.Result, options BaselineOptions) []*baselineGroup {
	var groups []*baselineGroup
	byPath := map[string]*baselineGroup{}
	groupOf := func(file lint.BaselineFile) *baselineGroup {
		if options.File != "" {
			file = lint.BaselineFile{Path: options.File, IsInUse: true}
		}
		names := e.Files.Names(file.Path)
		if byPath[names.Path] == nil {
			byPath[names.Path] = &baselineGroup{file: names}
			groups = append(groups, byPath[names.Path])
		}
		byPath[names.Path].isInUse = byPath[names.Path].isInUse || file.IsInUse
		return byPath[names.Path]
	}
	for i := range results {
		if results[i].Settings != nil {
			group := groupOf(results[i].Settings.Baseline)
			group.results = append(group.results, &results[i])
		}
	}
	if len(groups) == 0 {
		groupOf(e.SettingsFor("").Baseline)
	}
	hasFinding := func(result *lint.Result) bool { return result.Count(lint.Error)+result.Count(lint.Warning) > 0 }
	needed := slices.DeleteFunc(slices.Clone(groups), func(group *baselineGroup) bool {
		return !group.isInUse && (!options.Write || !slices.ContainsFunc(group.results, hasFinding))
	})
	if len(needed) == 0 && (options.Write || options.Prune) {
		return groups[:1]
	}
	return needed
}

// Conclude suppresses the findings that the baselines accept, and merges the
// results. If a baseline cannot be read, it returns only that failure.
func (e *Engine) Conclude(results []lint.Result, options BaselineOptions) (Outcome, *source.Error) {
	var (
		outcome Outcome
		groups  []*baselineGroup
		unsaved []lint.Result
	)
	if !options.Ignore {
		groups = e.baselineGroups(results, options)
	}
	if len(groups) == 0 {
		e.logf("no baseline")
	}
	isComplete := !slices.ContainsFunc(results, func(result lint.Result) bool { return len(result.Failures) > 0 })
	for _, group := range groups {
		e.logf("baseline: %s", group.file.Name)
		if isRewritten := options.Write || options.Prune; isRewritten && isComplete {
			written, err := e.rewriteBaseline(group, options)
			if err != nil {
				return Outcome{}, source.Blame(group.file, err)
			}
			outcome.Written = append(outcome.Written, written)
			continue
		} else if isRewritten {
			unsaved = append(unsaved, lint.Failed(group.file, errors.New("the baseline is left as it was, because a spec could not be read")))
		}
		accepted, err := e.readBaseline(group.file, options)
		if err != nil {
			return Outcome{}, source.Blame(group.file, err)
		}
		e.noteRenames(accepted, group.results)
		outcome.Stale += accepted.Apply(group.results)
	}
	outcome.Result = lint.Merge(slices.Concat(results, unsaved))
	hashAsSaved(outcome.Diagnostics)
	return outcome, nil
}

// rewriteBaseline reads, changes and writes the file under one lock, so that it
// keeps what another run has written meanwhile.
func (e *Engine) rewriteBaseline(group *baselineGroup, options BaselineOptions) (written WrittenBaseline, err error) {
	if err = files.CheckWritable(group.file); err == nil && !options.Write && !files.IsRegular(group.file.Path) {
		err = errNoBaseline
	}
	if err != nil {
		return written, err
	}
	err = files.Update(group.file, func(raw []byte) ([]byte, error) {
		text, err := files.ReadAll(bytes.NewReader(raw), int64(len(raw)))
		accepted, err := parseBaseline(group.file, text, err, options.Write)
		if err != nil {
			return nil, source.Blame(group.file, err)
		}
		e.noteRenames(accepted, group.results)
		if options.Write {
			accepted.Accept(group.results)
		}
		dropped := accepted.Apply(group.results)
		// Where specs come from standard input, a name with no file is no sign that one is gone.
		if options.Prune && !slices.ContainsFunc(group.results, isNotOnDisk) {
			gone, count := accepted.DropGone(files.IsGone)
			for _, name := range gone {
				e.note(fmt.Sprintf("dropped the entries of %q from %s, because that file does not exist", name, group.file.Name))
			}
			dropped += count
		}
		written = WrittenBaseline{File: group.file, Entries: accepted.Size(), Dropped: dropped}
		return accepted.Bytes(), nil
	})
	return written, err
}

func isNotOnDisk(result *lint.Result) bool { return !files.IsRegular(result.Inputs[0].Path) }

func (e *Engine) readBaseline(file *source.Names, options BaselineOptions) (*baseline.Baseline, error) {
	text, err := e.Files.Read(file.Path)
	return parseBaseline(file, text, err, options.Write)
}

// parseBaseline takes the result of reading the file.
func parseBaseline(names *source.Names, text []byte, readErr error, mayBeNew bool) (*baseline.Baseline, error) {
	switch isMissing := errors.Is(readErr, files.ErrMissing) || readErr == nil && len(text) == 0; {
	case isMissing && mayBeNew:
		return baseline.New(names), nil
	case isMissing:
		return nil, errNoBaseline
	case readErr != nil:
		return nil, readErr
	}
	file, err := source.New(names, text)
	if err != nil {
		return nil, err
	}
	return baseline.Load(file)
}

func (e *Engine) noteRenames(accepted *baseline.Baseline, results []*lint.Result) {
	for _, rename := range accepted.Renames(slices.DeleteFunc(slices.Clone(results), isNotOnDisk), files.IsGone) {
		e.note(fmt.Sprintf("the findings of %s seem to be accepted under %q, a file that is gone. If it was renamed, replace that name by %q in %s; --prune-baseline drops the entries under the old name",
			rename.Spec.Name, rename.From, rename.To, accepted.File.Name))
	}
}
