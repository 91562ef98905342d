package tree

import (
	"fmt"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

// smallMapping is the number of keys up to which a scan is faster than an index.
const smallMapping = 12

// index holds the keys of a mapping that is large, merges others or has a
// faulty key. It may be used only while its document's mutex is held.
type index struct {
	own    []entry
	byName map[string]int
	faults []*source.Error
	merging
}

// Faults returns what makes the keys of a mapping ambiguous: a duplicate, a
// key that is mistyped in a way that YAML accepts, or a merge of something that
// is no mapping. It does not look into the mapping's values.
func (n *Node) Faults() []*source.Error {
	mapping := content(n.value)
	if n.Kind() != Object || isPlain(mapping) && !hasDuplicate(mapping) {
		return nil
	}
	n.doc.mutex.Lock()
	defer n.doc.mutex.Unlock()
	return append([]*source.Error(nil), n.doc.index(mapping).faults...)
}

// Faults returns the Faults of every mapping in the file.
func (d *Document) Faults() []*source.Error {
	faults := d.Root.Faults()
	for _, n := range d.Root.search(func(_, value *yaml.Node) bool { return value.Kind == yaml.MappingNode }) {
		faults = append(faults, n.Faults()...)
	}
	return faults
}

// isPlain reports whether a mapping is small and has only ordinary keys, so
// that it can be read without an index.
func isPlain(mapping *yaml.Node) bool {
	if len(mapping.Content) > 2*smallMapping {
		return false
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if key := mapping.Content[i]; key.Kind != yaml.ScalarNode || isMerge(key) || mistyped(key) != "" {
			return false
		}
	}
	return true
}

func hasDuplicate(mapping *yaml.Node) bool {
	for i := 0; i < len(mapping.Content); i += 2 {
		for j := 0; j < i; j += 2 {
			if mapping.Content[j].Value == mapping.Content[i].Value {
				return true
			}
		}
	}
	return false
}

func (d *Document) index(mapping *yaml.Node) *index {
	if indexed, done := d.indexes[mapping]; done {
		return indexed
	}
	size := len(mapping.Content) / 2
	x := &index{own: make([]entry, 0, size), byName: make(map[string]int, size)}
	d.indexes[mapping] = x
	for i := 0; i < len(mapping.Content); i += 2 {
		found := entryAt(mapping, i)
		switch at, isTaken := x.byName[found.name()]; {
		case mistyped(found.key) != "":
			x.faults = append(x.faults, d.fault(found.key, mistyped(found.key)))
		case isMerge(found.key):
			d.addSources(x, found)
		case content(found.key).Kind != yaml.ScalarNode:
		case isTaken:
			first := &x.own[at]
			first.err = d.fault(found.key, fmt.Sprintf("duplicate key %q, first on line %d; merge the two", found.name(), first.key.Line))
			x.faults = append(x.faults, first.err)
		default:
			x.byName[found.name()], x.own = len(x.own), append(x.own, found)
		}
	}
	return x
}

func (d *Document) fault(key *yaml.Node, message string) *source.Error {
	return &source.Error{File: d.File.Names, Line: key.Line, Message: message}
}
