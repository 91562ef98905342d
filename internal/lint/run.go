package lint

import (
	"cmp"
	"slices"
	"strconv"

	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
)

// Settings say how one input is checked.
type Settings struct {
	lro.Options
	Ruleset    *Ruleset
	Catalog    Catalog             // every convention, so that their exception keys are known
	Severities map[string]Severity // by rule id, where not the rule's own
	Waivers    []Waiver

	LineHashes  bool // fill Span.LineHash
	KeepChanges bool // fill Diagnostic.Change, which keeps the document in memory
}

// Severity returns a rule's severity under these settings.
func (s *Settings) Severity(rule *Rule) Severity { return cmp.Or(s.Severities[rule.ID], rule.Severity) }

type run struct {
	settings *Settings
	found    []reported // until finish, in the order of result.Diagnostics
	seen     map[repeat]bool
	result   Result

	recording *traffic.Recording // nil when a spec is checked
}

func newRun(settings *Settings) *run {
	return &run{settings: settings, seen: map[repeat]bool{}, result: Result{Rulesets: Catalog{settings.Ruleset}}}
}

func (r *run) passes() []*Pass {
	var passes []*Pass
	for _, rule := range r.settings.Ruleset.Rules {
		if r.settings.Severity(rule) != Off {
			passes = append(passes, &Pass{run: r, rule: rule})
		}
	}
	return passes
}

// Run checks a spec.
func Run(api *lro.API, settings *Settings) Result {
	return checkSpec(api, settings).finish(api.Doc.Files())
}

func checkSpec(api *lro.API, settings *Settings) *run {
	r := newRun(settings)
	examples := api.Examples()
	for _, pass := range r.passes() {
		if pass.rule.Spec != nil {
			pass.rule.Spec(pass, api)
		}
		for _, example := range examples {
			pass.checkBody(place{example}, Body{Node: example, label: "the example"})
		}
	}
	exceptions := newExceptions(api, settings)
	r.judge(api.Doc.File().Names, exceptions.silence)
	isComplete := len(r.result.Failures)+len(api.Doc.Failures()) == 0
	for _, pass := range r.passes() {
		exceptions.review(pass, isComplete)
	}
	r.judge(api.Doc.File().Names, exceptions.silence)

	r.result.Failures = append(r.result.Failures, api.Doc.Failures()...)
	r.result.usedExceptions = exceptions.used
	r.result.Endpoints = len(api.Endpoints)
	r.result.Operations = inventory(api, settings)
	return r
}

// RunTraffic checks a recording.
func RunTraffic(recording *traffic.Recording, settings *Settings) Result {
	r := newRun(settings)
	r.recording = recording
	r.result.Unchecked, r.result.Origins, r.result.Failures = recording.Unchecked, recording.Origins, recording.Failures
	passes := r.passes()
	for _, pass := range passes {
		if pass.rule.Traffic != nil {
			pass.rule.Traffic(pass, recording)
		}
	}
	for _, timeline := range recording.Timelines {
		label := "a poll of " + timeline.String()
		for _, poll := range timeline.Polls {
			if !recording.IsOperation(poll) {
				continue
			}
			for _, pass := range passes {
				pass.checkBody(timeline.At(poll), Body{Node: poll.Body, Method: timeline.Start.Method, label: label})
			}
		}
		r.result.Polls += len(timeline.Polls)
		r.result.Operations = append(r.result.Operations, observed(timeline, recording, settings))
	}
	r.judge(recording.File.Names, func(reported) *Suppression { return nil })
	return r.finish([]*source.File{recording.File})
}

// judge turns the findings reported since its last call into diagnostics.
func (r *run) judge(input *source.Names, silence func(reported) *Suppression) {
	pending := r.found[len(r.result.Diagnostics):]
	r.result.Diagnostics = slices.Grow(r.result.Diagnostics, len(pending))
	for _, found := range pending {
		d := locate(found, input, r.recording)
		if d.Suppression = silence(found); d.Suppression == nil {
			r.settings.waive(&d)
		}
		if r.settings.KeepChanges {
			d.Change = found.Change
		}
		r.result.Diagnostics = append(r.result.Diagnostics, d)
	}
}

func (r *run) finish(files []*source.File) Result {
	r.result.Inputs = []*source.Names{files[0].Names}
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
	if r.settings.LineHashes {
		hashLines(diagnostics, files)
	}
	return r.result
}

func hashLines(diagnostics []Diagnostic, files []*source.File) {
	lines := map[*source.Names][]int{}
	for _, d := range diagnostics {
		lines[d.File] = append(lines[d.File], d.Line)
	}
	hashes := map[*source.Names]map[int]string{}
	for _, file := range files {
		if wanted := lines[file.Names]; wanted != nil {
			hashes[file.Names] = file.LineHashes(wanted)
		}
	}
	for i, d := range diagnostics {
		diagnostics[i].LineHash = hashes[d.File][d.Line]
	}
}

// Runs reports whether a rule is part of the convention and is not turned off.
func (s *Settings) Runs(id string) bool {
	return slices.ContainsFunc(s.Ruleset.Rules, func(rule *Rule) bool { return rule.ID == id && s.Severity(rule) != Off })
}
