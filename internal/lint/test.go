package lint

import (
	"cmp"
	"maps"
	"slices"

	"lrolint/internal/lint/exception"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// Trial is a kind of request that no ordinary client sends, and that a test run
// sends only for the rules that judge its answer.
type Trial int

// The trials.
const (
	NoTrial         Trial = iota
	BadRequests           // invalid and unauthorized ones
	OutsiderReads         // of an Operation and of its parent, without the right to them
	OperationWrites       // a DELETE of an Operation
	LatePolls             // after the resource is deleted, and after the Operation has expired
)

// Wants reports whether a rule that is on judges a trial.
func (s *Settings) Wants(trial Trial) bool {
	return slices.ContainsFunc(s.Ruleset.Rules, func(rule *Rule) bool { return rule.Trial == trial && s.Severity(rule) != Off })
}

// TestSettings are the config's settings for a test run.
type TestSettings struct {
	Params     map[string]string
	Operations map[string]TestOperation // by operationId, or "METHOD /path"
}

// TestOperation is the config's entry for one operation.
type TestOperation struct {
	Entry       *tree.Node
	Body, Fails *tree.Node // nil if not given
	Skip        string     // the reason
}

// Add takes over other settings, which win where both have a key.
func (t *TestSettings) Add(other TestSettings) {
	if t.Params == nil {
		t.Params, t.Operations = map[string]string{}, map[string]TestOperation{}
	}
	maps.Copy(t.Params, other.Params)
	maps.Copy(t.Operations, other.Operations)
}

// TestRun is what a test run knows that its exchanges do not show.
type TestRun struct {
	Coverage  []Coverage // one for each LRO of the spec, in order
	Left      []string   // what it created and did not delete, and why
	Failures  []*source.Error
	Unchecked map[string]int
}

// Coverage says how far a test run got with one LRO.
type Coverage struct {
	Name         string // the operationId, or else the method and path
	Method, Path string
	Ran          bool   // a valid request was accepted
	SawFailure   bool   // the body that is meant to fail did so
	Skipped      bool   // by the config
	NotRun       string // why, if it did not run
}

// TestClause starts the clause of each finding of a test run. It keeps those
// apart from the findings on the spec itself, with which they share a baseline.
const TestClause = "test/"

// RunTest checks the recording of a test run. Its findings point into the spec,
// whose exceptions apply to them. The recording is nil if nothing was sent.
func RunTest(api *lro.API, recording *traffic.Recording, test TestRun, settings *Settings) Result {
	r := newRun(api.Doc.File().Names, settings)
	r.tested, r.exceptions = api, exception.Find(api, settings.Ruleset.Exceptions.Extension, settings.Catalog.exceptionKeys)
	if recording != nil {
		r.checkTraffic(recording)
		maps.Copy(r.result.Unchecked, test.Unchecked)
	}
	// The recording's own failures are about missing polls, and the run knows why they are.
	r.result.Failures, r.result.Test = slices.Concat(api.Failures, test.Failures), &test
	return r.finish()
}

// Reached reports whether the run exercised an operation of the spec: it ran that
// LRO, or for any other operation, all that are not skipped.
func (t *TestRun) Reached(method, path string) bool {
	if at := slices.IndexFunc(t.Coverage, func(c Coverage) bool { return c.Method == method && c.Path == path }); at >= 0 {
		return t.Coverage[at].Ran
	}
	return !slices.ContainsFunc(t.Coverage, func(c Coverage) bool { return !c.Ran && !c.Skipped })
}

// testedAt returns the place in the spec for a finding on a test run, given its
// subject's. An exchange that exercises no one operation has none of its own.
func (r *run) testedAt(holder *tree.Node) *tree.Node {
	return cmp.Or(holder, r.tested.Doc.Root.Get("paths"))
}

// locateTested places a finding on a test run at the spec's operation. For the
// formats that have no timeline, each step is also a related location.
func (r *run) locateTested(d Diagnostic, found Finding) Diagnostic {
	at := found.At.Written()
	d.Span, d.Pointer, d.Related = at.Span(), tree.Pointer(at.Segments()), nil
	for _, step := range d.Timeline {
		d.Related = append(d.Related, Note{Span: d.Span, Message: step.Text})
	}
	d.Clause = TestClause + d.Clause
	return r.hashed(d, at.Document().File)
}
