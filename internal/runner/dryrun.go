package runner

import (
	"fmt"
	"slices"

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
	var attempts []attempt
	if s.isLRO {
		attempts = p.trials(s.call, bodies[0], slices.DeleteFunc(slices.Clone(p.outsiders), func(outsider) bool { return p.accessTo(s.call) == public }))
		if s.entry.Fails != nil {
			attempts = append(attempts, attempt{body: body{sample.Of(s.entry.Fails), fromFails}})
		}
	}
	for _, a := range append(attempts, attempt{body: bodies[0]}) {
		if s.isCreate {
			a.body = p.withNewIdentity(s, a.body, "")
		}
		request, _ := p.request(s, placeholders(s.owner), a, "")
		lines = append(lines, Line{Depth: depth + 1, Text: a.String(), Request: &request})
	}
	if s.isLRO && p.settings.Wants(lint.OperationWrites) {
		lines = append(lines, Line{Depth: depth + 1, Text: "PATCH and DELETE on its finished Operation  # to be refused"})
	}
	return lines
}

// String says what an attempt is for.
func (a attempt) String() string {
	switch {
	case a.isTrial():
		return "to be refused" + a.marks().String()
	case a.body.Exists():
		return fmt.Sprintf("the body %s", a.body)
	}
	return ""
}
