package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/report"
)

type probeFlags struct {
	reporting        reporting
	data, headers    []string
	allowed, trusted []string
	timeout          time.Duration
	har              string

	read []*source.Names // the files that -d and -H named
}

func (a *app) probeCommand() *cobra.Command { return a.probeCommandOn(probe.SystemClock()) }

func (a *app) probeCommandOn(clock probe.Clock) *cobra.Command {
	var flags probeFlags
	command := &cobra.Command{
		Use:   "probe METHOD URL",
		Short: "Start one operation, poll it, and check what happened",
		Long: `Start one operation on a running service, poll it to its end, and check what happened.

The request is real: it changes whatever it would change if curl sent it. It is
sent exactly once, and every other request is a GET. Only the URL's origin is
contacted, and credentials are kept out of reports and recordings.`,
		Example: `  lrolint probe PATCH http://localhost:8080/orders/o1 -d '{"quantity": 25}' -H "Authorization: Bearer $TOKEN"
  lrolint probe POST http://localhost:8080/orders -d @order.json --timeout 90s --har order.har`,
		Args: func(_ *cobra.Command, arguments []string) error {
			if len(arguments) != 2 {
				return errors.New("probe takes a method and a URL, such as: lrolint probe POST https://api.example.com/orders")
			}
			return nil
		},
		RunE: func(command *cobra.Command, arguments []string) error {
			p, err := a.planProbe(&flags, arguments[0], arguments[1])
			if err != nil {
				return err
			}
			p.Clock = clock
			return a.probe(command.Context(), &flags, p)
		},
	}
	flags.reporting.addFlags(command)
	set := command.Flags()
	set.StringArrayVarP(&flags.data, "data", "d", nil, "the request's `body`, or @file, or @- for standard input; JSON unless -H says otherwise")
	set.StringArrayVarP(&flags.headers, "header", "H", nil, "a `header` as \"Name: value\", or @file with one on each line; repeatable")
	set.DurationVar(&flags.timeout, "timeout", 10*time.Minute, "give up after this long, such as 90s or 1h")
	set.StringVar(&flags.har, "har", "", "save the recording in this `file`, without credentials")
	set.StringArrayVar(&flags.allowed, "allow-origin", nil, "also follow URLs to this `origin`, without credentials; repeatable")
	set.StringArrayVar(&flags.trusted, "trust-origin", nil, "also follow URLs to this `origin`, with the -H headers; repeatable")
	return command
}

func (a *app) planProbe(flags *probeFlags, method, address string) (*probe.Probe, error) {
	if flags.timeout <= 0 {
		return nil, errors.New("--timeout must be more than zero, such as 90s")
	}
	// As in curl, a file's line breaks are no part of the body.
	data, errData := a.expandFiles(flags, flags.data, func(lines []string) []string { return []string{strings.Join(lines, "")} })
	headers, errHeaders := a.expandFiles(flags, flags.headers, func(lines []string) []string { return lines })
	allowed, errAllowed := parseOrigins("--allow-origin", flags.allowed)
	trusted, errTrusted := parseOrigins("--trust-origin", flags.trusted)
	request, err := probe.NewRequest(method, address, headers, data)
	return &probe.Probe{Request: request, Timeout: flags.timeout, Allowed: allowed, Trusted: trusted, Version: a.Version},
		errors.Join(err, errData, errHeaders, errAllowed, errTrusted)
}

// expandFiles replaces each @file among a flag's values by what its lines give.
func (a *app) expandFiles(flags *probeFlags, values []string, use func(lines []string) []string) ([]string, error) {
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
		return files.Open(a.workspace.Names(path))
	}
	raw, err := files.ReadAll(a.Stdin, 0)
	if err != nil {
		return nil, err
	}
	return source.Decode(a.workspace.Names("<stdin>"), raw)
}

func (a *app) probe(ctx context.Context, flags *probeFlags, p *probe.Probe) error {
	publish := func(result lint.Result) error {
		return a.publish(&flags.reporting, &report.Report{Result: lint.Merge([]lint.Result{result}), Traffic: true})
	}
	if faults := a.configure(); len(faults) > 0 {
		return publish(lint.Result{Failures: faults})
	}
	names := a.workspace.Names(cmp.Or(flags.har, "<probe>"))
	if err := a.checkOutputs(flags, names); err != nil {
		return err
	}
	p.Convention = a.settingsFor(names.Path).Ruleset.Convention
	probed := a.runProbe(ctx, p)

	var errSave error
	if flags.har != "" {
		errSave = probe.Save(names.Path, probed.HAR)
	}
	result, err := a.checkHAR(names, probed.HAR, []string{traffic.Origin(p.Request.URL)}, &flags.reporting)
	if err != nil {
		result = lint.Failed(names, err)
	}
	switch {
	case probed.Stopped == nil:
		a.say("note: " + probed.Outcome)
	case errors.As(probed.Stopped, new(probe.BrokenError)) && result.Count(lint.Error) > 0:
		a.say("note: " + probed.Stopped.Error()) // a finding has the cause, as it has for "traffic"
	default:
		// The recording's own failure would only be that polls are missing.
		result.Failures = []*source.Error{source.Blame(names, probed.Stopped)}
	}
	if flags.har == "" && len(result.Diagnostics) > 0 {
		a.say("note: findings point into the recording, which --har FILE saves")
	}
	if errSave != nil {
		result.Failures = append(result.Failures, source.Blame(names, errSave))
	}
	return publish(result)
}

// checkOutputs finds what would lose the results while the request, which
// cannot be taken back, is still unsent.
func (a *app) checkOutputs(flags *probeFlags, har *source.Names) error {
	inputs := append([]*source.Names{a.config.File}, flags.read...)
	if err := flags.reporting.spares(append(inputs, har)...); err != nil || flags.har == "" {
		return err
	}
	if flags.har == "-" {
		return errors.New("--har takes a file; standard output holds the report")
	}
	for _, input := range inputs {
		if input != nil && isSameFile(input.Path, har.Path) {
			return fmt.Errorf("%s is used by this run, so the recording is not written over it", flags.har)
		}
	}
	if err := probe.CanSave(har.Path); err != nil {
		return source.Blame(har, err)
	}
	return nil
}

// runProbe shows progress, and turns Ctrl-C into an orderly stop.
func (a *app) runProbe(ctx context.Context, p *probe.Probe) probe.Result {
	ctx, restore := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer restore()
	var latest atomic.Pointer[probe.Progress]
	latest.Store(&probe.Progress{})
	started := p.Clock.Now()
	defer a.showProgress(func() string {
		progress, now := latest.Load(), p.Clock.Now()
		line := fmt.Sprintf("%s: %s", now.Sub(started).Round(time.Second), progress.Text)
		if left := progress.Until.Sub(now); left > 0 {
			line += fmt.Sprintf("; waiting %s", left.Truncate(time.Second)+time.Second)
		}
		return line
	})()
	return p.Run(ctx, func(progress probe.Progress) { latest.Store(&progress) })
}
