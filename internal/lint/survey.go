package lint

import (
	"slices"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Tally counts the findings that concern one LRO.
type Tally struct{ Errors, Warnings, Suppressed int }

// Survey is Run, and also fills each operation's Tally with the findings on the
// LRO, on its polling endpoints or the lack of any, and on the Operation's schemas.
func Survey(api *lro.API, settings *Settings) Result {
	r := checkSpec(api, settings)
	index := r.index()
	for i, op := range api.LongRunning {
		relevant := map[*Diagnostic]bool{}
		for _, d := range index.onPath[op.Path.Name] {
			if d.Method == op.Method {
				relevant[d] = true
			}
		}
		shared := index.onDocument
		for _, get := range endpointsOf(api.ExposureOf(op)) {
			shared = slices.Concat(shared, index.onPath[get.Path.Name], index.returnedBy(api, get.Success()))
		}
		if api.Convention.StartsWithOperation() {
			shared = slices.Concat(shared, index.returnedBy(api, op.Accepted()))
		}
		for _, d := range shared {
			relevant[d] = true
		}
		for d := range relevant {
			r.result.Operations[i].Tally.count(d)
		}
	}
	r.listSuspects(api, index)
	return r.finish()
}

// listSuspects fills Result.Suspects. An exception says that an operation is no LRO.
func (r *run) listSuspects(api *lro.API, index *findingIndex) {
	for op := range api.Operations() {
		for _, d := range index.onPath[op.Path.Name] {
			if d.Rule.Suspects && d.Method == op.Method && d.Suppression == nil {
				suspect := describe(api, op)
				suspect.Tally.count(d)
				r.result.Suspects = append(r.result.Suspects, suspect)
			}
		}
	}
}

func (t *Tally) count(d *Diagnostic) {
	switch {
	case d.Suppression != nil:
		t.Suppressed++
	case d.Severity == Error:
		t.Errors++
	default:
		t.Warnings++
	}
}

type findingIndex struct {
	onDocument []*Diagnostic // those on the paths as a whole
	onPath     map[string][]*Diagnostic
	within     map[tree.ID][]*Diagnostic    // those with no path, under each node that encloses them
	returned   map[*tree.Node][]*Diagnostic // a cache for returnedBy
}

func (r *run) index() *findingIndex {
	index := &findingIndex{
		onPath: map[string][]*Diagnostic{},
		within: map[tree.ID][]*Diagnostic{}, returned: map[*tree.Node][]*Diagnostic{},
	}
	for i, fault := range r.faults {
		d := &r.result.Diagnostics[i]
		if d.Path != "" {
			index.onPath[d.Path] = append(index.onPath[d.Path], d)
			continue
		}
		if d.Pointer == "/paths" {
			index.onDocument = append(index.onDocument, d)
		}
		for step := range fault.Written().Ancestry() {
			index.within[step.ID()] = append(index.within[step.ID()], d)
		}
	}
	return index
}

// returnedBy returns the findings on the schemas of a response.
func (f *findingIndex) returnedBy(api *lro.API, response spec.Response) []*Diagnostic {
	diagnostics, known := f.returned[response.Entry]
	if known || len(f.within) == 0 || !response.Exists() {
		return diagnostics
	}
	for id := range api.Doc.Reach(response.Node()) {
		diagnostics = append(diagnostics, f.within[id]...)
	}
	f.returned[response.Entry] = diagnostics
	return diagnostics
}
