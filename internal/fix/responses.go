package fix

import (
	"cmp"
	"fmt"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

func (p *planner) addHeader(plan *Plan, change lint.AddHeader) error {
	op, header := change.Operation, change.Header
	plan.Title = fmt.Sprintf("Add the %s header", header.Name)
	plan.server = ServerChange{op.String(), fmt.Sprintf("send %s with its %s", header.Name, op.StartCode())}
	plan.addsHandle = header.Name == p.Convention.Start.Handle.Header.Name
	value := described(header.Description)
	// Swagger cannot say that a header is required, and a header that is only advised is not.
	if !p.isSwagger() && plan.Finding.Rule.Severity == lint.Error {
		value.With("required", patch.True())
	}
	p.withType(value, header.Type, header.Format)
	return p.addSteps(plan, sameFinding(plan), patch.Put(op.Accepted().Header(header.Name).Entry, value))
}

func (p *planner) addResponse(plan *Plan, change lint.AddResponse) error {
	plan.Title = fmt.Sprintf("Add a %s response", change.Code)
	plan.server = ServerChange{change.Operation.String(), fmt.Sprintf("answer %s where that applies (%s)", change.Code, change.Description)}
	place := change.Operation.Response(change.Code).Entry
	from := &copier{doc: p.Doc, into: place}
	like := usual(mapped(p.habits().reads, func(op *spec.Operation) *tree.Node { return op.Response(change.Code).Entry }))
	value := from.response(like, change.Description)
	return p.addSteps(plan, sameFinding(plan), patch.Put(place, value))
}

func (p *planner) removeResponse(plan *Plan, change lint.RemoveResponse) error {
	plan.Title = fmt.Sprintf("Remove the %s response", change.Code)
	plan.server = ServerChange{change.Operation.String(), fmt.Sprintf("answer %s in place of %s", change.Operation.StartCode(), change.Code)}
	removed := change.Operation.Response(change.Code)
	if links := p.Doc.Get(removed.Node(), "links"); len(links.Entries()) > 0 {
		return fmt.Errorf("its links (%s) would be lost; move or remove them first", links)
	}
	return cmp.Or(p.checkBodyIsUnread(change.Operation), p.addSteps(plan, sameFinding(plan), patch.Remove(removed.Entry)))
}
