// Package baseline records accepted findings, so that only new or worse ones fail a run.
package baseline

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
)

// FileName is the name of the baseline when none is given.
const FileName = ".lrolint-baseline.json"

// Baseline holds the accepted findings of each spec. Its paths count from its
// own folder, so it reads the same from anywhere, with or without Git.
type Baseline struct {
	File  *source.Names
	specs map[string]entries
}

// entries holds the findings that are accepted for one spec.
type entries map[key]details

// key is a finding's identity.
type key struct {
	Path   string `json:"path,omitempty"`
	Method string `json:"method,omitempty"`
	File   string `json:"file,omitempty"`
	Schema string `json:"schema,omitempty"`
	Rule   string `json:"rule"`
	Clause string `json:"clause"`
}

func compare(a, b key) int {
	return cmp.Or(
		strings.Compare(a.Path, b.Path), strings.Compare(a.Method, b.Method), strings.Compare(a.File, b.File),
		strings.Compare(a.Schema, b.Schema), strings.Compare(a.Rule, b.Rule), strings.Compare(a.Clause, b.Clause),
	)
}

// details say how bad a fault is, as lint.Finding.Details does. None means as bad as it can be.
type details []string

// covers reports whether a fault with the other details is no worse than one with these.
func (d details) covers(other details) bool {
	return len(d) == 0 || len(other) > 0 && !slices.ContainsFunc(other, func(detail string) bool { return !slices.Contains(d, detail) })
}

// add records a finding. If its key is there already, the entry comes to cover both.
func (e entries) add(k key, more details) {
	if old, has := e[k]; len(more) == 0 || has && len(old) == 0 {
		e[k] = nil
	} else {
		e[k] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(old, more))))
	}
}

// inherit moves to a key the entry that has the same fault under another rule.
func (e entries) inherit(k key, rule string) {
	old := k
	old.Rule = rule
	if accepted, has := e[old]; has {
		e.add(k, accepted)
		delete(e, old)
	}
}

// New returns an empty baseline.
func New(file *source.Names) *Baseline { return &Baseline{File: file, specs: map[string]entries{}} }

// name returns what a file is called in the baseline.
func (b *Baseline) name(file *source.Names) string {
	relative, err := filepath.Rel(filepath.Dir(b.File.Path), file.Path)
	if err != nil {
		relative = file.Path
	}
	return filepath.ToSlash(relative)
}

// trafficSection holds the findings of all recordings. A recording is made anew for
// each run, so its name says nothing, and neither do the ids in its paths.
const trafficSection = "<traffic>"

// section returns the name under which the baseline holds a result's findings.
func (b *Baseline) section(result *lint.Result) string {
	if result.IsRecording {
		return trafficSection
	}
	return b.name(result.Inputs[0])
}

func (b *Baseline) keyOf(d *lint.Diagnostic) key {
	k := key{Path: cmp.Or(d.Endpoint, d.Path), Method: d.Method, Schema: d.Schema, Rule: d.Rule.ID, Clause: d.Clause}
	if d.Schema != "" {
		k.File = b.name(d.File)
	}
	return k
}

// current returns the entries for the findings that no exception covers.
func (b *Baseline) current(results ...*lint.Result) entries {
	found := entries{}
	for _, result := range results {
		for i := range result.Diagnostics {
			if d := &result.Diagnostics[i]; d.Suppression == nil || d.Suppression.Kind == lint.ByBaseline {
				found.add(b.keyOf(d), d.Details)
			}
		}
	}
	return found
}

// Accept adds the findings of some specs.
func (b *Baseline) Accept(results []*lint.Result) {
	for _, result := range results {
		accepted := b.entriesOf(b.section(result))
		for k, found := range b.current(result) {
			accepted.add(k, found)
		}
	}
}

func (b *Baseline) entriesOf(spec string) entries {
	if b.specs[spec] == nil {
		b.specs[spec] = entries{}
	}
	return b.specs[spec]
}

// Apply suppresses the accepted findings of some specs. It then tightens the
// baseline to what is left of them, and returns how many entries that dropped.
func (b *Baseline) Apply(results []*lint.Result) (dropped int) {
	// An entry on a schema holds for every spec that uses the schema.
	onSchemas := entries{}
	for _, accepted := range b.specs {
		for k, acceptedDetails := range accepted {
			if k.Schema != "" {
				onSchemas.add(k, acceptedDetails)
			}
		}
	}
	for _, result := range results {
		b.suppress(result, onSchemas)
	}
	bySection := map[string][]*lint.Result{}
	for _, result := range results {
		bySection[b.section(result)] = append(bySection[b.section(result)], result)
	}
	for section, own := range bySection {
		if !slices.ContainsFunc(own, func(result *lint.Result) bool { return len(result.Failures) > 0 }) {
			dropped += b.tighten(section, own)
		}
	}
	return dropped
}

func (b *Baseline) suppress(result *lint.Result, onSchemas entries) {
	own := b.specs[b.section(result)]
	suppression := &lint.Suppression{Kind: lint.ByBaseline, Reason: "accepted in " + b.File.Name}
	for i := range result.Diagnostics {
		d, accepted := &result.Diagnostics[i], own
		if d.Schema != "" {
			accepted = onSchemas
		}
		if d.Rule.Twin != "" {
			accepted.inherit(b.keyOf(d), d.Rule.Twin)
		}
		switch acceptedDetails, has := accepted[b.keyOf(d)]; {
		case !has || d.Suppression != nil:
		case acceptedDetails.covers(d.Details):
			d.Suppression = suppression
		default:
			d.Help += " (the baseline accepts this fault only as it was: " + strings.Join(acceptedDetails, "; ") + ")"
		}
	}
}

// tighten drops the entries of one section whose findings are gone, and narrows those
// whose findings have got better.
func (b *Baseline) tighten(section string, results []*lint.Result) (dropped int) {
	accepted, current := b.specs[section], b.current(results...)
	for k, acceptedDetails := range accepted {
		if found, has := current[k]; has && acceptedDetails.covers(found) {
			accepted[k] = found
		} else if !has && slices.ContainsFunc(results, k.wasChecked) {
			delete(accepted, k)
			dropped++
		}
	}
	return dropped
}

// wasChecked reports whether a result would have had the finding if its fault were
// still there. The rule must have run, and traffic must have reached the endpoint.
func (k key) wasChecked(result *lint.Result) bool {
	if isOnTest := strings.HasPrefix(k.Clause, lint.TestClause); isOnTest || result.Test != nil {
		return isOnTest && result.Test != nil && result.Settings.Runs(k.Rule) && result.Test.Reached(k.Method, k.Path)
	}
	return result.Settings.Runs(k.Rule) && (!result.IsRecording || slices.ContainsFunc(result.Operations, func(op lint.Operation) bool {
		// A finding on a GET is about the resource that an operation changes, or about its List.
		endpoint := traffic.Template(op.Method, op.Path)
		return k.Method == op.Method && k.Path == endpoint || k.Method == "GET" && (k.Path == endpoint || k.Path == path.Dir(endpoint))
	}))
}

// Size returns the number of entries.
func (b *Baseline) Size() int {
	size := 0
	for _, accepted := range b.specs {
		size += len(accepted)
	}
	return size
}
