package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"lrolint/internal/baseline"
	"lrolint/internal/engine"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/report"
)

func addBaselineFlags(command *cobra.Command, options *engine.BaselineOptions) {
	flags := command.Flags()
	flags.StringVar(&options.File, "baseline", "", "the `file` of accepted findings (default: the config's, or the nearest "+baseline.FileName+")")
	flags.BoolVar(&options.Write, "write-baseline", false, "accept today's findings, so that later runs fail only on new ones")
	flags.BoolVar(&options.Prune, "prune-baseline", false, "drop the baseline's entries that are no longer needed, and accept nothing new")
	flags.BoolVar(&options.Ignore, "no-baseline", false, "report the accepted findings too")
	exclusive(command, "write-baseline", "prune-baseline", "no-baseline")
}

// conclude applies or rewrites the baselines, puts the outcome into the report, and publishes it.
func (a *app) conclude(r *reporting, options engine.BaselineOptions, results []lint.Result, result *report.Report) error {
	if err := r.refuseOverwrite(a.engine.BaselineFiles(results, options)...); err != nil {
		return err
	}
	outcome, failure := a.engine.Conclude(results, options)
	if failure != nil {
		outcome.Failures = []*source.Error{failure}
	}
	for _, written := range outcome.Written {
		note := fmt.Sprintf("Wrote %s with %s", written.File.Name, report.Count(written.Entries, "entry"))
		if written.Dropped > 0 {
			note += fmt.Sprintf(", and dropped %d", written.Dropped)
		}
		a.say(note + ".")
	}
	result.Result, result.Stale = outcome.Result, outcome.Stale
	if r.only != nil {
		result.Hidden = result.KeepOnly(r.only)
	}
	return a.publish(r, result)
}
