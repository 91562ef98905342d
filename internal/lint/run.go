package lint

import (
	"slices"
	"strconv"

	"lrolint/internal/lint/exception"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// run is the check of one input.
type run struct {
	settings *Settings
	input    *source.Names
	passes   []*Pass // one for each rule that is on
	seen     map[cause]bool
	faults   []*tree.Node // where each of result.Diagnostics points, until finish sorts those
	result   Result

	exceptions *exception.Set     // of the spec, if there is one
	recording  *traffic.Recording // nil for a spec
	tested     *lro.API           // the spec that the recording is a test run of, or nil

	firstOf map[endpointFault]int // on traffic: the index of each fault's diagnostic
}

func newRun(input *source.Names, settings *Settings) *run {
	r := &run{settings: settings, input: input, seen: map[cause]bool{}}
	r.result = Result{Inputs: []*source.Names{input}, Rulesets: Catalog{settings.Ruleset}, Settings: settings}
	for _, rule := range settings.Ruleset.Rules {
		if settings.Severity(rule) != Off {
			r.passes = append(r.passes, &Pass{Convention: settings.Ruleset.Convention, run: r, rule: rule})
		}
	}
	return r
}

// Run checks a spec.
func Run(api *lro.API, settings *Settings) Result {
	return checkSpec(api, settings).finish()
}

func checkSpec(api *lro.API, settings *Settings) *run {
	r := newRun(api.Doc.File().Names, settings)
	r.exceptions = exception.Find(api, settings.Ruleset.Exceptions.Extension, settings.Catalog.exceptionKeys)
	examples := api.Examples()
	for _, pass := range r.passes {
		if pass.rule.Spec != nil {
			pass.rule.Spec(pass, api)
		}
		for _, example := range examples {
			if pass.rule.Body != nil {
				pass.rule.Body(pass, Body{Node: example.Node, State: api.Convention.StateOf(example.Node), Schema: example.Schema, subject: place{example.Node}, label: "the example"})
			}
		}
	}
	r.checkExceptions(len(api.Failures) == 0)

	r.result.Failures = append(r.result.Failures, api.Failures...)
	r.result.usedExceptions = r.exceptions.Used
	r.result.Endpoints = len(api.Endpoints)
	r.result.Operations = inventory(api)
	r.hintsOfSpec(api)
	return r
}

// checkExceptions runs the checks on the exceptions themselves. If a part of the
// spec could not be read, any exception may be needed there, so none is unused.
func (r *run) checkExceptions(isAllRead bool) {
	for _, entry := range r.exceptions.Entries() {
		scope := r.exceptions.Keys[entry.Key]
		isUnused := isAllRead && entry.Reason != "" && !entry.IsUsed && !scope.MayBeUnused && r.finished(scope.Rules)
		for _, pass := range r.passes {
			if pass.rule.Exception != nil {
				pass.rule.Exception(pass, entry, r.exceptions.Keys)
			}
			if pass.rule.UnusedException != nil && isUnused {
				pass.rule.UnusedException(pass, entry)
			}
		}
	}
}

// finished reports whether some of the rules check specs, and all of those ran
// and read what they needed.
func (r *run) finished(ids []string) bool {
	rules := slices.DeleteFunc(slices.Clone(r.settings.Ruleset.Rules), func(rule *Rule) bool { return rule.Spec == nil || !slices.Contains(ids, rule.ID) })
	return len(rules) > 0 && !slices.ContainsFunc(rules, func(rule *Rule) bool {
		return !slices.ContainsFunc(r.passes, func(pass *Pass) bool { return pass.rule == rule && !pass.failed })
	})
}

// RunTraffic checks a recording.
func RunTraffic(recording *traffic.Recording, settings *Settings) Result {
	r := newRun(recording.File.Names, settings)
	r.result.IsRecording = true
	r.checkTraffic(recording)
	return r.finish()
}

func (r *run) checkTraffic(recording *traffic.Recording) {
	r.recording, r.firstOf = recording, map[endpointFault]int{}
	r.result.Unchecked, r.result.Origins, r.result.Failures = recording.Unchecked, recording.Origins, recording.Failures
	for _, pass := range r.passes {
		if pass.rule.Traffic != nil {
			pass.rule.Traffic(pass, recording)
		}
	}
	for _, timeline := range recording.Timelines {
		// Where the handle is the Operation's id, a starting response with a state is the Operation.
		start, convention := timeline.Start, recording.Convention
		if convention.StartsWithOperation() && timeline.Handle != "" && start.JSON().Has(convention.Field(lro.StateRole).Name) {
			r.checkBody(timeline, start, "the response to "+timeline.String())
		}
		label := "a poll of " + timeline.String()
		for _, poll := range timeline.Polls {
			if recording.IsOperation(poll) {
				r.checkBody(timeline, poll, label)
			}
		}
		r.result.Polls += len(timeline.Polls)
		r.result.Operations = append(r.result.Operations, observed(timeline, recording))
		if timeline.Handle == "" {
			r.hintAtHeader(func(name string) bool { return timeline.Start.Header(name) != "" })
		}
	}
	r.sayCounts()
}

// checkBody runs the checks of an Operation's JSON on one response.
func (r *run) checkBody(timeline *traffic.Timeline, e *traffic.Exchange, label string) {
	body := Body{Node: e.JSON(), State: r.recording.Convention.StateOf(e.JSON()), Method: timeline.Start.Method, subject: timeline.At(e), label: label}
	for _, pass := range r.passes {
		if pass.rule.Body != nil {
			pass.rule.Body(pass, body)
		}
	}
}

// finish sorts the diagnostics and gives them their fingerprints. Where two would
// have the same one, the later gets a number after its clause.
func (r *run) finish() Result {
	diagnostics := r.result.Diagnostics
	slices.SortStableFunc(diagnostics, byPlace)
	counts := make(map[string]int, len(diagnostics))
	for i := range diagnostics {
		d := &diagnostics[i]
		d.Fingerprint = d.fingerprint()
		if counts[d.Fingerprint]++; counts[d.Fingerprint] > 1 {
			d.Clause += "#" + strconv.Itoa(counts[d.Fingerprint])
			d.Fingerprint = d.fingerprint()
		}
	}
	return r.result
}
