package cli

import (
	"sync"

	"github.com/spf13/cobra"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/report"
)

type lintFlags struct {
	reporting reporting
	specs     specFlags
	baseline  baselineFlags
}

func (a *app) lintCommand() *cobra.Command {
	var flags lintFlags
	command := &cobra.Command{
		Use:   "lint [PATH...]",
		Short: "Check OpenAPI specs",
		Long: `Check OpenAPI specs: files, folders, globs, or - for standard input.
With no PATH, check the config's specs, or else the working folder.`,
		Example: "  lrolint lint openapi.yaml\n  lrolint lint 'specs/**/*.yaml' -f github --also sarif=lrolint.sarif",
		RunE:    func(_ *cobra.Command, arguments []string) error { return a.lint(&flags, arguments) },
	}
	flags.reporting.addFlags(command)
	flags.specs.addFlags(command)
	flags.baseline.addFlags(command)
	command.Flags().StringVar(&flags.specs.stdinName, "stdin-filename", "", "the `name` to report for -, and the base of its references")
	return command
}

func (a *app) lint(flags *lintFlags, arguments []string) error {
	failed := func(failures ...*source.Error) error {
		return a.publish(&flags.reporting, &report.Report{Result: lint.Result{Failures: failures}})
	}
	if faults := a.configure(); len(faults) > 0 {
		return failed(faults...)
	}
	if names, isInUse := a.baselineFile(flags.baseline); isInUse {
		if err := flags.reporting.spares(names); err != nil {
			return err
		}
	}
	accepted, failure := a.openBaseline(flags.baseline)
	if failure != nil {
		return failed(failure)
	}
	var (
		mutex    sync.Mutex
		parts    []*source.Names
		replaces = flags.reporting.replacesFile()
	)
	results := a.eachSpec(flags.specs, arguments, func(api *lro.API, settings *lint.Settings) lint.Result {
		settings.LineHashes = flags.reporting.wants(report.SARIF)
		result := lint.Run(api, settings)
		if replaces {
			api.Doc.References() // a file that no verdict needed is an input too
			mutex.Lock()
			defer mutex.Unlock()
			for _, file := range api.Doc.Files() {
				parts = append(parts, file.Names)
			}
		}
		return result
	})
	if err := flags.reporting.spares(parts...); err != nil {
		return err
	}
	mended, failure := a.useBaseline(accepted, flags.baseline, results)
	if failure != nil {
		results = append(results, lint.Result{Failures: []*source.Error{failure}})
	}
	return a.publish(&flags.reporting, &report.Report{Result: lint.Merge(results), Mended: mended})
}
