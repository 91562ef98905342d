package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/files"
	"lrolint/internal/fix"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
)

// Fix edits the specs in memory, and writes nothing. The results are those of
// linting the edited specs, and of the inputs that could not be read.
func (e *Engine) Fix(ctx context.Context, arguments []string, options fix.Options) (fix.Outcome, []lint.Result, error) {
	for _, argument := range e.orConfigured(arguments) {
		if info, err := os.Stat(e.Files.Abs(argument)); source.IsURL(argument) || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return fix.Outcome{}, nil, errors.New("fix edits files, and cannot edit a pipe or a URL; save the spec as a file first")
		}
	}
	defer reserveHeap(maxRoom / 2)() // each round of edits parses the specs again
	return e.newFixRun(options).fix(ctx, arguments)
}

func (e *Engine) newFixRun(options fix.Options) *fixRun {
	return &fixRun{
		Engine: e, options: options, links: fix.NewLinks(), unmatched: slices.Clone(options.Paths),
		specs: map[string]*source.Names{}, bystanders: map[string]bool{}, outcomes: map[string]fix.Outcome{},
	}
}

func (r *fixRun) fix(ctx context.Context, arguments []string) (fix.Outcome, []lint.Result, error) {
	results := r.EachSpec(ctx, arguments, func(s *Spec) lint.Result {
		r.add(ctx, s)
		return lint.Result{Inputs: []*source.Names{s.API.Doc.File().Names}}
	})
	switch {
	case len(r.unmatched) > 0 && len(r.specs) > 0:
		return fix.Outcome{}, nil, fmt.Errorf("--path %q matches no path of the API", r.unmatched[0])
	case r.options.AsOverlay && len(r.specs) > 1:
		return fix.Outcome{}, nil, fmt.Errorf("an Overlay is for one spec, and this run has %d; name one", len(r.specs))
	}
	outcome := r.fixGroups(ctx)
	if len(outcome.Rewrites) > 0 && !r.options.AsOverlay && r.findBystanders(ctx, outcome.Rewrites) {
		outcome = r.fixGroups(ctx)
	}
	results = slices.DeleteFunc(results, func(result lint.Result) bool { return len(result.Inputs) > 0 })
	for _, fixed := range outcome.Specs {
		results = append(results, fixed.Result)
	}
	return outcome, results, ctx.Err()
}

// fixRun is the state of one call of Fix.
type fixRun struct {
	*Engine
	options fix.Options
	links   *fix.Links

	// possibleUsers, if set, returns the specs that may use some files, and so saves a search of the repository.
	possibleUsers func(paths []string) []string

	mutex      sync.Mutex
	unmatched  []lro.PathGlob
	specs      map[string]*source.Names // by path, bystanders included
	bystanders map[string]bool          // the specs outside the run that use a file that it edits
	outcomes   map[string]fix.Outcome   // by groupKey
}

func groupKey(paths ...string) string { return strings.Join(paths, "\x00") }

// add records a spec of the run. Most specs share no file, so one that seems not
// to is fixed at once, while it is in memory.
func (r *fixRun) add(ctx context.Context, s *Spec) {
	names := s.API.Doc.File().Names
	r.links.Share(s.API, r.Files.RootFor(names, r.RefRoot).Dir())
	if r.links.Add(s.API) {
		r.record(groupKey(names.Path), fix.Run([]fix.Spec{r.check(s)}, r.checker(ctx, names), r.options))
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.specs[names.Path] = names
	r.unmatched = slices.DeleteFunc(r.unmatched, func(glob lro.PathGlob) bool {
		return slices.ContainsFunc(s.API.Paths, func(path *lro.Path) bool { return glob.Matches(path.Name) })
	})
}

func (r *fixRun) record(key string, outcome fix.Outcome) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.outcomes[key] = outcome
}

// fixGroups fixes each group that has not been fixed with the same members before.
func (r *fixRun) fixGroups(ctx context.Context) fix.Outcome {
	groups := r.links.Groups(slices.Sorted(maps.Keys(r.specs)))
	pending := slices.DeleteFunc(slices.Clone(groups), func(group []string) bool { return r.outcomes[groupKey(group...)].Specs != nil })
	forEach(pending, func(_ int, group []string) {
		members := []*source.Names{r.specs[group[0]]}
		if len(group) > 1 {
			members = nil
			for _, path := range group {
				members = append(members, r.Files.Names(path)) // as a $ref names it, so that both get one parse
			}
		}
		var outcome fix.Outcome
		failed := r.checkOne(ctx, files.Input{Names: members[0]}, inputKind{check: func(files.Input) (lint.Result, error) {
			check := r.checker(ctx, members...)
			outcome = fix.Run(check(nil), check, r.options)
			return lint.Result{}, nil
		}})
		if failed.Failures != nil {
			outcome.Specs = []fix.Fixed{{Names: members[0], Result: failed}}
		}
		r.record(groupKey(group...), outcome)
	})
	var outcomes []fix.Outcome
	for _, group := range groups {
		outcomes = append(outcomes, r.outcomes[groupKey(group...)])
	}
	return fix.Merge(outcomes)
}

// checker returns the function that checks a group of specs.
func (r *fixRun) checker(ctx context.Context, group ...*source.Names) fix.Check {
	return func(edited map[string]*source.File) []fix.Spec {
		texts := map[string][]byte{}
		for path, file := range edited {
			texts[path] = file.Text
		}
		layered, specs := r.WithTexts(texts), make([]fix.Spec, len(group))
		forEach(group, func(i int, names *source.Names) {
			specs[i].Result = r.checkOne(ctx, files.Input{Names: names}, inputKind{check: func(files.Input) (lint.Result, error) {
				loaded, err := layered.Load(names)
				if err == nil {
					specs[i] = r.check(loaded)
				}
				return specs[i].Result, err
			}})
			specs[i].Names, specs[i].IsBystander = names, r.bystanders[names.Path]
		})
		return specs
	}
}

func (r *fixRun) check(s *Spec) fix.Spec {
	s.Settings.KeepChanges = true
	return fix.Spec{Names: s.API.Doc.File().Names, API: s.API, Result: s.Lint()}
}
