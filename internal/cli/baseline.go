package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"lrolint/internal/baseline"
	"lrolint/internal/config"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/report"
)

type baselineFlags struct {
	file                 string
	write, prune, ignore bool
}

func (b *baselineFlags) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&b.file, "baseline", "", "the `file` of accepted findings (default: the config's, or the nearest "+baseline.FileName+")")
	flags.BoolVar(&b.write, "write-baseline", false, "accept today's findings, so that later runs fail only on new ones")
	flags.BoolVar(&b.prune, "prune-baseline", false, "drop the mended entries of the baseline, and accept nothing new")
	flags.BoolVar(&b.ignore, "no-baseline", false, "report the accepted findings too")
	command.MarkFlagsMutuallyExclusive("write-baseline", "prune-baseline", "no-baseline")
}

// baselineFile returns the baseline's names, and whether the user has or wants
// one. If not, they say where a new one belongs: in a folder from which every
// later run finds it.
func (a *app) baselineFile(flags baselineFlags) (names *source.Names, isInUse bool) {
	path := flags.file
	if path == "" && a.config.Baseline != "" {
		path = a.fromConfig(a.config.Baseline)
	}
	if path = cmp.Or(path, files.Nearest(a.workspace.Dir, baseline.FileName)); path != "" {
		return a.workspace.Names(path), true
	}
	top := files.Nearest(a.workspace.Dir, append([]string{".git"}, config.FileNames...)...)
	return a.workspace.Names(filepath.Join(filepath.Dir(top), baseline.FileName)), flags.write || flags.prune
}

// openBaseline returns nil if the run has no baseline.
func (a *app) openBaseline(flags baselineFlags) (*baseline.Baseline, *source.Error) {
	names, isInUse := a.baselineFile(flags)
	if flags.ignore || !isInUse {
		return nil, nil
	}
	if info, err := os.Stat(names.Path); errors.Is(err, os.ErrNotExist) || err == nil && info.Size() == 0 {
		if flags.write {
			return baseline.New(names), nil
		}
		return nil, source.Blame(names, errors.New("the baseline is missing or empty; --write-baseline makes one"))
	}
	file, err := files.Open(names)
	if err != nil {
		return nil, source.Blame(names, err)
	}
	loaded, err := baseline.Load(file)
	if err != nil {
		return nil, source.Blame(names, err)
	}
	return loaded, nil
}

// useBaseline suppresses the accepted findings, after rewriting the baseline if
// the flags ask for that. It returns how many entries are left to prune.
func (a *app) useBaseline(accepted *baseline.Baseline, flags baselineFlags, results []lint.Result) (mended int, failure *source.Error) {
	if accepted == nil {
		return 0, nil
	}
	isIncomplete := func(result lint.Result) bool { return len(result.Failures) > 0 }
	rewrite := flags.write || flags.prune
	if rewrite && slices.ContainsFunc(results, isIncomplete) {
		rewrite, failure = false, source.Blame(accepted.File, errors.New("the baseline is left as it was, because a spec could not be read"))
	}
	for i := range results {
		if rewrite && flags.write {
			accepted.Accept(&results[i])
		}
	}
	for i := range results {
		if len(results[i].Inputs) > 0 {
			accepted.Apply(&results[i])
		}
	}
	for i, result := range results {
		if !isIncomplete(result) {
			mended += accepted.Prune(&results[i], a.settingsFor(result.Inputs[0].Path))
		}
	}
	if !rewrite {
		return mended, failure
	}
	if err := a.saveBaseline(accepted, mended); err != nil {
		return 0, source.Blame(accepted.File, err)
	}
	return 0, nil
}

func (a *app) saveBaseline(accepted *baseline.Baseline, dropped int) error {
	if err := os.MkdirAll(filepath.Dir(accepted.File.Path), 0o777); err != nil {
		return err
	}
	if err := files.Replace(accepted.File, accepted.Bytes()); err != nil {
		return err
	}
	note := fmt.Sprintf("Wrote %s with %s", accepted.File.Name, report.Count(accepted.Size(), "entry"))
	if dropped > 0 {
		note += fmt.Sprintf(", and dropped %d mended", dropped)
	}
	a.say(note + ".")
	return nil
}
