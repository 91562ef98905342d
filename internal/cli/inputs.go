package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// inFlight bounds the bytes of input that are checked at once. A parsed file
// takes about ten times its size. A larger file is checked alone.
const inFlight = 64 << 20

// batch is the files of one kind that a command line names.
type batch struct {
	kind       string // for messages
	extensions []string
	stdinName  string

	// check returns errOtherKind for a file that is none of its business.
	check func(input files.Input, raw []byte) (lint.Result, error)
}

var errOtherKind = errors.New("a file of another kind")

// run returns a result for each file that was checked or failed, in a stable order.
func (a *app) run(b batch, arguments []string) []lint.Result {
	finder := files.Finder{Workspace: a.workspace, Extensions: b.extensions, Excluded: a.config.Excludes}
	finder.Find(slices.DeleteFunc(slices.Clone(arguments), func(argument string) bool { return argument == "-" }))
	inputs := finder.Inputs
	var stdin *source.Names
	if slices.Contains(arguments, "-") {
		stdin = a.workspace.Names(cmp.Or(b.stdinName, "<stdin>"))
		inputs = slices.DeleteFunc(inputs, func(input files.Input) bool { return input.Path == stdin.Path })
		inputs = append(inputs, files.Input{Names: stdin, Named: true})
	}
	results := make([]lint.Result, len(inputs))
	a.inParallel(inputs, func(i int) {
		read := func() ([]byte, error) { return files.Read(inputs[i].Path) }
		if inputs[i].Names == stdin {
			read = func() ([]byte, error) { return files.ReadAll(a.Stdin, 0) }
		}
		results[i] = b.checkOne(inputs[i], read)
	})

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

func (b batch) checkOne(input files.Input, read func() ([]byte, error)) (result lint.Result) {
	// A fault of ours on one file must not cost the others their report.
	defer func() {
		if cause := recover(); cause != nil {
			result = lint.Failed(input.Names, fmt.Errorf("lrolint has a bug that this file brings out: %v", cause))
		}
	}()
	raw, err := read()
	if err == nil {
		result, err = b.check(input, raw)
	}
	if err != nil && !errors.Is(err, errOtherKind) {
		return lint.Failed(input.Names, err)
	}
	return result
}

func (a *app) inParallel(inputs []files.Input, work func(i int)) {
	var done atomic.Int64
	defer a.showProgress(func() string { return fmt.Sprintf("checked %d of %d files", done.Load(), len(inputs)) })()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	memory := semaphore.NewWeighted(inFlight)
	for i, input := range inputs {
		weight := min(input.Size, inFlight)
		_ = memory.Acquire(context.Background(), weight) // it fails only when a context ends
		group.Go(func() error {
			defer memory.Release(weight)
			work(i)
			done.Add(1)
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
}
