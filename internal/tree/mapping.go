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
	child := Node{doc: n.doc, parent: n, name: name, err: n.err}
	if found, ok := n.find(name); ok {
		child = n.Unaliased().child(found)
	}
	return &child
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

// Filter chooses keys. The keys that it chooses through << are cached under its
// name, so two filters with the same name must choose the same keys.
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
	entries := n.doc.entries(mapping, filter)
	owner, nodes, children := n.Unaliased(), make([]Node, len(entries)), make([]*Node, len(entries))
	for i, found := range entries {
		nodes[i] = owner.child(found)
		children[i] = &nodes[i]
	}
	return children
}

func (d *Document) entries(mapping *yaml.Node, filter Filter) (entries []entry) {
	if !isPlain(mapping) || hasDuplicate(mapping) {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		return d.index(mapping).selected(filter)
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if filter.Wants(mapping.Content[i].Value) {
			entries = append(entries, entryAt(mapping, i))
		}
	}
	return entries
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
		child.parent = n.doc.nodeOf(found.owner).ReachedFrom(n)
	}
	return child
}

func (n *Node) find(name string) (entry, bool) {
	mapping := content(n.value)
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return entry{}, false
	}
	found, needsIndex := entry{}, len(mapping.Content) > 2*smallMapping
	for i := 0; i < len(mapping.Content) && !needsIndex; i += 2 {
		if key := mapping.Content[i]; key.Kind != yaml.ScalarNode || isMerge(key) {
			needsIndex = true
		} else if key.Value == name {
			found, needsIndex = entryAt(mapping, i), found.key != nil
		}
	}
	if !needsIndex {
		return found, found.key != nil
	}
	n.doc.mutex.Lock()
	defer n.doc.mutex.Unlock()
	found = n.doc.index(mapping).find(name)
	return found, found.key != nil
}
