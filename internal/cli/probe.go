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

	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/report"
	"lrolint/rules"
)

type probeFlags struct {
	liveFlags
	data   []string
	expect string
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
  lrolint probe POST http://localhost:8080/orders -d @order.json --expect succeeded --har order.har
  lrolint probe POST https://staging.test/orders -d '{}' --expect refused --cacert ca.pem --url-query api-version=2`,
		Args: func(_ *cobra.Command, arguments []string) error {
			if len(arguments) != 2 {
				return errors.New("probe takes a method and a URL, such as: lrolint probe POST https://api.example.com/orders")
			}
			return nil
		},
		RunE: func(command *cobra.Command, arguments []string) error {
			// As in curl, a file's line breaks are no part of the body.
			data, errData := a.expandFiles(&flags.liveFlags, flags.data, func(lines []string) []string { return []string{strings.Join(lines, "")} })
			headers, errHeaders := a.expandFiles(&flags.liveFlags, flags.headers, func(lines []string) []string { return lines })
			request, errRequest := probe.NewRequest(arguments[0], arguments[1], headers, data)
			options, errOptions := a.clientOptions(&flags.liveFlags)
			query, errQuery := a.queryParameters(&flags.liveFlags)
			if err := errors.Join(errRequest, errData, errHeaders, errOptions, errQuery); err != nil {
				return err
			}
			options.Origin, options.Clock, request.Query = traffic.Origin(request.URL), clock, query
			return a.probe(command.Context(), &flags, options, request)
		},
	}
	flags.addFlags(command)
	command.Flags().StringArrayVarP(&flags.data, "data", "d", nil, "the request's `body`, or @file, or @- for standard input; JSON unless -H says otherwise")
	choice(command, command.Flags(), &flags.expect, "expect", "", "exit 1 unless the request has this outcome", rules.Expectations)
	return command
}

func (a *app) probe(ctx context.Context, flags *probeFlags, options probe.Options, request probe.Request) error {
	if _, faults := a.configureInputs(&flags.reporting, nil); len(faults) > 0 {
		return a.publish(&flags.reporting, &report.Report{Result: lint.Merge([]lint.Result{{Failures: faults}}), Traffic: true})
	}
	names := a.workspace.Names(cmp.Or(flags.har, "<probe>"))
	if err := a.checkOutputs(&flags.liveFlags, names); err != nil {
		return err
	}
	options.Convention = a.engine.SettingsFor(names.Path).Ruleset.Convention
	client := probe.NewClient(options)
	outcome := a.runProbe(ctx, client, request, flags.timeout)

	har := &source.File{Names: names, Text: client.HAR(a.Version)}
	var extra []*lint.Rule
	if flags.expect != "" && outcome.Start != nil {
		extra = append(extra, rules.Expect(outcome.Start, outcome.End, lint.Outcome(flags.expect)))
	}
	result, err := a.checkLive(client, har, extra...)
	if err != nil {
		result = lint.Failed(names, err)
	}
	if outcome.Start != nil && len(result.Operations) == 0 {
		result.NotStarted = []lint.Operation{lint.NotStarted(outcome.Start, names)}
	}
	for _, note := range append(outcome.Notes, explainOutcome(outcome, lint.Outcome(flags.expect), &result, names)) {
		if note != "" {
			a.say("note: " + client.Redact(note))
		}
	}
	return a.publishLive(&flags.liveFlags, client, har, result)
}

// explainOutcome returns a note on how the probe ended. If it ended before the
// check was complete, that becomes the result's failure instead.
func explainOutcome(outcome probe.Outcome, expected lint.Outcome, result *lint.Result, names *source.Names) (note string) {
	switch {
	case outcome.Err == nil:
		return outcome.Summary
	case expected == lint.Refused && outcome.Start != nil && lint.OutcomeOfAnswer(outcome.Start) == lint.Refused:
		return outcome.Err.Error()
	case errors.As(outcome.Err, new(probe.ConventionError)) && result.Count(lint.Error) > 0:
		return outcome.Err.Error() // a finding has the cause, as it has for "traffic"
	}
	// The recording's own failure would only say that polls are missing.
	result.Failures = []*source.Error{source.Blame(names, outcome.Err)}
	return ""
}

// runProbe shows progress, and turns Ctrl-C into an orderly stop.
func (a *app) runProbe(ctx context.Context, client *probe.Client, request probe.Request, timeout time.Duration) probe.Outcome {
	ctx, restore := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer restore()
	ctx, cancel := client.WithTimeout(ctx, timeout)
	defer cancel()
	var latest atomic.Pointer[probe.Progress]
	latest.Store(&probe.Progress{})
	started := client.Clock.Now()
	defer a.showProgress(func() string {
		progress, now := latest.Load(), client.Clock.Now()
		line := fmt.Sprintf("%s: %s", now.Sub(started).Round(time.Second), progress.Text)
		if left := progress.Until.Sub(now); left > 0 {
			line += fmt.Sprintf("; waiting %s", left.Truncate(time.Second)+time.Second)
		}
		return line
	})()
	return client.NewOperation(request, func(progress probe.Progress) { latest.Store(&progress) }).Run(ctx)
}
