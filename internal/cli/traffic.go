package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"lrolint/internal/engine"
	"lrolint/internal/traffic"
	"lrolint/report"
)

func (a *app) trafficCommand() *cobra.Command {
	var (
		flags    reporting
		baseline engine.BaselineOptions
		asked    []string
	)
	command := &cobra.Command{
		Use:     "traffic HAR...",
		Short:   "Check recorded HTTP exchanges",
		Long:    "Check what a server really did, in HAR files from a browser, Playwright (also zipped), mitmproxy or \"lrolint probe --har\".",
		Example: "  lrolint traffic session.har --origin https://api.example.com",
		Args: func(_ *cobra.Command, arguments []string) error {
			if len(arguments) == 0 {
				return errors.New("traffic takes one or more HAR files, such as: lrolint traffic session.har")
			}
			return nil
		},
		RunE: func(command *cobra.Command, arguments []string) error {
			origins, err := parseOrigins("--origin", asked)
			if err != nil {
				return err
			}
			arguments, faults := a.configureInputs(&flags, arguments)
			if len(faults) > 0 {
				return a.publish(&flags, &report.Report{Failures: faults, Traffic: true})
			}
			return a.conclude(&flags, baseline, a.engine.Traffic(command.Context(), arguments, origins), &report.Report{Traffic: true})
		},
	}
	flags.addFlags(command)
	addBaselineFlags(command, &baseline)
	command.Flags().StringVar(&a.options.RefRoot, "ref-root", "", "the `folder` that a recording's side files may not leave (default: the Git work tree)")
	command.Flags().StringArrayVar(&asked, "origin", nil, "check only the operations of this `URL`'s origin; repeatable")
	return command
}

func parseOrigins(flag string, values []string) ([]string, error) {
	var origins []string
	for _, value := range values {
		address, err := traffic.ParseURL(flag, value)
		if err != nil {
			return nil, err
		}
		origins = append(origins, traffic.Origin(address))
	}
	slices.Sort(origins)
	return slices.Compact(origins), nil
}
