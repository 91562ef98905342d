// Package cli is the command line. It turns flags into calls of the engine, and
// the results into reports and an exit status.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"lrolint/internal/config"
	"lrolint/internal/convention"
	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/source"
	"lrolint/report"
	"lrolint/rules"
)

// The exit statuses.
const (
	exitClean     = 0
	exitFindings  = 1
	exitUnchecked = 2
)

// Program is what one run of lrolint gets from outside.
type Program struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Examples       fs.FS  // testdata/rules
	Version        string // "" unless the build stamped one
}

// app is the state of one run, which every command shares.
type app struct {
	Program
	workspace *files.Workspace
	options   engine.Options
	engine    *engine.Engine // set by configure
	status    int
	saying    sync.Mutex

	color, stdinName string
	verbose          bool

	// Tests set these, to do without the system's network and signals.
	dial    probe.Dialer
	signals chan os.Signal
}

// Run carries out a command line and returns the exit status.
func (p Program) Run(args []string) int {
	a := &app{Program: p}
	a.Version = strings.TrimPrefix(cmp.Or(p.Version, builtVersion()), "v")
	root := a.rootCommand()
	root.SetArgs(args)
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)
	command, err := root.ExecuteC()
	if err == nil || isClosedPipe(err) {
		return a.status
	}
	for line := range strings.Lines("lrolint: " + strings.TrimSpace(err.Error())) {
		a.say(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "  "))
	}
	if command == root && len(args) > 0 && holdsData(args[0]) {
		a.say(fmt.Sprintf("Did you mean %q?", "lrolint lint "+args[0]))
	}
	if !command.SilenceUsage || command == root {
		a.say(fmt.Sprintf("Run %q for usage.", command.CommandPath()+" --help"))
	}
	return exitUnchecked
}

// isClosedPipe reports whether all that went wrong is that the reader of standard
// output has left, as "head" does. The exit status is then still that of the findings.
func isClosedPipe(err error) bool {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return !slices.ContainsFunc(joined.Unwrap(), func(err error) bool { return !isClosedPipe(err) })
	}
	return errors.Is(err, syscall.EPIPE)
}

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "devel")
	}
	return "devel"
}

func versionTemplate() string {
	var template strings.Builder
	template.WriteString("lrolint {{.Version}}\n")
	for _, ruleset := range rules.Catalog {
		fmt.Fprintf(&template, "%s: %s\n", ruleset.Name, ruleset.Guideline)
	}
	return template.String()
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "lrolint",
		Short: "Hold an HTTP API to one contract for long-running operations",
		Long: `lrolint holds an HTTP API to one contract for long-running operations (LROs):
MongoDB's IPA-132, another built-in convention, or your own.

Exit status: 0 nothing at or above --fail-on; 1 findings; 2 something could not be checked.`,
		Example:       "  lrolint lint openapi.yaml\n  lrolint lint openapi.yaml --write-baseline\n  lrolint fix openapi.yaml --diff",
		Version:       a.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(command *cobra.Command, _ []string) error {
			command.SilenceUsage = true // from here on, an error is not one of usage
			dir, err := os.Getwd()
			a.workspace = files.At(dir)
			return err
		},
	}
	root.SetVersionTemplate(versionTemplate())
	root.SetFlagErrorFunc(suggestFlag)
	showSwitchesPlainly(root)
	addConventionFlag(root, &a.options.Convention)
	choice(root, root.PersistentFlags(), &a.color, "color", "", "when to use colour", []string{"auto", "always", "never"})
	root.PersistentFlags().StringVar(&a.options.ConfigFile, "config", "", "the config `file` for every spec (default: the .lrolint.yaml nearest to each)")
	root.PersistentFlags().BoolVar(&a.verbose, "verbose", false, "say which config and baseline are used, and which files are skipped")
	root.AddCommand(a.lintCommand(), a.listCommand(), a.fixCommand(), a.trafficCommand(), a.probeCommand(), a.testCommand(), a.lspCommand(), a.rulesCommand(), a.explainCommand(), a.conventionCommand(),
		a.schemaCommand("config-schema", ".lrolint.yaml", config.Schema), a.schemaCommand("convention-schema", "a convention file", convention.Schema))
	return root
}

// configure makes the engine, and returns the faults of the config.
func (a *app) configure() (faults []*source.Error) {
	a.options.Progress, a.options.Note = a.showProgress, func(message string) { a.say("note: " + message) }
	if a.verbose {
		a.options.Log, a.options.Progress = a.log, nil
	}
	a.engine, faults = engine.New(a.workspace, a.options)
	return faults
}

// configureInputs is configure for commands that read files and write reports.
// If an argument is "-", the engine gets standard input as the unsaved text of a
// file, and the returned arguments name that file instead.
func (a *app) configureInputs(r *reporting, arguments []string) ([]string, []*source.Error) {
	if r != nil {
		a.options.LineHashes, a.options.FailOn = r.wants(report.SARIF), lint.Threshold(r.failOn)
	}
	if faults := a.configure(); len(faults) > 0 || !slices.Contains(arguments, "-") {
		return arguments, faults
	}
	name := cmp.Or(a.stdinName, "<stdin>")
	text, err := files.ReadAll(a.Stdin, 0)
	if err != nil {
		return nil, []*source.Error{source.Blame(a.workspace.Names(name), err)}
	}
	a.engine = a.engine.WithTexts(map[string][]byte{a.workspace.Names(name).Path: text})
	return append(slices.DeleteFunc(slices.Clone(arguments), func(argument string) bool { return argument == "-" }), name), nil
}

// mustConfigure is configure for commands that write no report of failures.
func (a *app) mustConfigure() error { return source.Join(a.configure()) }

// log writes a message of --verbose to standard error.
func (a *app) log(message string) {
	for line := range strings.SplitSeq(strings.ReplaceAll(strings.TrimSpace(message), "\t", "  "), "\n") {
		a.say("verbose: " + line)
	}
}

// say writes one line to standard error. Several goroutines may call it.
func (a *app) say(line string) {
	a.saying.Lock()
	defer a.saying.Unlock()
	fmt.Fprintln(a.Stderr, report.Line(line))
}

// fail shows failures on standard error. Any failure decides the exit status.
func (a *app) fail(failures []*source.Error) {
	for _, failure := range failures {
		fmt.Fprintln(a.Stderr, report.Failure(failure, a.colors(a.Stderr)))
		a.status = exitUnchecked
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && (isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func (a *app) colors(w io.Writer) bool {
	return a.color == "always" || a.color != "never" && os.Getenv("NO_COLOR") == "" && isTerminal(w)
}
