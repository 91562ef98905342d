// Package fix edits specs so that their findings go away. It does no I/O.
//
// A rule attaches a lint.Change to a finding. The change says what is wanted,
// in terms that hold for every version of OpenAPI. A planner turns it into a
// Plan: a few steps, each of which adds or removes one value at one place in one
// file, spelled as this spec's version and habits require. The planner makes no
// plan if a step would also change something else, such as a response that
// another operation shares; it records the reason on the finding instead.
//
// A plan does not know how it will be written. Package patch turns steps into
// small text edits in the style of their file, or into the actions of an Overlay.
//
// Run is the batch layer above the plans. It takes a group of specs that share
// files, applies all their plans in memory, and has the specs checked again. It
// repeats this in rounds, because one edit can make room for another. If the
// result has a finding that the original lacks, Run rejects the plans that could
// have caused it and starts again. Links tells the caller which specs form a group.
package fix

import (
	"cmp"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
)

// Options choose the findings to fix.
type Options struct {
	Unsafe bool
	Only   []*lint.Rule    // none means every rule
	Paths  []lro.PathGlob  // none means every path, and the schemas
	Leave  map[string]bool // the fingerprints of findings that are not to be fixed

	// UnreadableUsers holds the files that an unreadable spec may use, by path, each with
	// that spec's failure. They can get new endpoints and schemas, but nothing in them changes.
	UnreadableUsers map[string]*source.Error

	AsOverlay bool // edit only the main file, and fill Outcome.Actions
	KeepPlans bool // fill Outcome.Plans, which keeps the parsed files in memory
}

func (o Options) chooses(d *lint.Diagnostic) bool {
	return d.Change != nil && d.Suppression == nil && !o.Leave[d.Fingerprint] && (o.Unsafe || d.Safety == lint.Safe) &&
		(len(o.Only) == 0 || slices.Contains(o.Only, d.Rule)) &&
		(len(o.Paths) == 0 || d.Path != "" && slices.ContainsFunc(o.Paths, func(glob lro.PathGlob) bool { return glob.Matches(d.Path) }))
}

// Spec is a spec that has been checked, with lint.Settings.KeepChanges set.
type Spec struct {
	Names  *source.Names
	API    *lro.API // nil if the spec could not be loaded
	Result lint.Result

	// IsBystander marks a spec that is not being fixed, but uses the same files.
	// No edit may change it.
	IsBystander bool
}

// Check checks a group's specs again, in their first order, with some files
// replaced by edited texts, given by path. The specs must share one parse of each file.
type Check func(edited map[string]*source.File) []Spec

// Outcome is what fixing some specs would change. Nothing has been written.
type Outcome struct {
	Specs    []Fixed
	Rewrites []Rewrite
	Actions  []*patch.Value // the edits as the actions of an Overlay
	Plans    []*Plan        // those for the findings on the original text
}

// Fixed is one spec after its edits.
type Fixed struct {
	Names         *source.Names
	Result        lint.Result    // of checking the edited spec
	ServerChanges []ServerChange // one for each finding that is gone
}

// ServerChange is something that the server must do for the edited spec to be true.
type ServerChange struct{ Subject, Text string }

// Rewrite is a file before and after its edits.
type Rewrite struct {
	Before, After *source.File
	Edits         []source.Edit // what turns Before into After
}

// Merge joins the outcomes of several groups, with specs and files sorted by name.
func Merge(outcomes []Outcome) (all Outcome) {
	for _, o := range outcomes {
		all.Specs, all.Rewrites = append(all.Specs, o.Specs...), append(all.Rewrites, o.Rewrites...)
		all.Actions, all.Plans = append(all.Actions, o.Actions...), append(all.Plans, o.Plans...)
	}
	slices.SortFunc(all.Specs, func(a, b Fixed) int { return strings.Compare(a.Names.Name, b.Names.Name) })
	slices.SortFunc(all.Rewrites, func(a, b Rewrite) int { return strings.Compare(a.After.Name, b.After.Name) })
	return all
}

// summarize describes an edited spec. It keeps nothing that refers to a parsed
// file, so that a run over a folder holds only the files in flight.
func summarize(edited Spec, applied []*Plan) Fixed {
	// People read the server's changes by operation, not by rule.
	slices.SortStableFunc(applied, func(a, b *Plan) int {
		return cmp.Or(strings.Compare(a.Finding.Path, b.Finding.Path), strings.Compare(a.server.Subject, b.server.Subject))
	})
	fixed, seen := Fixed{Names: edited.Names, Result: edited.Result}, fingerprints(edited.Result)
	for _, plan := range applied {
		if !seen[plan.Finding.Fingerprint] {
			seen[plan.Finding.Fingerprint], fixed.ServerChanges = true, append(fixed.ServerChanges, plan.server)
		}
	}
	for i := range fixed.Result.Diagnostics {
		fixed.Result.Diagnostics[i].Change = nil
	}
	return fixed
}

// locateIn moves findings to where they stand in the unedited spec, which is the
// text that an Overlay leaves on the disk.
func (f Fixed) locateIn(original lint.Result) {
	before := make(map[string]*lint.Diagnostic, len(original.Diagnostics))
	for i := range original.Diagnostics {
		before[original.Diagnostics[i].Fingerprint] = &original.Diagnostics[i]
	}
	for i := range f.Result.Diagnostics {
		if d, was := &f.Result.Diagnostics[i], before[f.Result.Diagnostics[i].Fingerprint]; was != nil {
			d.Span, d.Related, d.NotFixed = was.Span, was.Related, cmp.Or(was.NotFixed, d.NotFixed)
		}
	}
}

func fingerprints(result lint.Result) map[string]bool {
	set := make(map[string]bool, len(result.Diagnostics))
	for i := range result.Diagnostics {
		set[result.Diagnostics[i].Fingerprint] = true
	}
	return set
}
