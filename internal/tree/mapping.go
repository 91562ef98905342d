package tree

import (
	"fmt"
	"strings"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

// smallMapping is the number of keys up to which a scan beats an index.
const smallMapping = 12

// entry is one key of a mapping; owner is the mapping that it is written in.
type entry struct {
	owner, key, value *yaml.Node
	err               *source.Error
}

// index holds the entries of a mapping that is large, merges others or has a
// faulty key.
type index struct {
	entries []entry
	byName  map[string]int
}

// Get returns the value of a key.
func (n *Node) Get(name string) *Node {
	if found, ok := n.find(name); ok {
		child := n.Home().child(found)
		return &child
	}
	return &Node{doc: n.doc, parent: n, name: name, err: n.err}
}

// Has reports whether Get(name) exists, without making a node.
func (n *Node) Has(name string) bool {
	_, ok := n.find(name)
	return ok
}

// GetFold is Get for names whose case does not matter.
func (n *Node) GetFold(name string) *Node {
	for _, child := range n.Entries() {
		if strings.EqualFold(child.name, name) {
			return child
		}
	}
	return n.Get(name)
}

// Entries returns a mapping's values in order, merged ones last, and nothing
// for anything else.
func (n *Node) Entries() []*Node {
	mapping := content(n.value)
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil
	}
	home := n.Home()
	var nodes []Node
	if indexed := n.index(mapping); indexed != nil {
		nodes = make([]Node, len(indexed.entries))
		for i, found := range indexed.entries {
			nodes[i] = home.child(found)
		}
	} else {
		nodes = make([]Node, len(mapping.Content)/2)
		for i := range nodes {
			nodes[i] = home.child(entryAt(mapping, 2*i))
		}
	}
	children := make([]*Node, len(nodes))
	for i := range nodes {
		children[i] = &nodes[i]
	}
	return children
}

func entryAt(mapping *yaml.Node, i int) entry {
	return entry{owner: mapping, key: mapping.Content[i], value: mapping.Content[i+1]}
}

func (n *Node) child(found entry) Node {
	child := Node{doc: n.doc, parent: n, key: found.key, value: found.value, name: content(found.key).Value, err: n.err}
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
		if i, ok := indexed.byName[name]; ok {
			return indexed.entries[i], true
		}
		return entry{}, false
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return entryAt(mapping, i), true
		}
	}
	return entry{}, false
}

// index returns nil for a mapping that a plain scan reads correctly.
func (n *Node) index(mapping *yaml.Node) *index {
	if n.scannable {
		return nil
	}
	if n.scannable = isScannable(mapping); n.scannable {
		return nil
	}
	// Indexing the direct sources lets many users of a long chain share the walk.
	if _, done := n.doc.indexes[mapping]; !done {
		for _, merged := range mergedInto(mapping) {
			n.doc.index(merged)
		}
	}
	return n.doc.index(mapping)
}

func isScannable(mapping *yaml.Node) bool {
	if len(mapping.Content) > 2*smallMapping {
		return false
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		key := mapping.Content[i]
		if key.Kind != yaml.ScalarNode || isMerge(key) || holdsComment(key) {
			return false
		}
		for j := 0; j < i; j += 2 {
			if mapping.Content[j].Value == key.Value {
				return false
			}
		}
	}
	return true
}

func isMerge(key *yaml.Node) bool { return key.Value == "<<" && key.Style == 0 }

// holdsComment spots a comment in JSON, which YAML takes as part of the next key.
func holdsComment(key *yaml.Node) bool {
	return key.Style == 0 && (strings.HasPrefix(key.Value, "/*") || strings.HasPrefix(key.Value, "//")) && strings.HasSuffix(key.Value, `"`)
}

func mergedInto(mapping *yaml.Node) []*yaml.Node {
	var sources []*yaml.Node
	for i := 0; i < len(mapping.Content); i += 2 {
		if !isMerge(mapping.Content[i]) {
			continue
		}
		values := []*yaml.Node{content(mapping.Content[i+1])}
		if values[0].Kind == yaml.SequenceNode {
			values = values[0].Content
		}
		for _, value := range values {
			if value = content(value); value.Kind == yaml.MappingNode {
				sources = append(sources, value)
			}
		}
	}
	return sources
}

func (d *Document) index(mapping *yaml.Node) *index {
	indexed, done := d.indexes[mapping]
	if !done {
		size := len(mapping.Content) / 2
		indexed = &index{entries: make([]entry, 0, size), byName: make(map[string]int, size)}
		d.collect(indexed, mapping, map[*yaml.Node]bool{})
		d.indexes[mapping] = indexed
	}
	return indexed
}

// collect adds a mapping's own keys, then those that it merges: the first wins.
func (d *Document) collect(into *index, mapping *yaml.Node, seen map[*yaml.Node]bool) {
	if seen[mapping] {
		return
	}
	seen[mapping] = true
	if indexed, done := d.indexes[mapping]; done {
		for _, found := range indexed.entries {
			d.add(into, found)
		}
		return
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		switch key := mapping.Content[i]; {
		case holdsComment(key):
			d.fault(key, "syntax error: JSON has no comments; remove this one")
		case !isMerge(key) && content(key).Kind == yaml.ScalarNode:
			d.add(into, entryAt(mapping, i))
		}
	}
	for _, merged := range mergedInto(mapping) {
		d.collect(into, merged, seen)
	}
}

func (d *Document) add(into *index, found entry) {
	name := content(found.key).Value
	at, taken := into.byName[name]
	if !taken {
		into.byName[name] = len(into.entries)
		into.entries = append(into.entries, found)
	} else if first := &into.entries[at]; first.owner == found.owner && first.key != found.key {
		first.err = d.fault(found.key, fmt.Sprintf("duplicate key %q, first on line %d; merge the two", name, first.key.Line))
	}
}

func (d *Document) fault(key *yaml.Node, message string) *source.Error {
	fault := &source.Error{File: d.File.Names, Line: key.Line, Message: message}
	d.Faults = append(d.Faults, fault)
	return fault
}
