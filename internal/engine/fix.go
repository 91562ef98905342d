package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"lrolint/internal/fix"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
)

// Fix edits the specs in memory, and writes nothing. The results are those of
// linting the edited specs, and of the inputs that could not be read.
func (e *Engine) Fix(ctx context.Context, arguments []string, options fix.Options) (fix.Outcome, []lint.Result, error) {
	var (
		links     fix.Links
		mutex     sync.Mutex
		alone     = map[string]*fix.Outcome{} // by each spec's path; nil unless it was fixed by itself
		unmatched = slices.Clone(options.Paths)
	)
	results := e.EachSpec(ctx, arguments, func(s *Spec) lint.Result {
		// Most specs share no file. Fixing those now saves parsing them again.
		names, outcome := s.API.Doc.File().Names, (*fix.Outcome)(nil)
		if links.Add(s.API.Doc) {
			outcome = new(fix.Run([]fix.Spec{s.forFix()}, e.checker(names.Path), options))
		}
		mutex.Lock()
		defer mutex.Unlock()
		alone[names.Path] = outcome
		unmatched = slices.DeleteFunc(unmatched, func(glob lro.PathGlob) bool {
			return slices.ContainsFunc(s.API.Paths, func(path *lro.Path) bool { return glob.Matches(path.Name) })
		})
		return lint.Result{Inputs: []*source.Names{names}}
	})
	if len(unmatched) > 0 && len(alone) > 0 {
		return fix.Outcome{}, nil, fmt.Errorf("--path %q matches no path of the API", unmatched[0])
	}
	var outcomes []fix.Outcome
	for _, group := range links.Groups(slices.Sorted(maps.Keys(alone))) {
		if check := e.checker(group...); len(group) > 1 || alone[group[0]] == nil {
			outcomes = append(outcomes, fix.Run(check(nil), check, options))
		} else {
			outcomes = append(outcomes, *alone[group[0]])
		}
	}
	outcome := fix.Merge(outcomes)
	results = slices.DeleteFunc(results, func(result lint.Result) bool { return len(result.Inputs) > 0 })
	for _, fixed := range outcome.Specs {
		results = append(results, fixed.Result)
	}
	return outcome, results, nil
}

func (s *Spec) forFix() fix.Spec {
	s.Settings.KeepChanges = true
	return fix.Spec{Names: s.API.Doc.File().Names, API: s.API, Result: s.Lint()}
}

// checker returns the function that checks a group of specs.
func (e *Engine) checker(paths ...string) fix.Check {
	return func(edited map[string]*source.File) []fix.Spec {
		texts := map[string][]byte{}
		for path, file := range edited {
			texts[path] = file.Text
		}
		layered := e.WithTexts(texts)
		var specs []fix.Spec
		for _, path := range paths {
			names := e.Files.Names(path)
			if loaded, err := layered.Load(names); err != nil {
				specs = append(specs, fix.Spec{Names: names, Result: lint.Failed(names, err)})
			} else {
				specs = append(specs, loaded.forFix())
			}
		}
		return specs
	}
}
