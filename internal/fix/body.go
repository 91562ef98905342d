package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// addBody adds the handle to the body of a starting response. One that has no body
// gets the Operation or, if the handle is not a field of that, an object with the handle.
func (p *planner) addBody(plan *Plan, change lint.AddBody) error {
	op, accepted := change.Operation, change.Operation.Accepted()
	handle := lro.Field{Name: p.Convention.Start.Handle.Field, Type: tree.String, Presence: lro.Always, Description: "Tells which " + p.noun(lro.Item) + " to poll."}
	plan.Title, plan.server = "Add the field "+handle.Name, ServerChange{op.String(), fmt.Sprintf("send %s in the body of its %s", handle.Name, op.StartCode())}
	if schemas := accepted.Schemas(); len(schemas) > 0 {
		for _, schema := range schemas {
			if err := p.addProperty(plan, sameFinding(plan), schema, handle); err != nil {
				return err
			}
		}
		return nil
	}
	if examples := accepted.Examples(); len(examples) > 0 {
		return fmt.Errorf("an example (%s) shows a body that has no schema; describe that one", examples[0])
	}
	schema, needed := p.schema(lro.Field{Type: tree.Object, Fields: []lro.Field{handle}}, accepted.Node())
	if handle.Name == "" || slices.ContainsFunc(p.Convention.Operation.Fields, func(field lro.Field) bool { return field.Name == handle.Name }) {
		operation, steps, err := p.operationSchema()
		if err != nil {
			return err
		}
		schema, needed = reference(operation, accepted.Node()), steps
		plan.Title = fmt.Sprintf("Return the %s in the %s response", p.Convention.Noun(), op.StartCode())
		plan.server.Text = fmt.Sprintf("send the %s as the body of its %s", p.Convention.Noun(), op.StartCode())
	}
	steps := mapped(accepted.Payloads(), func(payload *tree.Node) patch.Step { return patch.Put(payload.Get("schema"), schema) })
	if len(steps) == 0 {
		steps = append(steps, patch.Put(p.Doc.Get(accepted.Node(), "content").Get(jsonType).Get("schema"), schema))
	}
	return cmp.Or(p.addSteps(plan, sameFinding(plan), steps...), p.addSteps(plan, everyone, needed...))
}

// bodyWords are those by which a response's description speaks of its body.
var bodyWords = []string{"body", "json", "object", "payload", "message", "containing", "contains", "contain", "include", "includes"}

// removeBody removes only the schema and examples of a media type that holds
// something else too, such as an extension.
func (p *planner) removeBody(plan *Plan, change lint.RemoveBody) error {
	accepted := change.Operation.Accepted()
	plan.Title = fmt.Sprintf("Remove the body of the %s response", accepted.Code())
	plan.server = ServerChange{change.Operation.String(), "send no body with its " + accepted.Code()}
	words := wordsOf(accepted.Node().Get("description").Text())
	if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(bodyWords, word) }) {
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
	return p.addSteps(plan, sameFinding(plan), mapped(parts, patch.Remove)...)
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
