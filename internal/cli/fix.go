package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/fix"
	"lrolint/internal/lro"
	"lrolint/report"
	"lrolint/rules"
)

type fixFlags struct {
	diff, unsafe bool
	only, paths  []string
	overlay      string
}

func (a *app) fixCommand() *cobra.Command {
	var flags fixFlags
	command := &cobra.Command{
		Use:   "fix PATH...",
		Short: "Edit specs toward the convention",
		Long: `Add what the convention asks for and a spec lacks: polling headers, Operations
endpoints and the Operation's schema. The rest of each file stays as it is.
With no PATH, edit the config's specs.`,
		Example: "  lrolint fix openapi.yaml --diff\n  lrolint fix openapi.yaml --unsafe --path '/orders/**'\n  lrolint fix generated.json --overlay lro.overlay.yaml",
		RunE: func(command *cobra.Command, arguments []string) error {
			if extension := strings.ToLower(filepath.Ext(flags.overlay)); command.Flags().Changed("overlay") && !slices.Contains([]string{".yaml", ".yml", ".json"}, extension) {
				return fmt.Errorf("--overlay takes the name of a .yaml, .yml or .json file, not %q", flags.overlay)
			}
			return a.fix(command.Context(), &flags, arguments)
		},
	}
	a.addRefRootFlag(command)
	command.Flags().BoolVar(&flags.diff, "diff", false, "print the edits as a unified diff, write nothing, and exit 1 if there are any")
	command.Flags().StringVar(&flags.overlay, "overlay", "", "leave the spec alone, and write the edits to this `file` as an OpenAPI Overlay")
	exclusive(command, "diff", "overlay")
	command.Flags().BoolVar(&flags.unsafe, "unsafe", false, "also make the edits that can break clients")
	command.Flags().StringSliceVar(&flags.only, "only", nil, "fix only the findings of this `rule`; repeatable")
	command.Flags().StringArrayVar(&flags.paths, "path", nil, "fix only the findings on API paths that match this `glob`; repeatable")
	_ = command.RegisterFlagCompletionFunc("only", completeRule) // the flag exists
	return command
}

func (f *fixFlags) options() (fix.Options, error) {
	options := fix.Options{Unsafe: f.unsafe, AsOverlay: f.overlay != ""}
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

func (a *app) fix(ctx context.Context, flags *fixFlags, arguments []string) error {
	options, err := flags.options()
	if err = cmp.Or(err, a.mustConfigure()); err != nil {
		return err
	}
	if len(arguments)+len(a.engine.Config.Specs) == 0 || slices.Contains(arguments, "-") {
		return errors.New("name the files to fix, here or as \"specs\" in the config: lrolint fix openapi.yaml")
	}
	fixed, results, err := a.engine.Fix(ctx, arguments, options)
	if err != nil {
		return err
	}
	concluded, failure := a.engine.Conclude(results, engine.BaselineOptions{})
	if failure != nil {
		return failure
	}
	outcome := &report.Fixes{Outcome: fixed}
	switch {
	case options.AsOverlay && len(concluded.Failures) == 0:
		outcome.Overlay, concluded.Stale = flags.overlay, 0 // the spec itself still needs its baseline
		err = a.writeOverlay(flags.overlay, fixed)
	case options.AsOverlay:
		outcome.Outcome = fix.Outcome{}
	case !flags.diff:
		err = save(fixed.Rewrites)
	}
	if err != nil {
		return err
	}
	outcome.Result, outcome.Stale, outcome.Color = concluded.Result, concluded.Stale, a.colors(a.Stdout)
	defer a.fail(outcome.Failures)
	if flags.diff {
		return a.showDiff(outcome)
	}
	a.gate(&outcome.Report)
	a.noteOtherConvention(outcome.Hints)
	return outcome.WriteText(a.Stdout)
}

func save(rewrites []fix.Rewrite) error {
	var edits []files.Edit
	for _, rewrite := range rewrites {
		edits = append(edits, files.Edit{Before: rewrite.Before, After: rewrite.After})
	}
	return files.SaveEdits(edits)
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

// writeOverlay writes over no file but an earlier Overlay of ours.
func (a *app) writeOverlay(path string, fixed fix.Outcome) error {
	if root, err := a.dataIn(path); err != nil || root != nil && root.Get("info").Get("title").Text() != engine.OverlayTitle {
		return fmt.Errorf("%s is not an Overlay that fix wrote, so nothing is written over it", path)
	}
	names := a.workspace.Names(path)
	text, err := a.engine.Overlay(fixed, names)
	if err != nil {
		return err
	}
	return files.Write(names, text)
}
