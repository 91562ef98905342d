package patch

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"lrolint/internal/tree"
)

// Actions returns the steps, which lie in one file, as the actions of an OpenAPI
// Overlay. They use only what the tools that apply Overlays agree on: a target is
// a literal path, an update is a mapping, and a list is changed by removing it and
// then writing it anew.
func Actions(steps []Step) []*Value {
	var removals, updates []*Value
	remove := func(n *tree.Node) {
		removals = append(removals, Map().With("target", Text(jsonPath(n))).With("remove", True()))
	}
	update := func(n *tree.Node, value *Value) {
		updates = append(updates, Map().With("target", Text(jsonPath(n))).With("update", value))
	}
	for _, d := range draftsOf(steps) {
		for _, c := range d.collections {
			if c.node.Kind() != tree.Object && len(c.removed)+len(c.added.members) > 0 { // a list, or a null
				remove(c.node)
				update(c.node.Parent(), Map().With(c.node.Name(), c.replacement()))
				continue
			}
			for i, child := range c.children {
				if c.isRemoved(i) {
					remove(child)
				}
			}
			if len(c.added.members) > 0 {
				update(c.node, c.added)
			}
		}
	}
	return append(removals, updates...)
}

// replacement returns what a list of scalars, or a null, becomes.
func (c *collection) replacement() *Value {
	if c.node.Kind() != tree.Array {
		return c.added
	}
	list := List()
	for i, item := range c.children {
		if !c.isRemoved(i) {
			list.members = append(list.members, member{value: ScalarLike(item)})
		}
	}
	list.members = append(list.members, c.added.members...)
	return list
}

// jsonPath returns the RFC 9535 query for exactly one node.
func jsonPath(n *tree.Node) string {
	if n.Parent() == nil {
		return "$"
	}
	path, name := jsonPath(n.Parent()), n.Name()
	if n.Parent().Kind() == tree.Array {
		return path + "[" + name + "]"
	}
	if name != "" && !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }) {
		return path + "." + name
	}
	var quoted strings.Builder
	for _, r := range name {
		switch {
		case r < ' ':
			fmt.Fprintf(&quoted, `\u%04x`, r)
		case r == '\'' || r == '\\':
			quoted.WriteString(`\` + string(r))
		default:
			quoted.WriteRune(r)
		}
	}
	return path + "['" + quoted.String() + "']"
}

// Overlay returns the text of an Overlay document, as YAML or JSON.
func Overlay(title string, actions []*Value, asJSON bool) ([]byte, error) {
	if len(actions) == 0 { // the format wants at least one
		actions = []*Value{Map().With("target", Text("$")).With("update", Map())}
	}
	document := Map().
		With("overlay", Text("1.0.0")).
		With("info", Map().With("title", Text(title)).With("version", Text("1.0.0"))).
		With("actions", List(actions...))
	s := style{isJSON: asJSON, quotedKeys: asJSON, quotedValues: asJSON, lineBreak: "\n", step: "  ", colon: ": ", dashShift: "  ", dash: "- ", quote: `"`}
	switch {
	case !asJSON:
		return []byte(s.blockMembers(document, "") + "\n"), nil
	case document.find(func(m member) bool { return m.value.tag != "" }) != nil:
		return nil, errors.New("the changes repeat a YAML tag, which JSON cannot hold; name a .yaml file")
	}
	return []byte(s.flow(document, layout{isSpread: true}) + "\n"), nil
}
