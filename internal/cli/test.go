package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"lrolint/internal/engine"
	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/redact"
	"lrolint/internal/runner"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/report"
)

type testFlags struct {
	liveFlags
	baseline         engine.BaselineOptions
	url              string
	stranger, params []string
	parallel         int
	dryRun           bool
}

func (a *app) testCommand() *cobra.Command {
	var flags testFlags
	command := &cobra.Command{
		Use:   "test SPEC --url URL",
		Short: "Run each long-running operation of a spec on a live service",
		Long: `Run each long-running operation of a spec on a live service, and check what happened.

The requests are real. It writes only to resources that it has created, unless the
config's test.operations permits more, and deletes them at the end. --dry-run prints
the writes and sends nothing.`,
		Example: `  lrolint test openapi.yaml --url http://localhost:8080 --dry-run
  lrolint test openapi.yaml --url http://localhost:8080/v1 --param groupId=g1 \
    -H "Authorization: Bearer $TOKEN" --stranger "Authorization: Bearer $OTHER_TOKEN"`,
		Args: func(_ *cobra.Command, arguments []string) error {
			if len(arguments) != 1 || flags.url == "" {
				return errors.New("test takes one spec and the service's URL, such as: lrolint test openapi.yaml --url http://localhost:8080")
			}
			return nil
		},
		RunE: func(command *cobra.Command, arguments []string) error {
			options, errOptions := a.runnerOptions(&flags)
			client, errClient := a.clientOptions(&flags.liveFlags)
			if err := errors.Join(errOptions, errClient); err != nil {
				return err
			}
			client.Origin, client.Clock = traffic.Origin(options.BaseURL), probe.SystemClock()
			return a.test(command.Context(), &flags, arguments, options, client)
		},
	}
	flags.addFlags(command)
	a.addRefRootFlag(command)
	addBaselineFlags(command, &flags.baseline)
	set := command.Flags()
	set.StringVar(&flags.url, "url", "", "the service's `URL`, with the API's base path; it stands for the spec's server")
	set.StringArrayVar(&flags.stranger, "stranger", nil, "a `header` with the credential of someone who has no right to the resources; repeatable")
	set.StringArrayVar(&flags.params, "param", nil, "a parameter as `NAME=VALUE`, such as the id of a parent; repeatable")
	set.IntVar(&flags.parallel, "parallel", 16, "work on this `number` of resources at a time")
	set.BoolVar(&flags.dryRun, "dry-run", false, "print the writes, and send nothing")
	return command
}

// runnerOptions reads the flags that say where requests go and who sends them.
func (a *app) runnerOptions(flags *testFlags) (runner.Options, error) {
	options := runner.Options{Params: map[string]string{}, Seed: rand.Uint64()}
	if _, err := traffic.ParseURL("--url", flags.url); err != nil {
		return options, err
	}
	if flags.parallel < 1 {
		return options, errors.New("--parallel must be at least 1")
	}
	for i, param := range flags.params {
		name, value, _ := strings.Cut(param, "=")
		if options.Params[name] = value; name == "" || value == "" {
			return options, fmt.Errorf("value %d of --param is not of the form NAME=VALUE; is a variable in it unset?", i+1)
		}
	}
	asLines := func(lines []string) []string { return lines }
	headers, errHeaders := a.expandFiles(&flags.liveFlags, flags.headers, asLines)
	strangers, errStrangers := a.expandFiles(&flags.liveFlags, flags.stranger, asLines)
	base, errBase := probe.NewRequest("GET", flags.url, headers, nil)
	stranger, errStranger := probe.ParseHeaders("--stranger", strangers)
	query, errQuery := a.queryParameters(&flags.liveFlags)
	options.BaseURL, options.Owner, options.Stranger = base.URL, base.Caller, stranger
	options.Owner.Query = query
	return options, errors.Join(errHeaders, errStrangers, errBase, errStranger, errQuery, options.CheckStranger())
}

func (a *app) test(ctx context.Context, flags *testFlags, arguments []string, options runner.Options, clientOptions probe.Options) error {
	loaded, failures := a.loadOne(ctx, &flags.reporting, arguments)
	var plan *runner.Plan
	if loaded != nil {
		plan, failures = runner.NewPlan(loaded.API, loaded.Settings, options)
		if failure := a.engine.CheckBaselines([]lint.Result{{Settings: loaded.Settings}}, flags.baseline); failure != nil {
			failures = append(failures, failure)
		}
	}
	if len(failures) > 0 {
		return a.publish(&flags.reporting, &report.Report{Result: lint.Merge([]lint.Result{{Failures: failures}}), Traffic: true})
	}
	if len(options.Stranger) > 0 && !loaded.Settings.Wants(lint.BadRequests) && !loaded.Settings.Wants(lint.OutsiderReads) {
		a.say("note: --stranger is not used, because no rule that is on concerns authorization")
	}
	if flags.dryRun {
		a.printDryRun(plan)
		return nil
	}
	har := a.workspace.Names(cmp.Or(flags.har, "<test>"))
	flags.read = append(flags.read, loaded.API.Doc.File().Names)
	flags.read = append(flags.read, a.engine.BaselineFiles([]lint.Result{{Settings: loaded.Settings}}, flags.baseline)...)
	if err := a.checkOutputs(&flags.liveFlags, har); err != nil {
		return err
	}
	clientOptions.Convention = loaded.API.Convention
	client := probe.NewClient(clientOptions)
	run := a.runTest(ctx, flags, plan.NewRun(client))

	result := loaded.CheckTest(client.Exchanges(), client.Origin, run)
	if flags.har != "" {
		result.Failures = append(result.Failures, saveHAR(&source.File{Names: har, Text: client.HAR(a.Version)})...)
	}
	client.RedactResult(&result)
	return a.conclude(&flags.reporting, flags.baseline, []lint.Result{result}, &report.Report{Traffic: true})
}

// loadOne returns the one spec that the arguments name, or else why there is none.
func (a *app) loadOne(ctx context.Context, r *reporting, arguments []string) (*engine.Spec, []*source.Error) {
	arguments, faults := a.configureInputs(r, arguments)
	if len(faults) > 0 {
		return nil, faults
	}
	var (
		mutex sync.Mutex
		specs []*engine.Spec
	)
	failures := lint.Merge(a.engine.EachSpec(ctx, arguments, func(loaded *engine.Spec) lint.Result {
		mutex.Lock()
		defer mutex.Unlock()
		specs = append(specs, loaded)
		return lint.Result{Inputs: []*source.Names{loaded.API.Doc.File().Names}}
	})).Failures
	if len(failures) == 0 && len(specs) != 1 {
		failures = []*source.Error{{File: a.workspace.Names(arguments[0]), Message: fmt.Sprintf("test takes one spec, and this names %d", len(specs))}}
	}
	if len(failures) > 0 {
		return nil, failures
	}
	return specs[0], nil
}

// runTest shows progress. The first Ctrl-C stops the run, which then cleans up,
// and the second stops that too.
func (a *app) runTest(ctx context.Context, flags *testFlags, run *runner.Run) lint.TestRun {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	signals, interrupt := cmp.Or(a.signals, make(chan os.Signal, 2)), make(chan struct{})
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(signals)
	go func() {
		for _, stop := range []func(){func() { close(interrupt) }, cancel} {
			select {
			case <-signals:
				stop()
			case <-ctx.Done():
			}
		}
	}()
	started := time.Now()
	defer a.showProgress(func() string {
		select {
		case <-interrupt:
			return "Deleting what was created; press Ctrl-C again to leave it behind"
		default:
			return fmt.Sprintf("%s: %s", time.Since(started).Round(time.Second), run.Progress())
		}
	})()
	return run.Do(ctx, runner.Limits{Timeout: flags.timeout, Parallel: flags.parallel, Interrupt: interrupt})
}

func (a *app) printDryRun(plan *runner.Plan) {
	redactor := redact.New()
	for _, line := range plan.DryRun() {
		text := line.Text
		if request := line.Request; request != nil {
			redactor.Learn(&traffic.Exchange{URL: request.URL, Request: traffic.Message{Header: request.Header, Body: request.Body}})
			address := strings.NewReplacer("%7B", "{", "%7D", "}").Replace(redactor.URL(request.URL.RequestURI()))
			text = strings.TrimSpace(fmt.Sprintf("%s %s %s", request.Method, address, traffic.Shorten(redactor.Body(request.Body), 400)))
			if line.Text != "" {
				text += "  # " + line.Text
			}
		}
		fmt.Fprintln(a.Stdout, strings.Repeat("  ", line.Depth)+report.Plain(text))
	}
	planned := plan.Coverage()
	for _, coverage := range planned.Coverage {
		if coverage.Skipped {
			fmt.Fprintln(a.Stdout, report.Plain(fmt.Sprintf("%s is skipped: %s", coverage.Name, coverage.NotRun)))
		}
	}
	fmt.Fprintln(a.Stdout, "Nothing was sent. A real run sends these to "+traffic.Origin(plan.BaseURL)+", with the polls and reads between them.")
	a.fail(planned.Failures)
}
