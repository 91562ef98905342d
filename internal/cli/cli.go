// Package cli is the command line: flags, finding files, and exit statuses.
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
	"time"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"lrolint/internal/config"
	"lrolint/internal/files"
	"lrolint/internal/lint"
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

type app struct {
	Program
	workspace *files.Workspace
	config    *config.Config
	status    int

	convention, configFile, color string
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
	if err == nil {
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
MongoDB's IPA-132, or the Operation-Location convention.

Exit status: 0 nothing at or above --fail-on; 1 findings; 2 something could not be checked.`,
		Example:       "  lrolint lint openapi.yaml\n  lrolint lint openapi.yaml --write-baseline\n  lrolint fix openapi.yaml --diff",
		Version:       a.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(command *cobra.Command, _ []string) (err error) {
			command.SilenceUsage = true // from here on, an error is not one of usage
			a.workspace, err = files.Here()
			return err
		},
	}
	root.SetVersionTemplate(versionTemplate())
	root.SetFlagErrorFunc(suggestFlag)
	choice(root, root.PersistentFlags(), &a.convention, "convention", "", "the contract to check, if not the config's or ipa-132", rules.Catalog.Names())
	choice(root, root.PersistentFlags(), &a.color, "color", "", "when to use colour", []string{"auto", "always", "never"})
	root.PersistentFlags().StringVar(&a.configFile, "config", "", "the config `file` (default: the nearest .lrolint.yaml)")
	root.AddCommand(a.lintCommand(), a.listCommand(), a.fixCommand(), a.trafficCommand(), a.probeCommand(), a.rulesCommand(), a.explainCommand(), a.schemaCommand())
	return root
}

// configure reads the config, and returns its faults. With any, the defaults hold.
func (a *app) configure() []*source.Error {
	a.config = &config.Config{Catalog: rules.Catalog, Dir: a.workspace.Dir}
	path := cmp.Or(a.configFile, files.Nearest(a.workspace.Dir, config.FileNames...))
	if path == "" {
		return nil
	}
	names := a.workspace.Names(path)
	file, err := files.Open(names)
	if err != nil {
		return []*source.Error{source.Blame(names, err)}
	}
	loaded, faults := config.Load(file, a.workspace.FolderOf(path), rules.Catalog, time.Now().UTC())
	if len(faults) == 0 {
		a.config = loaded
	}
	return faults
}

// mustConfigure is configure for commands that write no report of failures.
func (a *app) mustConfigure() error {
	var faults []error
	for _, fault := range a.configure() {
		faults = append(faults, fault)
	}
	return errors.Join(faults...)
}

// settingsFor lets --convention win over the config.
func (a *app) settingsFor(path string) *lint.Settings {
	settings := a.config.For(path)
	if at := slices.Index(rules.Catalog.Names(), a.convention); at >= 0 {
		settings.Ruleset = rules.Catalog[at]
	}
	return settings
}

// say writes one line to standard error.
func (a *app) say(line string) { fmt.Fprintln(a.Stderr, report.Line(line)) }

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
