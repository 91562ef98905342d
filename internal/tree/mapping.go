package tree

import (
	"strings"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

// entry is one key of a mapping; owner is the mapping that it is written in.
type entry struct {
	owner, key, value *yaml.Node
	err               *source.Error
}

// Get returns the value of a key.
func (n *Node) Get(name string) *Node {
	child := n.get(name) // this much is inlined, so a node that is only looked at stays off the heap
	return &child
}

func (n *Node) get(name string) Node {
	if found, ok := n.find(name); ok {
		return n.Home().child(found)
	}
	return Node{doc: n.doc, parent: n, name: name, err: n.err}
}

// Has reports whether Get(name) exists, without making a node.
func (n *Node) Has(name string) bool {
	_, ok := n.find(name)
	return ok
}

// GetFold is Get for names whose case does not matter.
func (n *Node) GetFold(name string) *Node {
	if found := n.Select(Filter{"any case of " + name, func(key string) bool { return strings.EqualFold(key, name) }}); len(found) > 0 {
		return found[0]
	}
	return n.Get(name)
}

// Entries returns a mapping's values in order, merged ones last, and nothing
// for anything else.
func (n *Node) Entries() []*Node { return n.Select(Filter{"all", func(string) bool { return true }}) }

// Filter picks keys. What it picks among merged ones is remembered by its name,
// so two filters of one name must agree.
type Filter struct {
	Name  string
	Wants func(key string) bool
}

// Select returns the Entries whose keys are wanted, and makes no node for the rest.
func (n *Node) Select(filter Filter) []*Node {
	mapping := content(n.value)
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil
	}
	var buffer [smallMapping]entry
	entries := buffer[:0]
	switch indexed := n.index(mapping); {
	case indexed == nil:
		for i := 0; i < len(mapping.Content); i += 2 {
			entries = append(entries, entryAt(mapping, i))
		}
	case len(indexed.sources) == 0:
		entries = indexed.own
	default:
		entries = indexed.selected(filter)
	}
	count := 0
	for _, found := range entries {
		if filter.Wants(found.name()) {
			count++
		}
	}
	home, nodes, children := n.Home(), make([]Node, count), make([]*Node, 0, count)
	for _, found := range entries {
		if filter.Wants(found.name()) {
			nodes[len(children)] = home.child(found)
			children = append(children, &nodes[len(children)])
		}
	}
	return children
}

func (e entry) name() string { return content(e.key).Value }

func entryAt(mapping *yaml.Node, i int) entry {
	return entry{owner: mapping, key: mapping.Content[i], value: mapping.Content[i+1]}
}

func (n *Node) child(found entry) Node {
	child := Node{doc: n.doc, parent: n, key: found.key, value: found.value, name: found.name(), err: n.err}
	if found.err != nil {
		child.err = found.err
	}
	if found.owner != n.value {
		child.parent = n.doc.home(found.owner).ReachedFrom(n)
	}
	return child
}

func (n *Node) find(name string) (entry, bool) {
	mapping := content(n.value)
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return entry{}, false
	}
	if indexed := n.index(mapping); indexed != nil {
		found := indexed.find(name)
		return found, found.key != nil
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return entryAt(mapping, i), true
		}
	}
	return entry{}, false
}
