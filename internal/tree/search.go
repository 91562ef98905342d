package tree

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/pb33f/go-yaml"
)

// Unaliased returns the node that an alias stands for, or else the node itself.
func (n *Node) Unaliased() *Node {
	if !n.IsAlias() {
		return n
	}
	target := n.doc.nodeOf(n.value.Alias).ReachedFrom(n)
	target.err = n.err
	return target
}

// IsAlias reports whether the value is written as a YAML alias.
func (n *Node) IsAlias() bool { return n.value != nil && n.value.Kind == yaml.AliasNode }

// HasAnchor reports whether the value carries a YAML anchor.
func (n *Node) HasAnchor() bool { return n.value != nil && n.value.Anchor != "" }

// nodeOf returns the node at which an anchored or merged value is written.
func (d *Document) nodeOf(value *yaml.Node) *Node {
	if target, ok := memoized(d, anchoredKey{}, (*Document).anchored)[value]; ok {
		return target
	}
	return &Node{doc: d, value: value} // the root, or an anchored key
}

type anchoredKey struct{}

func (d *Document) anchored() map[*yaml.Node]*Node {
	nodes := map[*yaml.Node]*Node{}
	for _, found := range d.Root.search(func(key, value *yaml.Node) bool { return value.Anchor != "" || key != nil && isMerge(key) }) {
		nodes[found.value] = found
		if !found.IsAlias() {
			for _, item := range found.Items() {
				nodes[item.value] = item
			}
		}
	}
	return nodes
}

// Find returns every value of a key at any depth beneath the node, in the
// order of the text. It does not follow aliases.
func (n *Node) Find(name string) []*Node {
	return n.search(func(key, _ *yaml.Node) bool { return key != nil && key.Value == name })
}

// Find is Root.Find, but searches only once for each name.
func (d *Document) Find(name string) []*Node {
	return slices.Clone(memoized(d, name, func(*Document) []*Node {
		if !bytes.Contains(d.File.Text, []byte(name)) {
			return nil
		}
		return d.Root.Find(name)
	}))
}

// Aliases returns the aliases at any depth beneath the node.
func (n *Node) Aliases() []*Node {
	return n.search(func(_, value *yaml.Node) bool { return value.Kind == yaml.AliasNode })
}

// Anchors returns the anchored values at any depth beneath the node.
func (n *Node) Anchors() []*Node {
	return n.search(func(_, value *yaml.Node) bool { return value.Anchor != "" })
}

// Search returns the values beneath the node that visit matches, in the order of
// the text, and looks only within those that it enters. An item of a list has the
// key "". It does not follow aliases.
func (n *Node) Search(visit func(key string, isAlias bool) (matches, enters bool)) []*Node {
	return n.walk(func(key, value *yaml.Node) (bool, bool) {
		if key == nil {
			return visit("", value.Kind == yaml.AliasNode)
		}
		return visit(key.Value, value.Kind == yaml.AliasNode)
	})
}

func (n *Node) search(matches func(key, value *yaml.Node) bool) []*Node {
	return n.walk(func(key, value *yaml.Node) (bool, bool) { return matches(key, value), true })
}

// walk goes through the parser's tree, and makes nodes only on the way to a match.
func (n *Node) walk(visit func(key, value *yaml.Node) (matches, enters bool)) []*Node {
	if n.value == nil || len(n.value.Content) == 0 {
		return nil
	}
	s := searcher{visit: visit, trail: make([]int, 0, 8), nodes: []*Node{n}}
	s.walk(n.value)
	return s.found
}

type searcher struct {
	visit func(key, value *yaml.Node) (matches, enters bool)
	trail []int   // the position in Content of each step down
	nodes []*Node // the nodes made so far for the start of the trail
	found []*Node
}

func (s *searcher) walk(holder *yaml.Node) {
	first, stride := 0, 1
	if holder.Kind == yaml.MappingNode {
		first, stride = 1, 2
	}
	depth := len(s.trail)
	for i := first; i < len(holder.Content); i += stride {
		s.trail, s.nodes = append(s.trail[:depth], i), s.nodes[:min(len(s.nodes), depth+1)]
		var key *yaml.Node
		if stride == 2 {
			key = holder.Content[i-1]
		}
		matches, enters := s.visit(key, holder.Content[i])
		if matches {
			s.found = append(s.found, s.current())
		}
		if enters && len(holder.Content[i].Content) > 0 {
			s.walk(holder.Content[i])
		}
	}
}

// current returns the node at the end of the trail.
func (s *searcher) current() *Node {
	for len(s.nodes) <= len(s.trail) {
		parent, i := s.nodes[len(s.nodes)-1], s.trail[len(s.nodes)-1]
		child := Node{doc: parent.doc, parent: parent, value: parent.value.Content[i], name: strconv.Itoa(i)}
		if parent.value.Kind == yaml.MappingNode {
			child = parent.child(entryAt(parent.value, i-1))
		}
		s.nodes = append(s.nodes, &child)
	}
	return s.nodes[len(s.trail)]
}
