package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// choice adds a flag that takes one of some values, and completes them.
func choice(command *cobra.Command, flags *pflag.FlagSet, target *string, name, short, usage string, values []string) {
	flags.VarP(choiceValue{target, values}, name, short, usage+": "+strings.Join(values, ", "))
	// This fails only for a flag that is missing or registered twice.
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

type choiceValue struct {
	target *string
	values []string
}

func (c choiceValue) String() string { return *c.target }

func (choiceValue) Type() string { return "string" }

func (c choiceValue) Set(value string) error {
	if !slices.Contains(c.values, value) {
		return fmt.Errorf("use one of %s", strings.Join(c.values, ", "))
	}
	*c.target = value
	return nil
}

// exclusive refuses a command line that has two of the flags.
func exclusive(command *cobra.Command, names ...string) {
	earlier := command.PreRunE
	command.PreRunE = func(command *cobra.Command, arguments []string) error {
		given := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !command.Flags().Changed(name) })
		switch {
		case len(given) > 1:
			return fmt.Errorf("--%s and --%s cannot be used together", given[0], given[1])
		case earlier != nil:
			return earlier(command, arguments)
		}
		return nil
	}
}

// suggestFlag adds the nearest flag to the error for an unknown one, if it starts alike.
func suggestFlag(command *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || len(unknown.GetSpecifiedName()) < 3 {
		return err
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	if name, nearest := unknown.GetSpecifiedName(), lint.Nearest(unknown.GetSpecifiedName(), names); strings.HasPrefix(nearest, name[:2]) {
		return fmt.Errorf("%w; did you mean --%s?", err, nearest)
	}
	return err
}

// showSwitchesPlainly takes out the "[=true|false]" that the library's help puts
// after each flag that needs no value.
func showSwitchesPlainly(root *cobra.Command) {
	const suffix = "[=true|false]"
	usage := root.UsageFunc()
	root.SetUsageFunc(func(command *cobra.Command) error {
		var text strings.Builder
		out := command.OutOrStderr()
		command.SetOut(&text)
		defer command.SetOut(out)
		err := usage(command)
		fmt.Fprint(out, strings.ReplaceAll(text.String(), suffix, strings.Repeat(" ", len(suffix))))
		return err
	})
}
