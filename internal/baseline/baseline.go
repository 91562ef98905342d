// Package baseline records accepted findings, so that only new ones fail a run.
package baseline

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// FileName is the name of the baseline when none is given.
const FileName = ".lrolint-baseline.json"

// Baseline holds the accepted findings of each spec. Its paths count from its
// own folder, so it reads the same from anywhere, with or without Git.
type Baseline struct {
	File  *source.Names
	specs map[string][]entry

	shared map[entry]bool // the entries on schemas, which hold for every spec that uses them
}

// entry is a finding's identity, and one line of the file.
type entry struct {
	Path   string `json:"path,omitempty"`
	Method string `json:"method,omitempty"`
	File   string `json:"file,omitempty"`
	Schema string `json:"schema,omitempty"`
	Rule   string `json:"rule"`
	Clause string `json:"clause"`
}

func compare(a, b entry) int {
	return cmp.Or(
		strings.Compare(a.Path, b.Path), strings.Compare(a.Method, b.Method), strings.Compare(a.File, b.File),
		strings.Compare(a.Schema, b.Schema), strings.Compare(a.Rule, b.Rule), strings.Compare(a.Clause, b.Clause),
	)
}

// New returns an empty baseline.
func New(file *source.Names) *Baseline {
	return &Baseline{File: file, specs: map[string][]entry{}}
}

func (b *Baseline) name(file *source.Names) string {
	relative, err := filepath.Rel(filepath.Dir(b.File.Path), file.Path)
	if err != nil {
		relative = file.Path
	}
	return filepath.ToSlash(relative)
}

func (b *Baseline) entryOf(d *lint.Diagnostic) entry {
	e := entry{Path: d.Path, Method: d.Method, Schema: d.Schema, Rule: d.Rule.ID, Clause: d.Clause}
	if d.Schema != "" {
		e.File = b.name(d.File)
	}
	return e
}

// current returns the entries of a spec's findings that nothing else excepts.
func (b *Baseline) current(result *lint.Result) map[entry]bool {
	entries := map[entry]bool{}
	for i := range result.Diagnostics {
		if d := &result.Diagnostics[i]; d.Suppression == nil || d.Suppression.Kind == lint.ByBaseline {
			entries[b.entryOf(d)] = true
		}
	}
	return entries
}

// Apply suppresses the accepted findings in the result of one spec.
func (b *Baseline) Apply(result *lint.Result) {
	if b.shared == nil {
		b.shared = map[entry]bool{}
		for _, entries := range b.specs {
			for _, e := range entries {
				b.shared[e] = e.Schema != ""
			}
		}
	}
	accepted := b.specs[b.name(result.Inputs[0])]
	suppression := &lint.Suppression{Kind: lint.ByBaseline, Reason: "accepted in " + b.File.Name}
	for i := range result.Diagnostics {
		d := &result.Diagnostics[i]
		e := b.entryOf(d)
		if _, own := slices.BinarySearchFunc(accepted, e, compare); d.Suppression == nil && (own || b.shared[e]) {
			d.Suppression = suppression
		}
	}
}

// Prune drops the entries of one spec that are mended, and returns how many
// those were. A rule that did not run cannot show that.
func (b *Baseline) Prune(result *lint.Result, settings *lint.Settings) int {
	name, current := b.name(result.Inputs[0]), b.current(result)
	before := len(b.specs[name])
	b.specs[name] = slices.DeleteFunc(b.specs[name], func(e entry) bool { return !current[e] && settings.Runs(e.Rule) })
	b.shared = nil
	return before - len(b.specs[name])
}

// Accept adds the findings of one spec.
func (b *Baseline) Accept(result *lint.Result) {
	b.add(b.name(result.Inputs[0]), slices.Collect(maps.Keys(b.current(result))))
}

func (b *Baseline) add(spec string, entries []entry) {
	entries = append(entries, b.specs[spec]...)
	slices.SortFunc(entries, compare)
	b.specs[spec], b.shared = slices.Compact(entries), nil
}

// Size returns the number of entries.
func (b *Baseline) Size() int {
	size := 0
	for _, entries := range b.specs {
		size += len(entries)
	}
	return size
}
