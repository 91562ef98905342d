package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/fix"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
)

// Fix edits the specs in memory, and writes nothing. It returns the attempts by
// name, the files to write, and the results of linting the edited specs.
func (e *Engine) Fix(ctx context.Context, arguments []string, options fix.Options) ([]*fix.Attempt, []fix.Rewrite, []lint.Result, error) {
	var (
		mutex     sync.Mutex
		attempts  []*fix.Attempt
		unmatched = slices.Clone(options.Paths)
	)
	results := e.EachSpec(ctx, arguments, func(s *Spec) lint.Result {
		names := s.API.Doc.File().Names
		attempt := fix.Try(s.API, s.Settings, specFiles{e.Files.RootFor(names, e.RefRoot), e, names}, options)
		mutex.Lock()
		defer mutex.Unlock()
		attempts = append(attempts, attempt)
		unmatched = slices.DeleteFunc(unmatched, func(glob lro.PathGlob) bool {
			return slices.ContainsFunc(s.API.Paths, func(path *lro.Path) bool { return glob.Matches(path.Name) })
		})
		return lint.Result{Inputs: attempt.Result.Inputs}
	})
	if len(unmatched) > 0 && len(attempts) > 0 {
		return nil, nil, nil, fmt.Errorf("--path %q matches no path of the API", unmatched[0])
	}
	slices.SortFunc(attempts, func(x, y *fix.Attempt) int { return strings.Compare(x.Spec.Name, y.Spec.Name) })
	rewrites := fix.Settle(attempts)
	results = slices.DeleteFunc(results, func(result lint.Result) bool { return len(result.Inputs) > 0 })
	for _, attempt := range attempts {
		results = append(results, attempt.Result)
	}
	return attempts, rewrites, results, nil
}

// specFiles also reads the spec itself, which need not lie in the root of its references.
type specFiles struct {
	spec.Files
	engine *Engine
	main   *source.Names
}

func (s specFiles) Read(path string) (*source.File, error) {
	if path == s.main.Path {
		return s.engine.Files.Open(s.main)
	}
	return s.Files.Read(path)
}
