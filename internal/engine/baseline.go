package engine

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"lrolint/internal/baseline"
	"lrolint/internal/config"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// BaselineOptions say which baseline to use, and what to do with it. The zero
// value applies the usual one, if there is one.
type BaselineOptions struct {
	File   string // "" for the config's, or the nearest one
	Write  bool   // accept the findings, and drop the stale entries
	Prune  bool   // only drop the stale entries
	Ignore bool   // report the accepted findings too
}

// Outcome is the merged result of a run, with the baseline applied.
type Outcome struct {
	lint.Result
	Stale   int                // baseline entries whose findings are fixed
	Written *baseline.Baseline // set if the baseline was saved, without the stale entries
}

// BaselineFile returns the baseline's names, and whether the user has or wants
// one. If there is none yet, the names say where it belongs: in a folder from
// which every later run finds it.
func (e *Engine) BaselineFile(options BaselineOptions) (names *source.Names, isInUse bool) {
	path := options.File
	if path == "" && e.Config.Baseline != "" {
		path = e.fromConfig(e.Config.Baseline)
	}
	if path = cmp.Or(path, files.Nearest(e.Files.Dir, baseline.FileName)); path != "" {
		return e.Files.Names(path), true
	}
	top := files.Nearest(e.Files.Dir, append([]string{".git"}, config.FileNames...)...)
	return e.Files.Names(filepath.Join(filepath.Dir(top), baseline.FileName)), options.Write || options.Prune
}

// Conclude suppresses the findings that the baseline accepts, and merges the
// results. If the baseline cannot be read, it returns only that failure.
func (e *Engine) Conclude(results []lint.Result, options BaselineOptions) (Outcome, *source.Error) {
	names, isInUse := e.BaselineFile(options)
	if options.Ignore || !isInUse {
		e.logf("no baseline")
		return Outcome{Result: lint.Merge(results)}, nil
	}
	e.logf("baseline: %s", names.Name)
	accepted, err := e.openBaseline(names, options.Write)
	if err != nil {
		return Outcome{}, source.Blame(names, err)
	}
	isComplete := !slices.ContainsFunc(results, func(result lint.Result) bool { return len(result.Failures) > 0 })
	outcome := Outcome{Stale: e.applyBaseline(accepted, results, options.Write && isComplete)}
	if options.Write || options.Prune {
		err = errors.New("the baseline is left as it was, because a spec could not be read")
		if isComplete {
			err = files.Replace(names, accepted.Bytes())
		}
		if err == nil {
			outcome.Written = accepted
		} else {
			results = append(results, lint.Failed(names, err))
		}
	}
	outcome.Result = lint.Merge(results)
	return outcome, nil
}

func (e *Engine) openBaseline(names *source.Names, mayBeNew bool) (*baseline.Baseline, error) {
	text, err := e.Files.Read(names.Path)
	switch isMissing := errors.Is(err, files.ErrMissing) || err == nil && len(text) == 0; {
	case isMissing && mayBeNew:
		return baseline.New(names), nil
	case isMissing:
		return nil, errors.New("the baseline is missing or empty; --write-baseline makes one")
	case err != nil:
		return nil, err
	}
	file, err := source.New(names, text)
	if err != nil {
		return nil, err
	}
	return baseline.Load(file)
}

// applyBaseline drops the stale entries from the baseline in memory, and returns how many there were.
func (e *Engine) applyBaseline(accepted *baseline.Baseline, results []lint.Result, acceptAll bool) (stale int) {
	for i := range results {
		if acceptAll {
			accepted.Accept(&results[i])
		}
	}
	for i := range results {
		if len(results[i].Inputs) > 0 {
			accepted.Apply(&results[i])
		}
	}
	for i, result := range results {
		if len(result.Failures) == 0 {
			stale += accepted.Prune(&results[i], e.SettingsFor(result.Inputs[0].Path))
		}
	}
	return stale
}
