package cli

import (
	"context"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"lrolint/internal/baseline"
	"lrolint/internal/engine"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/report"
)

type lintFlags struct {
	reporting reporting
	baseline  engine.BaselineOptions
}

func (a *app) lintCommand() *cobra.Command {
	var flags lintFlags
	command := &cobra.Command{
		Use:   "lint [PATH...]",
		Short: "Check OpenAPI specs",
		Long: `Check OpenAPI specs: files, folders, globs, or - for standard input.
With no PATH, check the config's specs, or else the working folder.`,
		Example: "  lrolint lint openapi.yaml\n  lrolint lint 'specs/**/*.yaml' -f github --also sarif=lrolint.sarif",
		RunE: func(command *cobra.Command, arguments []string) error {
			return a.lint(command.Context(), &flags, arguments)
		},
	}
	flags.reporting.addFlags(command)
	a.addRefRootFlag(command)
	addBaselineFlags(command, &flags.baseline)
	command.Flags().StringVar(&a.stdinName, "stdin-filename", "", "the `name` to report for -, and the base of its references")
	return command
}

func (a *app) addRefRootFlag(command *cobra.Command) {
	command.Flags().StringVar(&a.options.RefRoot, "ref-root", "", "the `folder` that $ref may not leave (default: the Git work tree)")
}

func addBaselineFlags(command *cobra.Command, options *engine.BaselineOptions) {
	flags := command.Flags()
	flags.StringVar(&options.File, "baseline", "", "the `file` of accepted findings (default: the config's, or the nearest "+baseline.FileName+")")
	flags.BoolVar(&options.Write, "write-baseline", false, "accept today's findings, so that later runs fail only on new ones")
	flags.BoolVar(&options.Prune, "prune-baseline", false, "drop the mended entries of the baseline, and accept nothing new")
	flags.BoolVar(&options.Ignore, "no-baseline", false, "report the accepted findings too")
	command.MarkFlagsMutuallyExclusive("write-baseline", "prune-baseline", "no-baseline")
}

func (a *app) lint(ctx context.Context, flags *lintFlags, arguments []string) error {
	failed := func(failures ...*source.Error) error {
		return a.publish(&flags.reporting, &report.Report{Result: lint.Result{Failures: failures}})
	}
	arguments, faults := a.configureInputs(&flags.reporting, arguments)
	if len(faults) > 0 {
		return failed(faults...)
	}
	var (
		mutex    sync.Mutex
		inputs   []*source.Names
		replaces = flags.reporting.replacesFile()
	)
	if names, isInUse := a.engine.BaselineFile(flags.baseline); isInUse {
		inputs = append(inputs, names)
	}
	results := a.engine.EachSpec(ctx, arguments, func(s *engine.Spec) lint.Result {
		result := s.Lint()
		if replaces {
			s.API.Doc.References() // a file that no verdict needed is an input too
			mutex.Lock()
			defer mutex.Unlock()
			for _, file := range s.API.Doc.Files() {
				inputs = append(inputs, file.Names)
			}
		}
		return result
	})
	if err := flags.reporting.refuseOverwrite(inputs...); err != nil {
		return err
	}
	outcome, failure := a.engine.Conclude(results, flags.baseline)
	if failure != nil {
		return failed(failure)
	}
	if outcome.Written != nil {
		note := fmt.Sprintf("Wrote %s with %s", outcome.Written.File.Name, report.Count(outcome.Written.Size(), "entry"))
		if outcome.Stale > 0 {
			note += fmt.Sprintf(", and dropped %d mended", outcome.Stale)
		}
		a.say(note + ".")
		outcome.Stale = 0
	}
	return a.publish(&flags.reporting, &report.Report{Result: outcome.Result, Mended: outcome.Stale})
}
