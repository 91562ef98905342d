package cli

import (
	"github.com/spf13/cobra"

	"lrolint/internal/lint"
	"lrolint/report"
)

func (a *app) listCommand() *cobra.Command {
	var specs specFlags
	format := report.Text
	command := &cobra.Command{
		Use:   "list [PATH...]",
		Short: "List each long-running operation, its parent, its Operations endpoints and its verdict",
		Long: `List each long-running operation, its parent, its Operations endpoints and its verdict.
It is an inventory and not a gate: it ignores the baseline, and findings do not change its exit status.`,
		RunE: func(_ *cobra.Command, arguments []string) error {
			results := []lint.Result{{Failures: a.configure()}}
			if len(results[0].Failures) == 0 {
				results = a.eachSpec(specs, arguments, lint.Survey)
			}
			err := report.Inventory(a.Stdout, format, results)
			merged := lint.Merge(results)
			a.noteOtherConvention(merged.Operations)
			a.fail(merged.Failures)
			return err
		},
	}
	specs.addFlags(command)
	addTableFormat(command, &format)
	return command
}

func addTableFormat(command *cobra.Command, format *string) {
	choice(command, command.Flags(), format, "format", "f", "the list's format", []string{report.Text, report.JSON})
}
