package runner

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/sample"
)

// Line is one line of a dry run: a heading or a remark, or else a request.
type Line struct {
	Depth   int
	Text    string
	Request *probe.Request
}

// DryRun returns the writes that a run would send, with placeholders for the ids
// that the service will choose. It sends nothing.
func (p *Plan) DryRun() []Line {
	var lines []Line
	for _, r := range p.resources {
		lines = append(lines, p.describeResource(r, 0)...)
	}
	for _, wave := range waves(p.permitted) {
		for _, c := range slices.Concat(wave...) {
			lines = append(lines, p.describeStep(step{call: c}, sample.Value{}, 0)...)
		}
	}
	return lines
}

func (p *Plan) describeResource(r *resource, depth int) []Line {
	create := step{call: r.create, owner: r, isCreate: true}
	lines := p.describeStep(create, sample.Value{}, depth)
	for _, child := range r.children {
		lines = append(lines, p.describeResource(child, depth+1)...)
	}
	created, _ := p.bodies(create, sample.Value{}) // the plan has tried this
	for _, c := range append(slices.SortedStableFunc(slices.Values(r.writes), byStage), r.remove) {
		if c != nil {
			lines = append(lines, p.describeStep(step{call: c, owner: r}, created[0].Value, depth)...)
		}
	}
	return lines
}

func (p *Plan) describeStep(s step, stored sample.Value, depth int) []Line {
	heading := s.name
	switch {
	case s.owner == nil:
		heading += ": writes to something that this run did not create, as the config permits"
	case !s.isLRO:
		heading += ": not long-running, but needed for what is"
	}
	lines := []Line{{Depth: depth, Text: heading}}
	bodies, _ := p.bodies(s, stored) // the plan has tried this
	describe := func(b body) {
		request, _ := p.request(s, placeholders(s.owner), attempt{body: b}, "")
		line := Line{Depth: depth + 1, Request: &request}
		if b.Exists() {
			line.Text = fmt.Sprintf("the body %s", b)
		}
		lines = append(lines, line)
	}
	valid := bodies[0]
	if s.isCreate {
		valid = p.withNewIdentity(s, valid, "")
	}
	describe(valid)
	if !s.isLRO {
		return lines
	}
	if s.entry.Fails != nil {
		describe(p.failingBody(s, bodies[0]))
	}
	refused := func(text string) { lines = append(lines, Line{Depth: depth + 2, Text: "to be refused: " + text}) }
	if p.settings.Wants(lint.BadRequests) {
		outsiders := p.outsiders
		if p.accessTo(s.call) == public {
			outsiders = nil
		}
		for _, trial := range p.trials(s.call, valid, outsiders) {
			refused("the same" + trial.marks().String())
		}
	}
	if p.settings.Wants(lint.OperationWrites) {
		refused(strings.Join(operationWrites, ", ") + " on its finished Operation")
	}
	return lines
}
