package fix

import (
	"fmt"
	"slices"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/tree"
)

func (p *planner) addHeader(plan *Plan, change lint.AddHeader) error {
	op, header := change.Operation, change.Header
	plan.Title = fmt.Sprintf("Add the %s header", header.Name)
	plan.server = ServerChange{op.String(), fmt.Sprintf("send %s with its %s", header.Name, op.StartCode())}
	value := p.withType(described(header.Description), header.Type, header.Format)
	return p.addSteps(plan, sameFinding(plan), patch.Put(op.Accepted().Header(header.Name).Entry, value))
}

// removeBody removes only the schema and examples of a media type that holds
// something else too, such as an extension.
func (p *planner) removeBody(plan *Plan, change lint.RemoveBody) error {
	accepted := change.Operation.Accepted()
	plan.Title = fmt.Sprintf("Remove the body of the %s response", accepted.Code())
	plan.server = ServerChange{change.Operation.String(), "send no body with its " + accepted.Code()}
	parts := accepted.BodyParts()
	saysMore := func(payload *tree.Node) bool {
		return slices.ContainsFunc(payload.Entries(), func(key *tree.Node) bool {
			return !slices.ContainsFunc(parts, func(part *tree.Node) bool { return part.Name() == key.Name() })
		})
	}
	if !p.isSwagger() && !slices.ContainsFunc(accepted.Payloads(), saysMore) {
		parts = []*tree.Node{accepted.Body()}
	}
	return p.addSteps(plan, sameFinding(plan), removals(parts)...)
}

func removals(nodes []*tree.Node) []patch.Step {
	steps := make([]patch.Step, len(nodes))
	for i, n := range nodes {
		steps[i] = patch.Remove(n)
	}
	return steps
}

func (p *planner) addResponse(plan *Plan, change lint.AddResponse) error {
	plan.Title = fmt.Sprintf("Add a %s response", change.Code)
	plan.server = ServerChange{change.Operation.String(), fmt.Sprintf("answer %s where that applies (%s)", change.Code, change.Description)}
	return p.addSteps(plan, sameFinding(plan), patch.Put(change.Operation.Response(change.Code).Entry, described(change.Description)))
}

func (p *planner) removeResponse(plan *Plan, change lint.RemoveResponse) error {
	plan.Title = fmt.Sprintf("Remove the %s response", change.Code)
	plan.server = ServerChange{change.Operation.String(), fmt.Sprintf("answer %s in place of %s", change.Operation.StartCode(), change.Code)}
	return p.addSteps(plan, sameFinding(plan), patch.Remove(change.Operation.Response(change.Code).Entry))
}
