package engine

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/spec"
)

// LoadInput is Load, but returns ErrOtherKind for a file that a search found and
// that is plainly not a spec.
func (e *Engine) LoadInput(input files.Input) (*Spec, error) {
	if input.Named {
		return e.Load(input.Names)
	}
	signs, err := e.sniff(input)
	if err != nil {
		return nil, err
	}
	if !signs.HasVersion() && !signs.HasOperations() {
		return nil, fmt.Errorf(`%w: it has no top-level "openapi" or "swagger" version, and no paths with responses`, ErrOtherKind)
	}
	loaded, err := e.Load(input.Names)
	if errors.Is(err, spec.ErrNotOpenAPI) {
		err = fmt.Errorf(`%w; it looks like one, so add the version, or list the file under "exclude" in the config`, err)
	}
	if err != nil && !signs.HasVersion() {
		return nil, fragmentError{err}
	}
	return loaded, err
}

func (e *Engine) sniff(input files.Input) (spec.Signs, error) {
	return spec.Sniff(func() (io.ReadCloser, error) { return e.Files.Stream(input.Path) })
}

// fragmentError is the failure to load a file that has operations but no version.
// The file is either a broken spec or a part of another spec.
type fragmentError struct{ error }

func (f fragmentError) Unwrap() error { return f.error }

// fragments tells a broken spec from a part of one, by whether a spec of the run refers to it.
// It is safe for concurrent use.
type fragments struct {
	failed, referenced sync.Map // with absolute paths as keys
}

func (f *fragments) noteFailure(input files.Input, err error) {
	if _, ok := errors.AsType[fragmentError](err); ok {
		f.failed.Store(input.Path, nil)
	}
}

func (f *fragments) noteReferences(checked *Spec) {
	for path := range checked.referenced {
		f.referenced.Store(path, nil)
	}
}

// drop removes the results of the files that turned out to be parts of a spec.
func (f *fragments) drop(results []lint.Result) []lint.Result {
	return slices.DeleteFunc(results, func(result lint.Result) bool {
		if len(result.Inputs) > 0 || len(result.Failures) != 1 {
			return false
		}
		_, failed := f.failed.Load(result.Failures[0].File.Path)
		_, isReferenced := f.referenced.Load(result.Failures[0].File.Path)
		return failed && isReferenced
	})
}
