package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// batch is the files of one kind that a command line names.
type batch struct {
	kind       string // for messages
	extensions []string
	stdinName  string

	// check returns errOtherKind for a file that is none of its business.
	check func(input files.Input, text []byte) (lint.Result, error)
}

var errOtherKind = errors.New("a file of another kind")

// run returns a result for each file that was checked or failed, in a stable order.
func (a *app) run(b batch, arguments []string) []lint.Result {
	finder := files.Finder{Workspace: a.workspace, Extensions: b.extensions, Excluded: a.config.Excludes}
	finder.Find(slices.DeleteFunc(slices.Clone(arguments), func(argument string) bool { return argument == "-" }))
	inputs := finder.Inputs
	read := func(input files.Input) ([]byte, error) { return files.Read(input.Path) }
	if slices.Contains(arguments, "-") {
		stdin := a.workspace.Names(cmp.Or(b.stdinName, "<stdin>"))
		text, err := files.ReadAll(a.Stdin, 0)
		inputs = slices.DeleteFunc(inputs, func(input files.Input) bool { return input.Path == stdin.Path })
		inputs = append(inputs, files.Input{Names: stdin, Size: int64(len(text)), Named: true})
		read = func(input files.Input) ([]byte, error) {
			if input.Names == stdin {
				return text, err
			}
			return files.Read(input.Path)
		}
	}
	results := make([]lint.Result, len(inputs))
	a.inParallel(inputs, func(i int) { results[i] = b.checkOne(inputs[i], read) })

	isEmpty := func(result lint.Result) bool { return len(result.Inputs)+len(result.Failures) == 0 }
	counted := map[string]bool{}
	for i, result := range results {
		counted[inputs[i].Path] = !isEmpty(result)
	}
	failures := finder.Failures
	for _, search := range finder.Searches {
		if !slices.ContainsFunc(search.Paths, func(path string) bool { return counted[path] }) {
			failures = append(failures, &source.Error{File: search.Argument, Message: "found no " + b.kind + " here"})
		}
	}
	return slices.DeleteFunc(append(results, lint.Result{Failures: failures}), isEmpty)
}

func (b batch) checkOne(input files.Input, read func(files.Input) ([]byte, error)) (result lint.Result) {
	// A fault of ours on one file must not cost the others their report.
	defer func() {
		if cause := recover(); cause != nil {
			result = lint.Failed(input.Names, fmt.Errorf("lrolint has a bug that this file brings out: %v", cause))
		}
	}()
	text, err := read(input)
	if err == nil {
		result, err = b.check(input, text)
	}
	if err != nil && !errors.Is(err, errOtherKind) {
		return lint.Failed(input.Names, err)
	}
	return result
}
