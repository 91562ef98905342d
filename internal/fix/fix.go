// Package fix makes the changes that rules ask for. It knows how each version
// of OpenAPI spells them, and when one is not certain. It does no I/O.
package fix

import (
	"cmp"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
)

// Options choose the findings to fix.
type Options struct {
	Unsafe bool
	Only   []*lint.Rule   // none means every rule
	Paths  []lro.PathGlob // none means every path, and the schemas
}

// Mend is a finding that is gone, and what the server must do for the edited
// contract to be true.
type Mend struct {
	Duty
	fingerprint string
}

// Duty is something that the server must do.
type Duty struct{ Subject, Text string }

// Attempt is one spec, fixed in memory.
type Attempt struct {
	Spec   *source.Names
	Result lint.Result // of linting the edited spec
	Mends  []Mend

	fixer  *fixer
	edited map[string]Rewrite
	// read holds the path of each file that the spec refers to, and the edited
	// text that was seen there, if Settle has any.
	read map[string]*source.File
}

// Rewrite is a file before and after its edits.
type Rewrite struct{ Before, After *source.File }

// fixer is what stays the same while a spec is edited and read again.
type fixer struct {
	Options
	spec     *source.Names
	files    spec.Files
	settings *lint.Settings
	peers    []*planner
}

// Try fixes a spec as if it were the only one. files must be able to read the
// spec's own file too.
func Try(api *lro.API, settings *lint.Settings, files spec.Files, options Options) *Attempt {
	settings.KeepChanges = true
	f := &fixer{Options: options, spec: api.Doc.File().Names, files: files, settings: settings}
	return f.attempt(version{api: api, result: lint.Run(api, settings), files: files})
}

// conclude keeps nothing that refers to a parsed document.
func (f *fixer) conclude(final version, made []*change) *Attempt {
	a := &Attempt{Spec: f.spec, Result: final.result, fixer: f, edited: final.edited, read: map[string]*source.File{}}
	// People read by operation, not by rule.
	slices.SortStableFunc(made, func(x, y *change) int {
		return cmp.Or(strings.Compare(x.finding.Path, y.finding.Path), strings.Compare(x.duty.Subject, y.duty.Subject))
	})
	var mends []Mend
	for _, c := range made {
		mends = append(mends, Mend{c.duty, c.finding.Fingerprint})
	}
	a.credit(mends)
	for i := range a.Result.Diagnostics {
		a.Result.Diagnostics[i].Change = nil
	}
	final.api.Doc.References()
	for _, file := range final.api.Doc.Files() {
		a.read[file.Path] = nil
	}
	return a
}

// credit keeps one mend for each finding that the result no longer has.
func (a *Attempt) credit(mends []Mend) {
	seen := fingerprints(a.Result)
	a.Mends = slices.DeleteFunc(mends, func(mend Mend) bool {
		isRepeat := seen[mend.fingerprint]
		seen[mend.fingerprint] = true
		return isRepeat
	})
}

func fingerprints(result lint.Result) map[string]bool {
	set := make(map[string]bool, len(result.Diagnostics))
	for i := range result.Diagnostics {
		set[result.Diagnostics[i].Fingerprint] = true
	}
	return set
}
