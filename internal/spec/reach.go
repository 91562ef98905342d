package spec

import (
	"strings"

	"lrolint/internal/tree"
)

// References reads every file that the spec refers to, needed or not, and
// returns all that holds a $ref in them.
func (d *Document) References() []*tree.Node {
	var sites []*tree.Node
	for i := 0; i < len(d.trees); i++ { //nolint:intrange // open adds trees
		for _, ref := range d.trees[i].Find("$ref") {
			if ref.Kind() != tree.String || IsData(ref) {
				continue
			}
			address, _, _ := strings.Cut(ref.Text(), "#")
			if _, err := d.open(d.trees[i], address); err == nil {
				sites = append(sites, ref.Parent())
			}
		}
	}
	return sites
}

// Links says, for each node that references and aliases lead to, which nodes
// hold them.
type Links map[tree.ID][]*tree.Node

// Reach follows the references and aliases within some nodes, and within all
// that those lead to. The result has a key for each start too.
func (d *Document) Reach(starts ...*tree.Node) Links {
	links := Links{}
	var queue []*tree.Node
	visit := func(n *tree.Node) {
		if _, seen := links[n.ID()]; !seen {
			links[n.ID()], queue = nil, append(queue, n.Home())
		}
	}
	for _, start := range starts {
		visit(start)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		holder := queue[0]
		next := holder.Aliases()
		for _, ref := range holder.Find("$ref") {
			if isReference(ref.Parent()) && !IsData(ref) {
				next = append(next, d.Follow(ref.Parent()))
			}
		}
		for _, node := range next {
			visit(node)
			links[node.ID()] = append(links[node.ID()], holder)
		}
	}
	return links
}

// Back returns the nodes that lead to one, directly or not, nearest first.
func (l Links) Back(n *tree.Node) []*tree.Node {
	found, seen := []*tree.Node{n}, map[tree.ID]bool{n.ID(): true}
	for i := 0; i < len(found); i++ {
		for _, holder := range l[found[i].ID()] {
			if !seen[holder.ID()] {
				seen[holder.ID()], found = true, append(found, holder)
			}
		}
	}
	return found[1:]
}
