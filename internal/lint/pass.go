package lint

import (
	"cmp"
	"slices"

	"lrolint/internal/lint/exception"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// Pass is one rule's run over one input. A check reads the convention from it,
// and reports its findings to it.
type Pass struct {
	Convention *lro.Convention

	run    *run
	rule   *Rule
	failed bool // the rule needed something that could not be read
}

// cause is equal for findings that say the same thing about the same schema or
// the same recorded operation.
type cause struct {
	rule     *Rule
	clause   string
	at       tree.ID
	timeline *traffic.Timeline
}

// ReportBody records a finding about an Operation's JSON. On traffic it is about
// the poll. In a spec it is about an example, which makes it a warning with a
// clause of its own.
func (p *Pass) ReportBody(body Body, finding Finding) {
	if finding.Subject = body.subject; p.run.recording != nil {
		finding.At = nil
	} else {
		finding.Clause, finding.Advisory = "example/"+finding.Clause, true
	}
	p.Report(finding)
}

// Report records a finding. If it points at something that could not be read,
// that is recorded as a failure instead.
func (p *Pass) Report(finding Finding) {
	if finding.At == nil {
		_, _, finding.At = finding.Subject.Identify()
	}
	if p.run.tested != nil {
		finding.At = p.run.testedAt(finding.At)
	}
	if finding.At != nil && !p.Need(finding.At.Unread()) || p.isRepeat(finding) || p.addToCount(finding) {
		return
	}
	r := p.run
	d := r.locate(finding)
	if d.Rule, d.Severity = p.rule, r.settings.Severity(p.rule); finding.Advisory {
		d.Severity = Warning
	} else if finding.IsProof {
		d.Severity = cmp.Or(r.settings.Severities[p.rule.ID], Error)
	}
	d.FailOn, d.Details = r.settings.FailOn, finding.Details
	switch reason := p.exceptionFor(finding, d.Path); {
	case reason == "":
		r.settings.waive(&d)
	case slices.Contains(r.settings.NoExceptions, p.rule.ID):
		d.Help += " (the spec's exception does not count, because the config lists this rule under no-exceptions)"
		r.settings.waive(&d)
	default:
		d.Suppression = &Suppression{Kind: ByException, Reason: reason}
	}
	if r.settings.KeepChanges {
		d.Change = finding.Change
	}
	r.result.Diagnostics, r.faults = append(r.result.Diagnostics, d), append(r.faults, finding.At)
}

// exceptionFor returns the reason that the spec gives for a finding on a path, or "".
func (p *Pass) exceptionFor(finding Finding, path string) string {
	if p.run.exceptions == nil {
		return ""
	}
	reason := p.run.exceptions.Cover(exception.Finding{Rule: p.rule.ID, Clause: finding.Clause, At: finding.At, Path: path})
	if implied := p.run.settings.Ruleset.Exceptions.Implied; reason == "" && implied != nil && finding.Subject != nil {
		_, _, holder := finding.Subject.Identify()
		return implied(p.rule, holder)
	}
	return reason
}

// isRepeat reports whether the cause of a finding has been reported before. Many
// operations share a schema, and many polls of one operation share a fault.
func (p *Pass) isRepeat(finding Finding) bool {
	key := cause{rule: p.rule, clause: finding.Clause}
	if moment, ok := finding.Subject.(traffic.Moment); ok {
		key.timeline = moment.Timeline
	} else if finding.Subject == nil {
		key.at = finding.At.Written().ID()
	} else {
		return false
	}
	seen := p.run.seen[key]
	p.run.seen[key] = true
	return seen
}

// Need takes the reason why something could not be read, or nil. It records the
// reason as a failure, and reports whether the check can go on.
func (p *Pass) Need(unread *source.Error) bool {
	if unread != nil {
		p.run.result.Failures, p.failed = append(p.run.result.Failures, unread), true
	}
	return unread == nil
}

// Unchecked counts something that the traffic gives no evidence about.
func (p *Pass) Unchecked(reason string) { p.run.result.Unchecked[reason]++ }

// place is a subject that is neither an operation nor a schema.
type place struct{ *tree.Node }

func (p place) Identify() (method, path string, holder *tree.Node) { return "", "", p.Node }
