package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

func (p *planner) addHeader(plan *Plan, change lint.AddHeader) error {
	op, header := change.Operation, change.Header
	plan.Title = fmt.Sprintf("Add the %s header", header.Name)
	plan.server = ServerChange{op.String(), fmt.Sprintf("send %s with its %s", header.Name, op.StartCode())}
	value := described(header.Description)
	// Swagger cannot say that a header is required, and a header that is only advised is not.
	if !p.isSwagger() && plan.Finding.Rule.Severity == lint.Error {
		value.With("required", patch.True())
	}
	p.withType(value, header.Type, header.Format)
	return p.addSteps(plan, sameFinding(plan), patch.Put(op.Accepted().Header(header.Name).Entry, value))
}

// removeBody removes only the schema and examples of a media type that holds
// something else too, such as an extension.
func (p *planner) removeBody(plan *Plan, change lint.RemoveBody) error {
	accepted := change.Operation.Accepted()
	plan.Title = fmt.Sprintf("Remove the body of the %s response", accepted.Code())
	plan.server = ServerChange{change.Operation.String(), "send no body with its " + accepted.Code()}
	words := wordsOf(accepted.Node().Get("description").Text())
	if slices.ContainsFunc(words, func(word string) bool { return slices.Contains([]string{"body", "json", "object", "payload"}, word) }) {
		plan.server.Text += " (whose description still speaks of one; reword that)"
	}
	if err := p.checkBodyIsUnread(change.Operation, p.Doc.Get(accepted.Node(), "links")); err != nil {
		return err
	}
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
	place := change.Operation.Response(change.Code).Entry
	from := &copier{doc: p.Doc, into: place}
	like := usual(mapped(p.habits().reads, func(op *spec.Operation) *tree.Node { return op.Response(change.Code).Entry }))
	value := from.response(like, change.Description)
	return cmp.Or(from.err, p.addSteps(plan, sameFinding(plan), patch.Put(place, value)))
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

// bodyExpression is how a link or a callback refers to the body of a response.
const bodyExpression = "$response.body"

// checkBodyIsUnread returns an error if a callback of an operation, or a link in
// one of the given mappings, takes a value from the body of its response.
func (p *planner) checkBodyIsUnread(op lro.Operation, links ...*tree.Node) error {
	for _, callback := range p.Doc.Get(op.Node, "callbacks").Entries() {
		for _, url := range p.Doc.Resolve(callback).Entries() {
			if strings.Contains(url.Name(), bodyExpression) {
				return fmt.Errorf("a callback (%s) reads the body", url)
			}
		}
	}
	seen := map[tree.ID]bool{}
	for queue := links; len(queue) > 0; queue = queue[1:] {
		n := p.Doc.Resolve(queue[0])
		if strings.Contains(n.Text(), bodyExpression) && n.Name() != "description" {
			return fmt.Errorf("a link (%s) reads the body", n)
		}
		if !seen[n.ID()] {
			seen[n.ID()], queue = true, append(append(queue, n.Entries()...), n.Items()...)
		}
	}
	return nil
}
