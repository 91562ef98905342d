package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/report"
)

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
	flags.addFlags(command)
	return command
}

func (a *app) probe(ctx context.Context, flags *probeFlags, p *probe.Probe) error {
	publish := func(result lint.Result) error {
		return a.publish(&flags.reporting, &report.Report{Result: lint.Merge([]lint.Result{result}), Traffic: true})
	}
	if _, faults := a.configureInputs(&flags.reporting, nil); len(faults) > 0 {
		return publish(lint.Result{Failures: faults})
	}
	names := a.workspace.Names(cmp.Or(flags.har, "<probe>"))
	if err := a.checkOutputs(flags, names); err != nil {
		return err
	}
	p.Convention = a.engine.SettingsFor(names.Path).Ruleset.Convention
	probed := a.runProbe(ctx, p)

	var errSave error
	if flags.har != "" {
		errSave = probe.Save(names.Path, probed.HAR)
	}
	result, err := a.engine.CheckHAR(names, probed.HAR, []string{traffic.Origin(p.Request.URL)})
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
