package cli

import (
	"bytes"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/report"
)

func (a *app) trafficCommand() *cobra.Command {
	var (
		flags reporting
		asked []string
	)
	command := &cobra.Command{
		Use:     "traffic HAR...",
		Short:   "Check recorded HTTP exchanges",
		Long:    "Check what a server really did, in HAR files from a browser, Playwright, mitmproxy or \"lrolint probe --har\".",
		Example: "  lrolint traffic session.har --origin https://api.example.com",
		Args: func(_ *cobra.Command, arguments []string) error {
			if len(arguments) == 0 {
				return errors.New("traffic takes one or more HAR files, such as: lrolint traffic session.har")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, arguments []string) error {
			origins, err := parseOrigins("--origin", asked)
			if err != nil {
				return err
			}
			results := []lint.Result{{Failures: a.configure()}}
			if len(results[0].Failures) == 0 {
				results = a.run(batch{kind: "HAR file", extensions: []string{".har"}, check: func(input files.Input, text []byte) (lint.Result, error) {
					return a.checkHAR(input.Names, text, origins, &flags)
				}}, arguments)
			}
			return a.publish(&flags, &report.Report{Result: lint.Merge(results), Traffic: true})
		},
	}
	flags.addFlags(command)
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

func (a *app) checkHAR(names *source.Names, text []byte, origins []string, flags *reporting) (lint.Result, error) {
	file, err := source.New(names, text)
	if err != nil && isCompressed(text) {
		return lint.Result{}, errors.New("the file is compressed; unpack the HAR in it first")
	}
	if err != nil {
		return lint.Result{}, err
	}
	settings := a.settingsFor(names.Path)
	settings.LineHashes = flags.wants(report.SARIF)
	recording, err := traffic.Read(file, settings.Ruleset.Convention, settings.Options, origins)
	if err != nil {
		return lint.Result{}, err
	}
	return lint.RunTraffic(recording, settings), nil
}

// isCompressed knows Playwright's zip, gzip, and the zlib of mitmproxy's .zhar.
func isCompressed(text []byte) bool {
	return slices.ContainsFunc([]string{"PK", "\x1f\x8b", "\x78"}, func(magic string) bool { return bytes.HasPrefix(text, []byte(magic)) })
}
