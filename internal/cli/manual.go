package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"lrolint/internal/lint"
	"lrolint/report"
	"lrolint/rules"
)

func (a *app) rulesCommand() *cobra.Command {
	format := report.Text
	command := &cobra.Command{
		Use:   "rules",
		Short: "List every rule: its id, its severity, and whether a spec or traffic shows it",
		Long:  "List every rule: its id, its severity under the config, and whether a spec or traffic shows it.\nWith --convention, or a convention file in the config, list only that convention's.",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if err := a.mustConfigure(); err != nil {
				return err
			}
			settings, catalog := a.engine.SettingsFor(""), rules.Catalog
			if a.options.Convention != "" || settings.Ruleset.File != "" {
				catalog = lint.Catalog{settings.Ruleset}
			}
			return report.Rules(a.Stdout, format, catalog.Entries(), settings)
		},
	}
	addTableFormat(command, &format)
	return command
}

func (a *app) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "explain RULE",
		Short:   "Say why a rule exists, with a wrong and a right example",
		Example: "  lrolint explain IPA-132-lros-must-expose-an-operations-endpoint",
		Args: func(_ *cobra.Command, arguments []string) error {
			if len(arguments) != 1 {
				return errors.New(`name one rule; "lrolint rules" lists them`)
			}
			return nil
		},
		ValidArgsFunction: completeRule,
		RunE: func(_ *cobra.Command, arguments []string) error {
			// A broken config does not hide a rule's page, which may help to correct it.
			if err := a.mustConfigure(); err != nil && a.options.Convention != "" {
				return err
			}
			inUse := a.engine.SettingsFor("").Ruleset
			entry, err := append(lint.Catalog{inUse}, rules.Catalog...).Find(arguments[0])
			if entry.IsInUse = entry.Ruleset == inUse; err == nil {
				_, err = fmt.Fprint(a.Stdout, report.Explanation(entry, a.Examples))
			}
			return err
		},
	}
}

func completeRule(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return rules.Catalog.IDs(), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) schemaCommand(name, subject, schema string) *cobra.Command {
	return &cobra.Command{
		Use:   name,
		Short: "Print the JSON Schema of " + subject + ", for editors",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprint(a.Stdout, schema)
			return err
		},
	}
}
