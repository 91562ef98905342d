package cli

import (
	"github.com/spf13/cobra"

	"lrolint/internal/engine"
	"lrolint/internal/lint"
	"lrolint/report"
)

func (a *app) listCommand() *cobra.Command {
	format := report.Text
	command := &cobra.Command{
		Use:   "list [PATH...]",
		Short: "List each long-running operation, its parent, its polling endpoints and its verdict",
		Long: `List each long-running operation, its parent, its polling endpoints and its verdict.
It is an inventory and not a gate: it ignores the baseline, and findings do not change its exit status.`,
		RunE: func(command *cobra.Command, arguments []string) error {
			arguments, faults := a.configureInputs(nil, arguments)
			results := []lint.Result{{Failures: faults}}
			if len(faults) == 0 {
				results = a.engine.EachSpec(command.Context(), arguments, (*engine.Spec).Survey)
			}
			err := report.Inventory(a.Stdout, format, results)
			merged := lint.Merge(results)
			a.noteOtherConvention(merged.Hints)
			a.fail(merged.Failures)
			return err
		},
	}
	a.addRefRootFlag(command)
	addTableFormat(command, &format, report.Markdown)
	return command
}

func addTableFormat(command *cobra.Command, format *string, more ...string) {
	choice(command, command.Flags(), format, "format", "f", "the list's format", append([]string{report.Text, report.JSON}, more...))
}
