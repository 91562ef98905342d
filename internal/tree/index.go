package tree

import (
	"fmt"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

// smallMapping is the number of keys up to which a scan beats an index.
const smallMapping = 12

// index holds the keys of a mapping that is large, merges others or has a
// faulty key.
type index struct {
	own    []entry
	byName map[string]int
	merging
}

// index returns nil for a mapping that a plain scan reads correctly.
func (n *Node) index(mapping *yaml.Node) *index {
	if n.scannable = n.scannable || isScannable(mapping); n.scannable {
		return nil
	}
	return n.doc.index(mapping)
}

func isScannable(mapping *yaml.Node) bool {
	if len(mapping.Content) > 2*smallMapping {
		return false
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		key := mapping.Content[i]
		if key.Kind != yaml.ScalarNode || isMerge(key) || mistyped(key) != "" {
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

func (d *Document) index(mapping *yaml.Node) *index {
	if indexed, done := d.indexes[mapping]; done {
		return indexed
	}
	size := len(mapping.Content) / 2
	indexed := &index{own: make([]entry, 0, size), byName: make(map[string]int, size)}
	d.indexes[mapping] = indexed
	for i := 0; i < len(mapping.Content); i += 2 {
		switch found := entryAt(mapping, i); {
		case mistyped(found.key) != "":
			d.fault(found.key, mistyped(found.key))
		case isMerge(found.key):
			indexed.sources = append(indexed.sources, d.sourcesOf(found)...)
		case content(found.key).Kind == yaml.ScalarNode:
			d.add(indexed, found)
		}
	}
	return indexed
}

func (d *Document) add(into *index, found entry) {
	if at, taken := into.byName[found.name()]; taken {
		first := &into.own[at]
		d.fault(found.key, fmt.Sprintf("duplicate key %q, first on line %d; merge the two", found.name(), first.key.Line))
		first.err = d.Faults[len(d.Faults)-1]
		return
	}
	into.byName[found.name()] = len(into.own)
	into.own = append(into.own, found)
}

func (d *Document) fault(key *yaml.Node, message string) {
	d.Faults = append(d.Faults, &source.Error{File: d.File.Names, Line: key.Line, Message: message})
}
