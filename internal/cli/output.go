package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lrolint/internal/lint"
	"lrolint/report"
)

// reporting holds the flags of the commands that report findings.
type reporting struct {
	format, output, failOn string
	also                   []string
	only                   []string // the ids of the rules to report; nil for all

	targets []target
}

// target is one report to write. An empty path is standard output.
type target struct {
	format report.Format
	path   string
}

func (r *reporting) addFlags(command *cobra.Command) {
	r.format = report.Text
	flags := command.Flags()
	choice(command, flags, &r.format, "format", "f", "the report's format", report.FormatNames())
	choice(command, flags, &r.failOn, "fail-on", "", "the least severity that exits 1, if not the config's or error", lint.Thresholds)
	flags.StringVarP(&r.output, "output", "o", "", "write the report to this `file` instead of standard output")
	flags.StringArrayVar(&r.also, "also", nil, "write one more report, given as `FORMAT=FILE`; repeatable")
	command.PreRunE = func(_ *cobra.Command, arguments []string) error { return r.plan(arguments) }
}

func (r *reporting) plan(arguments []string) error {
	if r.output == "-" {
		r.output = ""
	}
	for i, request := range append([]string{r.format + "=" + r.output}, r.also...) {
		name, path, _ := strings.Cut(request, "=")
		if i > 0 && (path == "" || path == "-") {
			return fmt.Errorf("--also takes FORMAT=FILE, such as sarif=lrolint.sarif, not %q", request)
		}
		format, err := report.FormatNamed(name)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(r.targets, func(other target) bool { return isSameFile(other.path, path) }) {
			return fmt.Errorf("two reports would be written to %s", path)
		}
		if slices.ContainsFunc(arguments, func(argument string) bool { return isSameFile(argument, path) }) {
			return errOverwrite(path)
		}
		r.targets = append(r.targets, target{format, path})
	}
	return nil
}

func (r *reporting) wants(format string) bool {
	return slices.ContainsFunc(r.targets, func(t target) bool { return t.format.Name == format })
}

// publish writes every report and sets the exit status. One report that cannot
// be written does not cost the others.
func (a *app) publish(r *reporting, result *report.Report) error {
	if err := a.checkTargets(r, result); err != nil {
		a.fail(result.Failures)
		return err
	}
	result.Version, result.Examples = a.Version, a.Examples
	a.gate(result)
	if len(result.Rulesets) == 0 {
		result.Rulesets = lint.Catalog{a.engine.SettingsFor("").Ruleset}
	}
	var errs []error
	for _, t := range slices.Backward(r.targets) { // standard output is last, since its reader may block
		errs = append(errs, a.write(t, result))
	}
	if note := result.SARIFNote(); note != "" && r.wants(report.SARIF) {
		a.say("note: " + note)
	}
	a.noteOtherConvention(result.Hints)
	a.fail(result.Failures)
	return errors.Join(errs...)
}

// gate sets the exit status that a report's findings give.
func (a *app) gate(result *report.Report) {
	for i := range result.Diagnostics {
		if result.Diagnostics[i].Fails() {
			a.status = exitFindings
		}
	}
}

func (a *app) checkTargets(r *reporting, result *report.Report) error {
	inputs := append(a.engine.ConfigFiles(), result.Inputs...)
	for _, failure := range result.Failures {
		inputs = append(inputs, failure.File)
	}
	err := cmp.Or(r.refuseOverwrite(inputs...), a.refuseOverwriteStdin(r))
	if err == nil && len(result.Failures) > 0 {
		return a.refuseOverwriteUnread(r)
	}
	for _, t := range r.targets {
		err = cmp.Or(err, a.refuseOverwriteSpec(t.path))
	}
	return err
}

func (a *app) write(t target, result *report.Report) error {
	writeTo := func(w io.Writer) error {
		result.Color, result.FailuresShown = a.colors(w), t.path == ""
		return t.format.Write(w, result)
	}
	if t.path == "" {
		return writeTo(a.Stdout)
	}
	if err := os.MkdirAll(filepath.Dir(t.path), 0o777); err != nil {
		return err
	}
	file, err := os.Create(t.path)
	if err != nil {
		return err
	}
	return errors.Join(writeTo(file), file.Close())
}

// noteOtherConvention shows the hint that most operations give, if there is one.
func (a *app) noteOtherConvention(hints []lint.Hint) {
	var commonest lint.Hint
	counts := map[lint.Hint]int{}
	for _, hint := range hints {
		if counts[hint]++; counts[hint] > counts[commonest] {
			commonest = hint
		}
	}
	if len(hints) > 0 {
		a.say(fmt.Sprintf("note: %s in %s; if that is by design, check with --convention %s",
			commonest.Sign, report.Count(counts[commonest], "long-running operation"), commonest.Conventions))
	}
}
