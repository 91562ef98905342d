package fix

import (
	"fmt"
	"slices"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/tree"
)

func (p *planner) addHeader(c *change, wish lint.AddHeader) error {
	op, header := wish.Operation, wish.Header
	c.duty = Duty{op.String(), fmt.Sprintf("send %s with its 202", header.Name)}
	value := p.holding(described(header.Description), header.Type, header.Format)
	return p.edit(c, isWantedByAll(c), patch.Put(op.Accepted().Header(header.Name).Entry, value))
}

// removeBody keeps a media type that says more than what the body is.
func (p *planner) removeBody(c *change, wish lint.RemoveBody) error {
	accepted := wish.Operation.Accepted()
	c.duty = Duty{wish.Operation.String(), "send no body with its 202"}
	parts := accepted.BodyParts()
	saysMore := func(payload *tree.Node) bool {
		return slices.ContainsFunc(payload.Entries(), func(key *tree.Node) bool {
			return !slices.ContainsFunc(parts, func(part *tree.Node) bool { return part.Name() == key.Name() })
		})
	}
	if !p.isSwagger() && !slices.ContainsFunc(accepted.Payloads(), saysMore) {
		parts = []*tree.Node{accepted.Body()}
	}
	return p.edit(c, isWantedByAll(c), removals(parts)...)
}

func removals(nodes []*tree.Node) []patch.Edit {
	edits := make([]patch.Edit, len(nodes))
	for i, n := range nodes {
		edits[i] = patch.Remove(n)
	}
	return edits
}

func (p *planner) addResponse(c *change, wish lint.AddResponse) error {
	c.duty = Duty{wish.Operation.String(), fmt.Sprintf("answer %s where that applies (%s)", wish.Code, wish.Description)}
	return p.edit(c, isWantedByAll(c), patch.Put(wish.Operation.Response(wish.Code).Entry, described(wish.Description)))
}

func (p *planner) removeResponse(c *change, wish lint.RemoveResponse) error {
	c.duty = Duty{wish.Operation.String(), fmt.Sprintf("answer 202 in place of %s", wish.Code)}
	return p.edit(c, isWantedByAll(c), patch.Remove(wish.Operation.Response(wish.Code).Entry))
}

// isWantedByAll accepts a place if every operation that uses it is getting the
// same change, and uses it for no response but its 202.
func isWantedByAll(c *change) guard {
	d := c.finding
	return func(p *planner, holder *tree.Node) error {
		return p.usage.noOtherUser(question{holder.ID(), d.Rule, d.Clause}, holder, nil, func(u use) bool {
			return !p.wanted[want{u.Method, u.Path.Name, d.Rule, d.Clause}] || u.code != "" && u.code != "202"
		})
	}
}
