package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lrolint/internal/convention"
	"lrolint/rules"
)

func addConventionFlag(root *cobra.Command, target *string) {
	names := rules.Catalog.Names()
	root.PersistentFlags().StringVar(target, "convention", "", "the contract to check, if not the config's or ipa-132: "+strings.Join(names, ", ")+", or the path of a convention file")
	// This fails only for a flag that is missing or registered twice.
	_ = root.RegisterFlagCompletionFunc("convention", func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		// The shell offers files when no name fits.
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
	})
}

func (a *app) conventionCommand() *cobra.Command {
	names := rules.Catalog.Names()
	return &cobra.Command{
		Use:       "convention NAME",
		Short:     "Print a built-in convention as a file, to start your own from",
		Long:      "Print a built-in convention as a file, to start your own from. Give the file to --convention.\nThe names are " + strings.Join(names, ", ") + ".",
		Example:   "  lrolint convention azure > my.convention.yaml",
		ValidArgs: names,
		RunE: func(_ *cobra.Command, arguments []string) error {
			if len(arguments) != 1 {
				return fmt.Errorf("name one convention: %s", strings.Join(names, ", "))
			}
			ruleset, err := rules.Catalog.Convention(arguments[0])
			if err == nil {
				_, err = fmt.Fprint(a.Stdout, convention.Starter(ruleset))
			}
			return err
		},
	}
}
