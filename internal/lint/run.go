package lint

import (
	"cmp"
	"slices"
	"strconv"

	"lrolint/internal/lint/exception"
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

// run is the check of one input.
type run struct {
	settings *Settings
	found    []reported // parallel to result.Diagnostics, until finish sorts those
	seen     map[cause]bool
	failed   map[*Rule]bool // the rules that needed something that could not be read
	result   Result

	// One of these is set.
	exceptions *exception.Set
	recording  *traffic.Recording
}

func newRun(settings *Settings) *run {
	return &run{settings: settings, seen: map[cause]bool{}, failed: map[*Rule]bool{}, result: Result{Rulesets: Catalog{settings.Ruleset}}}
}

func (r *run) passes() []*Pass {
	var passes []*Pass
	for _, rule := range r.settings.Ruleset.Rules {
		if r.settings.Severity(rule) != Off {
			passes = append(passes, &Pass{Convention: r.settings.Ruleset.Convention, run: r, rule: rule})
		}
	}
	return passes
}

// Run checks a spec.
func Run(api *lro.API, settings *Settings) Result {
	return checkSpec(api, settings).finish(api.Doc.File().Names)
}

func checkSpec(api *lro.API, settings *Settings) *run {
	r := newRun(settings)
	examples := api.Examples()
	for _, pass := range r.passes() {
		if pass.rule.Spec != nil {
			pass.rule.Spec(pass, api)
		}
		for _, example := range examples {
			if pass.rule.Body != nil {
				pass.rule.Body(pass, Body{Node: example, State: api.Convention.StateOf(example), subject: place{example}, label: "the example"})
			}
		}
	}
	r.exceptions = exception.Find(api, settings.Ruleset.Exceptions.Extension, settings.Catalog.exceptionKeys)
	r.diagnose(api.Doc.File().Names)
	r.checkExceptions(len(api.Failures) == 0)
	r.diagnose(api.Doc.File().Names)

	r.result.Failures = append(r.result.Failures, api.Failures...)
	r.result.usedExceptions = r.exceptions.Used
	r.result.Endpoints = len(api.Endpoints)
	r.result.Operations = inventory(api, settings)
	return r
}

// checkExceptions runs the checks on the exceptions themselves. If a part of the
// spec could not be read, any exception may be needed there, so none is idle.
func (r *run) checkExceptions(isAllRead bool) {
	passes := r.passes()
	for _, entry := range r.exceptions.Entries() {
		scope := r.exceptions.Keys[entry.Key]
		isIdle := isAllRead && entry.Reason != "" && !entry.IsUsed && !scope.MayBeIdle && r.finished(scope.Rules)
		for _, pass := range passes {
			if pass.rule.Exception != nil {
				pass.rule.Exception(pass, entry, r.exceptions.Keys)
			}
			if pass.rule.IdleException != nil && isIdle {
				pass.rule.IdleException(pass, entry)
			}
		}
	}
}

// finished reports whether some of the rules check specs, and all of those ran
// and read what they needed.
func (r *run) finished(ids []string) bool {
	rules := slices.DeleteFunc(slices.Clone(r.settings.Ruleset.Rules), func(rule *Rule) bool { return rule.Spec == nil || !slices.Contains(ids, rule.ID) })
	return len(rules) > 0 && !slices.ContainsFunc(rules, func(rule *Rule) bool { return r.settings.Severity(rule) == Off || r.failed[rule] })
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
			body := Body{Node: poll.Body, State: recording.Convention.StateOf(poll.Body), Method: timeline.Start.Method, subject: timeline.At(poll), label: label}
			for _, pass := range passes {
				if pass.rule.Body != nil {
					pass.rule.Body(pass, body)
				}
			}
		}
		r.result.Polls += len(timeline.Polls)
		r.result.Operations = append(r.result.Operations, observed(timeline, recording, settings))
	}
	r.diagnose(recording.File.Names)
	return r.finish(recording.File.Names)
}

// diagnose turns the findings reported since its last call into diagnostics.
func (r *run) diagnose(input *source.Names) {
	pending := r.found[len(r.result.Diagnostics):]
	r.result.Diagnostics = slices.Grow(r.result.Diagnostics, len(pending))
	for _, found := range pending {
		d, file := locate(found, input, r.recording)
		if r.settings.LineHashes {
			d.LineHash = file.LineHash(d.Line)
		}
		if reason := r.exceptionFor(found, d.Path); reason != "" {
			d.Suppression = &Suppression{Kind: ByException, Reason: reason}
		} else {
			r.settings.waive(&d)
		}
		if r.settings.KeepChanges {
			d.Change = found.Change
		}
		r.result.Diagnostics = append(r.result.Diagnostics, d)
	}
}

// exceptionFor returns the reason that the spec gives for a finding on a path, or "".
func (r *run) exceptionFor(found reported, path string) string {
	if r.exceptions == nil {
		return ""
	}
	reason := r.exceptions.Cover(exception.Finding{Rule: found.rule.ID, Clause: found.Clause, At: found.At, Path: path})
	if implied := r.settings.Ruleset.Exceptions.Implied; reason == "" && implied != nil && found.Subject != nil {
		_, _, holder := found.Subject.Identify()
		return implied(found.rule, holder)
	}
	return reason
}

// finish sorts the diagnostics and gives them their fingerprints. Where two would
// have the same one, the later gets a number after its clause.
func (r *run) finish(input *source.Names) Result {
	r.result.Inputs = []*source.Names{input}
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

// Runs reports whether a rule is part of the convention and is not turned off.
func (s *Settings) Runs(id string) bool {
	return slices.ContainsFunc(s.Ruleset.Rules, func(rule *Rule) bool { return rule.ID == id && s.Severity(rule) != Off })
}
