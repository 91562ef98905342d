package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/lint/exception"
	"lrolint/internal/source"
)

// Result is what checking one input, or several, found.
type Result struct {
	Diagnostics []Diagnostic // suppressed ones too
	Failures    []*source.Error
	Inputs      []*source.Names // the specs or recordings that were checked
	Rulesets    Catalog         // the conventions that they were checked against
	Operations  []Operation
	Suspects    []Operation // those that may be undeclared LROs; Survey fills it, and Merge drops it
	Endpoints   int
	Hints       []Hint    // one for each operation that seems to follow another convention
	Settings    *Settings // of the one input; nil after Merge, and if the input could not be read

	IsRecording bool // the one input is a recording, and not a spec; false after Merge

	// These are set for traffic only.
	Unchecked  map[string]int
	Origins    []string
	Polls      int
	NotStarted []Operation // requests of a live run that started no operation

	Test *TestRun // set for a test run only

	usedExceptions map[exception.Position]bool
}

// Failed returns the result of an input that could not be read. Each of
// several joined errors becomes a failure.
func Failed(input *source.Names, err error) (result Result) {
	causes := []error{err}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		causes = joined.Unwrap()
	}
	for _, cause := range causes {
		result.Failures = append(result.Failures, source.Blame(input, cause))
	}
	return result
}

// IsEmpty reports whether nothing was checked and nothing failed, as for a file that a search passed over.
func (r Result) IsEmpty() bool { return len(r.Inputs)+len(r.Failures) == 0 }

// Merge joins the results of several inputs, given in a stable order. A finding
// in a file that they share is kept once.
func Merge(results []Result) Result {
	merged := Result{usedExceptions: map[exception.Position]bool{}}
	size := 0
	for _, result := range results {
		size += len(result.Diagnostics)
	}
	merged.Diagnostics = make([]Diagnostic, 0, size)
	for _, result := range results {
		merged.Diagnostics = append(merged.Diagnostics, result.Diagnostics...)
		merged.Failures = append(merged.Failures, result.Failures...)
		merged.Operations = append(merged.Operations, result.Operations...)
		merged.Hints = append(merged.Hints, result.Hints...)
		merged.NotStarted = append(merged.NotStarted, result.NotStarted...)
		merged.Test = cmp.Or(merged.Test, result.Test)
		merged.Origins = append(merged.Origins, result.Origins...)
		merged.Inputs = append(merged.Inputs, result.Inputs...)
		for _, ruleset := range result.Rulesets {
			if !slices.Contains(merged.Rulesets, ruleset) {
				merged.Rulesets = append(merged.Rulesets, ruleset)
			}
		}
		merged.Endpoints += result.Endpoints
		merged.Polls += result.Polls
		maps.Copy(merged.usedExceptions, result.usedExceptions)
		if result.Unchecked != nil && merged.Unchecked == nil {
			merged.Unchecked = map[string]int{}
		}
		for reason, count := range result.Unchecked {
			merged.Unchecked[reason] += count
		}
	}
	slices.Sort(merged.Origins)
	merged.Origins = slices.Compact(merged.Origins)
	slices.SortFunc(merged.Failures, compareFailures)
	merged.Failures = slices.CompactFunc(merged.Failures, func(a, b *source.Error) bool { return compareFailures(a, b) == 0 })
	merged.dropRepeats()
	merged.separateFingerprints()
	return merged
}

func compareFailures(a, b *source.Error) int {
	return cmp.Or(strings.Compare(a.File.Name, b.File.Name), a.Line-b.Line, strings.Compare(a.Message, b.Message))
}

// dropRepeats sorts the diagnostics, and keeps one of those that have the same cause.
func (r *Result) dropRepeats() {
	if !slices.IsSortedFunc(r.Diagnostics, byPlace) {
		slices.SortStableFunc(r.Diagnostics, byPlace)
	}
	kept := r.Diagnostics[:0]
	for _, d := range r.Diagnostics {
		last := len(kept) - 1
		switch {
		case d.Rule.UnusedException != nil && r.usedExceptions[exception.Position{File: d.File.Path, Line: d.Line, Column: d.Column}]:
			// The exception is in a shared file, and another spec uses it.
		case last >= 0 && sameCause(kept[last], d):
			// Which spec comes first depends on the working folder. Taking the
			// smaller fingerprint keeps the result independent of that.
			fingerprint := min(kept[last].Fingerprint, d.Fingerprint)
			if d.outweighs(&kept[last]) {
				kept[last] = d
			}
			kept[last].Fingerprint = fingerprint
		default:
			kept = append(kept, d)
		}
	}
	r.Diagnostics = kept
}

// outweighs reports whether d does more to fail a run than other does.
func (d *Diagnostic) outweighs(other *Diagnostic) bool {
	if d.Fails() != other.Fails() {
		return d.Fails()
	}
	return d.Suppression == nil && (other.Suppression != nil || d.Severity == Error && other.Severity != Error)
}

// separateFingerprints makes the fingerprints unique across inputs. They can collide
// outside Git, where files in different folders may have the same ID, and between
// recordings, whose names are not part of a fingerprint.
func (r *Result) separateFingerprints() {
	taken := make(map[string]bool, len(r.Diagnostics))
	for i := range r.Diagnostics {
		d := &r.Diagnostics[i]
		for taken[d.Fingerprint] {
			d.Fingerprint = digest(d.Fingerprint, d.Input.Name)
		}
		taken[d.Fingerprint] = true
	}
}

func sameCause(a, b Diagnostic) bool {
	return a.Line == b.Line && a.Column == b.Column && a.Rule == b.Rule && a.File.Name == b.File.Name &&
		(a.Message == b.Message || a.Schema != "" && a.Clause == b.Clause)
}

// Count returns how many diagnostics of a severity are not suppressed.
func (r *Result) Count(severity Severity) int {
	count := 0
	for i := range r.Diagnostics {
		if r.Diagnostics[i].Suppression == nil && r.Diagnostics[i].Severity == severity {
			count++
		}
	}
	return count
}
