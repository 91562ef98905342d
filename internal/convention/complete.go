package convention

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// complete fills in the facts that follow from others, and refuses a table that
// cannot work although each of its keys is well formed.
func (l *loader) complete(root *tree.Node) {
	l.completeStart(root.Get("start"))
	if l.facts.Start.Handle.Field != "" && strings.Count(l.facts.Poll.Path, "{") > 1 {
		l.Fault(root.Get("poll").Get("path").Written(), `"path" must have one parameter at most, for the handle; give only its end, since any prefix may precede it`)
	}
	l.checkRoles(root.Get("operation").Get("fields"))
	if len(l.Faults) == 0 {
		l.completeStates(root.Get("states"))
	}
	if l.base != nil {
		l.facts.Operation.Fields = reworded(l.facts.Operation.Fields, l.newWords())
	}
}

func (l *loader) completeStart(n *tree.Node) {
	start := &l.facts.Start
	if start.Statuses == nil {
		start.Statuses = []int{http.StatusAccepted}
	}
	if handle := &start.Handle.Header; handle.Name != "" && n.Has("handle") {
		handle.Format, handle.Description = "uri", "The URL of the "+l.facts.Noun()+" to poll."
	}
	if start.Handle.Field != "" && start.Body == lro.Forbidden {
		l.Fault(n.Get("body").Written(), "the body cannot be forbidden, since the handle is a field of it")
	}
	if (start.Handle.Field != "" || start.Body == lro.Required) && slices.Contains(start.Statuses, http.StatusNoContent) {
		l.Fault(n.Get("status").Written(), "204 cannot start work here, since it has no body")
	}
	seen := map[string]bool{strings.ToLower(start.Handle.Header.Name): true}
	for _, header := range start.Headers {
		if seen[strings.ToLower(header.Name)] {
			l.Fault(n.Get("headers").Written(), fmt.Sprintf("the header %s is named twice; list only those besides the handle", header.Name))
		}
		seen[strings.ToLower(header.Name)] = true
	}
}

func (l *loader) checkRoles(n *tree.Node) {
	holders := map[lro.FieldRole]string{}
	for _, field := range l.facts.Operation.Fields {
		if other, taken := holders[field.Role]; taken && field.Role != "" {
			l.Fault(n.Get(field.Key()).Written(), fmt.Sprintf("both %q and %q have the role %q", other, field.Name, field.Role))
		}
		holders[field.Role] = field.Name
	}
	if holders[lro.StateRole] == "" {
		l.Fault(n.Written(), `no field has "role: state", so nothing says when the work has ended`)
	}
}

// completeStates gives the state's field its values.
func (l *loader) completeStates(n *tree.Node) {
	fields := slices.Clone(l.facts.Operation.Fields)
	state := &fields[slices.IndexFunc(fields, func(field lro.Field) bool { return field.Role == lro.StateRole })]
	l.facts.Operation.Fields = fields
	switch inheritsFlag := l.base != nil && l.base.Field(lro.StateRole).Type == tree.Boolean; {
	case state.Type == tree.Boolean && n.Exists():
		l.Fault(n, fmt.Sprintf(`%q is a boolean, which is true once the work has ended; leave out "states"`, state.Name))
	case state.Type == tree.Boolean:
		l.facts.States = lro.FlagStates
	case l.base == nil && !n.Exists(), inheritsFlag && (!n.Has("unfinished") || !n.Has("succeeded") || !n.Has("failed")):
		l.Fault(n.Written(), fmt.Sprintf(`"states" must list the values of %q as unfinished, succeeded and failed`, state.Name))
	default:
		state.Enum = l.facts.States.All()
	}
	seen := map[string]bool{}
	for _, value := range state.Enum {
		if seen[value] {
			l.Fault(lastListed(n, value), fmt.Sprintf("the state %q is in two lists", value))
		}
		seen[value] = true
	}
}

// lastListed returns the last item with a value in a mapping of lists, or else the mapping.
func lastListed(lists *tree.Node, value string) *tree.Node {
	last := lists
	for _, list := range lists.Entries() {
		for _, item := range list.Items() {
			if item.Text() == value {
				last = item
			}
		}
	}
	return last
}

// newWords maps the base's names of fields and states to those that replace them.
func (l *loader) newWords() map[string]string {
	words := map[string]string{}
	for _, field := range l.facts.Operation.Fields {
		words[field.Key()] = field.Name
	}
	was, is := l.base.States, l.facts.States
	for _, pair := range [][2][]string{{was.Unfinished, is.Unfinished}, {was.Succeeded, is.Succeeded}, {was.Failed, is.Failed}} {
		if len(pair[0]) == 1 && len(pair[1]) > 0 {
			words[pair[0][0]] = strings.Join(pair[1], " or ")
		}
	}
	return words
}

// reworded puts the new words into the fields' descriptions, which fix writes into specs.
func reworded(old []lro.Field, words map[string]string) []lro.Field {
	fields := slices.Clone(old)
	for i := range fields {
		parts := strings.Split(fields[i].Description, " ")
		for j, part := range parts {
			if bare := strings.TrimRight(part, ".,;"); words[bare] != "" {
				parts[j] = words[bare] + part[len(bare):]
			}
		}
		fields[i].Description = strings.Join(parts, " ")
	}
	return fields
}
