package cli

import (
	"context"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"lrolint/internal/engine"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/report"
)

type lintFlags struct {
	reporting reporting
	baseline  engine.BaselineOptions
	only      []string
	tracked   bool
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
	command.Flags().StringSliceVar(&flags.only, "only", nil, "report only this `rule`; repeatable")
	command.Flags().BoolVar(&flags.tracked, "tracked", false, "in folders and globs, take only the files that Git tracks")
	exclusive(command, "only", "write-baseline", "prune-baseline")
	return command
}

func (a *app) addRefRootFlag(command *cobra.Command) {
	command.Flags().StringVar(&a.options.RefRoot, "ref-root", "", "the `folder` that $ref may not leave (default: the Git work tree)")
}

func (a *app) lint(ctx context.Context, flags *lintFlags, arguments []string) (err error) {
	if flags.tracked {
		if a.options.IsTracked, err = a.workspace.Tracked(); err != nil {
			return fmt.Errorf("--tracked: %w", err)
		}
	}
	arguments, faults := a.configureInputs(&flags.reporting, arguments)
	if len(faults) > 0 {
		return a.publish(&flags.reporting, &report.Report{Failures: faults})
	}
	var (
		mutex    sync.Mutex
		inputs   []*source.Names
		replaces = flags.reporting.replacesFile()
	)
	results := a.engine.EachSpec(ctx, arguments, func(s *engine.Spec) lint.Result {
		result := s.Lint()
		if replaces {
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
	if flags.reporting.only, err = lint.SelectRules(results, flags.only); err != nil {
		return fmt.Errorf("--only: %w", err)
	}
	return a.conclude(&flags.reporting, flags.baseline, results, &report.Report{})
}
