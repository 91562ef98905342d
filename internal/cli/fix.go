package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"lrolint/internal/files"
	"lrolint/internal/fix"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/report"
	"lrolint/rules"
)

type fixFlags struct {
	specs        specFlags
	diff, unsafe bool
	only, paths  []string
}

func (a *app) fixCommand() *cobra.Command {
	var flags fixFlags
	command := &cobra.Command{
		Use:   "fix PATH...",
		Short: "Edit specs toward the convention",
		Long: `Add what the convention asks for and a spec lacks: polling headers, Operations
endpoints and the Operation's schema. The rest of each file stays as it is.
With no PATH, edit the config's specs.`,
		Example: "  lrolint fix openapi.yaml --diff\n  lrolint fix openapi.yaml --unsafe --path '/orders/**'",
		RunE:    func(_ *cobra.Command, arguments []string) error { return a.fix(&flags, arguments) },
	}
	flags.specs.addFlags(command)
	command.Flags().BoolVar(&flags.diff, "diff", false, "print the edits as a unified diff, write nothing, and exit 1 if there are any")
	command.Flags().BoolVar(&flags.unsafe, "unsafe", false, "also make the edits that can break clients")
	command.Flags().StringSliceVar(&flags.only, "only", nil, "fix only the findings of this `rule`; repeatable")
	command.Flags().StringArrayVar(&flags.paths, "path", nil, "fix only the findings on API paths that match this `glob`; repeatable")
	_ = command.RegisterFlagCompletionFunc("only", completeRule) // the flag exists
	return command
}

func (f *fixFlags) options() (fix.Options, error) {
	options := fix.Options{Unsafe: f.unsafe}
	for _, id := range f.only {
		entry, err := rules.Catalog.Find(id)
		if err != nil {
			return options, err
		}
		options.Only = append(options.Only, entry.Rule)
	}
	for _, path := range f.paths {
		if !lro.PathGlob(path).IsValid() {
			return options, fmt.Errorf("--path takes a glob over API paths, such as /orders/**, not %q", path)
		}
		options.Paths = append(options.Paths, lro.PathGlob(path))
	}
	return options, nil
}

func (a *app) fix(flags *fixFlags, arguments []string) error {
	options, err := flags.options()
	if err = cmp.Or(err, a.mustConfigure()); err != nil {
		return err
	}
	if len(arguments)+len(a.config.Specs) == 0 || slices.Contains(arguments, "-") {
		return errors.New("name the files to fix, here or as \"specs\" in the config: lrolint fix openapi.yaml")
	}
	accepted, failure := a.openBaseline(baselineFlags{})
	if failure != nil {
		return failure
	}
	attempts, results, err := a.tryFixes(flags.specs, arguments, options)
	if err != nil {
		return err
	}
	rewrites := fix.Settle(attempts)
	outcome := &report.Fixes{Rewrites: rewrites, Attempts: attempts}
	for _, attempt := range attempts {
		results = append(results, attempt.Result)
	}
	if !flags.diff {
		if err := save(rewrites); err != nil {
			return err
		}
	}
	outcome.Mended, _ = a.useBaseline(accepted, baselineFlags{}, results) // only rewriting it can fail
	outcome.Result, outcome.Color = lint.Merge(results), a.colors(a.Stdout)
	defer a.fail(outcome.Failures)
	if flags.diff {
		return a.showDiff(outcome)
	}
	a.gate(&outcome.Report, "")
	a.noteOtherConvention(outcome.Operations)
	return outcome.WriteText(a.Stdout)
}

// tryFixes fixes each spec in memory. It returns the attempts by name, and the
// results of the inputs that could not be read.
func (a *app) tryFixes(flags specFlags, arguments []string, options fix.Options) ([]*fix.Attempt, []lint.Result, error) {
	var (
		mutex     sync.Mutex
		attempts  []*fix.Attempt
		unmatched = slices.Clone(options.Paths)
	)
	unread := a.eachSpec(flags, arguments, func(api *lro.API, settings *lint.Settings) lint.Result {
		names := api.Doc.File().Names
		attempt := fix.Try(api, settings, specFiles{a.workspace.RootFor(names, flags.refRoot), names}, options)
		mutex.Lock()
		defer mutex.Unlock()
		attempts = append(attempts, attempt)
		unmatched = slices.DeleteFunc(unmatched, func(glob lro.PathGlob) bool {
			return slices.ContainsFunc(api.Paths, func(path *lro.Path) bool { return glob.Matches(path.Name) })
		})
		return lint.Result{Inputs: attempt.Result.Inputs}
	})
	if len(unmatched) > 0 && len(attempts) > 0 {
		return nil, nil, fmt.Errorf("--path %q matches no path of the API", unmatched[0])
	}
	slices.SortFunc(attempts, func(x, y *fix.Attempt) int { return strings.Compare(x.Spec.Name, y.Spec.Name) })
	return attempts, slices.DeleteFunc(unread, func(result lint.Result) bool { return len(result.Inputs) > 0 }), nil
}

// specFiles also reads the spec itself, which need not lie in the root of its references.
type specFiles struct {
	spec.Files
	main *source.Names
}

func (s specFiles) Read(path string) (*source.File, error) {
	if path == s.main.Path {
		return files.Open(s.main)
	}
	return s.Files.Read(path)
}

// save writes nothing unless every file still holds the very bytes that were edited.
func save(rewrites []fix.Rewrite) error {
	contents := make([][]byte, len(rewrites))
	for i, rewrite := range rewrites {
		var err error
		if contents[i], err = files.Reencode(rewrite.Before, rewrite.After); err != nil {
			return source.Blame(rewrite.Before.Names, err)
		}
	}
	for i, rewrite := range rewrites {
		if err := files.Replace(rewrite.After.Names, contents[i]); err != nil {
			return fmt.Errorf("%w; %d of %s had been written", err, i, report.Count(len(rewrites), "file"))
		}
	}
	return nil
}

func (a *app) showDiff(outcome *report.Fixes) error {
	if len(outcome.Rewrites) > 0 {
		a.status = exitFindings
	}
	notes, err := outcome.WriteDiff(a.Stdout)
	for _, note := range notes {
		a.say(note)
	}
	return err
}
