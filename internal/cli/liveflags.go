package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lrolint/internal/files"
	"lrolint/internal/probe"
	"lrolint/internal/source"
)

// liveFlags are the flags of the commands that send requests.
type liveFlags struct {
	reporting                 reporting
	headers, allowed, trusted []string
	timeout                   time.Duration
	har                       string

	read []*source.Names // the files that flags named
}

func (flags *liveFlags) addFlags(command *cobra.Command) {
	flags.reporting.addFlags(command)
	set := command.Flags()
	set.StringArrayVarP(&flags.headers, "header", "H", nil, "a `header` as \"Name: value\", or @file with one on each line; repeatable")
	set.DurationVar(&flags.timeout, "timeout", 10*time.Minute, "give up after this long, such as 90s or 1h")
	set.StringVar(&flags.har, "har", "", "save the recording in this `file`, without credentials")
	set.StringArrayVar(&flags.allowed, "allow-origin", nil, "also follow URLs to this `origin`, without credentials; repeatable")
	set.StringArrayVar(&flags.trusted, "trust-origin", nil, "also follow URLs to this `origin`, with the -H headers; repeatable")
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		// The library's message would repeat all of curl's -uann:password.
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() != "" {
			return fmt.Errorf("unknown flag: -%s; of curl's flags, probe takes -d and -H", unknown.GetSpecifiedName())
		}
		return suggestFlag(command, err)
	})
}

// clientOptions returns what the flags say about a client. The caller adds the
// origin, the convention and the clock.
func (flags *liveFlags) clientOptions() (probe.Options, error) {
	if flags.timeout <= 0 {
		return probe.Options{}, errors.New("--timeout must be more than zero, such as 90s")
	}
	allowed, errAllowed := parseOrigins("--allow-origin", flags.allowed)
	trusted, errTrusted := parseOrigins("--trust-origin", flags.trusted)
	return probe.Options{Allowed: allowed, Trusted: trusted}, errors.Join(errAllowed, errTrusted)
}

// expandFiles replaces each @file among a flag's values by what its lines give.
func (a *app) expandFiles(flags *liveFlags, values []string, use func(lines []string) []string) ([]string, error) {
	var expanded []string
	for _, value := range values {
		path, isFile := strings.CutPrefix(value, "@")
		if !isFile {
			expanded = append(expanded, value)
			continue
		}
		file, err := a.openArgument(path)
		if err != nil {
			return nil, err
		}
		flags.read = append(flags.read, file.Names)
		expanded = append(expanded, use(strings.FieldsFunc(string(file.Text), func(r rune) bool { return r == '\r' || r == '\n' }))...)
	}
	return expanded, nil
}

func (a *app) openArgument(path string) (*source.File, error) {
	if path != "-" {
		return a.workspace.Open(a.workspace.Names(path))
	}
	text, err := files.ReadAll(a.Stdin, 0)
	if err != nil {
		return nil, err
	}
	return source.New(a.workspace.Names("<stdin>"), text)
}

// checkOutputs makes sure that the results can be written. It runs before any
// request is sent, since a request cannot be taken back.
func (a *app) checkOutputs(flags *liveFlags, har *source.Names) error {
	inputs := append(a.engine.ConfigFiles(), flags.read...)
	if err := flags.reporting.refuseOverwrite(append(inputs, har)...); err != nil {
		return err
	}
	for _, t := range flags.reporting.targets {
		if err := cmp.Or(a.refuseOverwriteSpec(t.path), canWrite(t.path)); err != nil {
			return err
		}
	}
	if flags.har == "" {
		return nil
	}
	if flags.har == "-" {
		return errors.New("--har takes a file; standard output holds the report")
	}
	for _, input := range inputs {
		if input != nil && isSameFile(input.Path, har.Path) {
			return fmt.Errorf("%s is used by this run, so the recording is not written over it", flags.har)
		}
	}
	if err := a.refuseOverwriteSpec(flags.har); err != nil {
		return err
	}
	if err := probe.CanSave(har.Path); err != nil {
		return source.Blame(har, err)
	}
	return nil
}

// canWrite says why a report could not be written, and empties no file.
func canWrite(path string) error {
	info, err := os.Stat(path)
	if path == "" || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil // opening and closing a pipe would end it for its reader
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	return file.Close()
}
