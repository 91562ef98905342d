package lint

import (
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// Pass takes one rule's findings on one input.
type Pass struct {
	run  *run
	rule *Rule

	body Subject // set while a Body check runs
}

type reported struct {
	Finding
	rule     *Rule
	severity Severity
}

// repeat is equal for findings that have one cause.
type repeat struct {
	rule     *Rule
	clause   string
	at       tree.ID
	timeline *traffic.Timeline
}

// Report records a finding. One that rests on something unread becomes a failure.
func (p *Pass) Report(finding Finding) {
	moment, onTraffic := p.body.(traffic.Moment)
	if onTraffic {
		finding.Subject, finding.At = moment, nil
	} else if p.body != nil {
		finding.Subject, finding.Clause, finding.Advisory = p.body, "example/"+finding.Clause, true
	}
	if finding.At == nil {
		_, _, finding.At = finding.Subject.Identify()
	}
	if finding.At != nil && !p.Need(finding.At.Unread()) || p.isRepeat(finding) {
		return
	}
	severity := p.run.settings.Severity(p.rule)
	if finding.Advisory {
		severity = Warning
	}
	p.run.found = append(p.run.found, reported{Finding: finding, rule: p.rule, severity: severity})
}

// isRepeat lets a schema, or an operation on traffic, break each clause once.
func (p *Pass) isRepeat(finding Finding) bool {
	key := repeat{rule: p.rule, clause: finding.Clause}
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

// Need records a failure if something that a verdict rests on is unread, and
// reports whether the verdict can be reached.
func (p *Pass) Need(unread *source.Error) bool {
	if unread != nil {
		p.run.result.Failures = append(p.run.result.Failures, unread)
	}
	return unread == nil
}

// Unchecked counts something that the traffic gives no evidence about.
func (p *Pass) Unchecked(reason string) { p.run.result.Unchecked[reason]++ }

func (p *Pass) checkBody(subject Subject, body Body) {
	if p.rule.Body != nil {
		p.rule.Body(&Pass{run: p.run, rule: p.rule, body: subject}, body)
	}
}

// place is a subject that is neither an operation nor a schema.
type place struct{ *tree.Node }

func (p place) Identify() (method, path string, holder *tree.Node) { return "", "", p.Node }
