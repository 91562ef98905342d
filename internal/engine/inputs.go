package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// inputKind says how to find and check the files of one kind: specs, or recordings.
type inputKind struct {
	name        string // for messages
	extensions  []string
	heapPerByte int64 // how much to let a file allocate, for each of its bytes, before collecting garbage

	// check returns ErrOtherKind for a file that turns out not to be of this kind.
	check func(input files.Input) (lint.Result, error)
}

// ErrOtherKind says that a search found a file that is not what it looked for.
var ErrOtherKind = errors.New("a file of another kind")

// run returns a result for each file that was checked or failed, in a stable order.
// A folder or glob that yields no file of the kind is a failure.
func (e *Engine) run(ctx context.Context, arguments []string, kind inputKind) []lint.Result {
	finder := files.Finder{Workspace: e.Files, Extensions: kind.extensions, Excluded: e.excludes, Skipped: e.logSkipped}
	finder.Find(arguments)
	e.configs.Lock()
	for _, input := range finder.Inputs {
		e.configs.foundAs[input.Path] = input.Aliases
	}
	e.configs.Unlock()
	results := make([]lint.Result, len(finder.Inputs))
	defer reserveHeap(roomFor(finder.Inputs, kind.heapPerByte))()
	e.inParallel(finder.Inputs, func(i int) { results[i] = e.checkOne(ctx, finder.Inputs[i], kind) })

	counted := map[string]bool{}
	for i, result := range results {
		counted[finder.Inputs[i].Path] = !result.IsEmpty()
	}
	failures := finder.Failures
	for _, search := range finder.Searches {
		if !slices.ContainsFunc(search.Paths, func(path string) bool { return counted[path] }) {
			failures = append(failures, &source.Error{File: search.Argument, Message: "found no " + kind.name + " here; --verbose names any file that was skipped"})
		}
	}
	return slices.DeleteFunc(append(results, lint.Result{Failures: failures}), lint.Result.IsEmpty)
}

func (e *Engine) checkOne(ctx context.Context, input files.Input, kind inputKind) (result lint.Result) {
	// A bug that one file brings out must not cost the other files their report.
	defer func() {
		if cause := recover(); cause != nil {
			e.logf("panic on %s: %v\n%s", input.Name, cause, debug.Stack())
			result = lint.Failed(input.Names, fmt.Errorf("lrolint has a bug that this file brings out: %v (--verbose prints the stack)", cause))
		}
	}()
	err := ctx.Err()
	if err == nil {
		result, err = kind.check(input)
	}
	if errors.Is(err, ErrOtherKind) {
		e.logf("skipped %s: %v", input.Name, err)
	} else if err != nil {
		return lint.Failed(input.Names, err)
	}
	return result
}
