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

// Reach returns everything that the references and aliases within n lead to,
// directly or not.
func (d *Document) Reach(n *tree.Node) map[tree.ID]bool {
	reached := map[tree.ID]bool{n.ID(): true}
	for queue := []*tree.Node{n.Home()}; len(queue) > 0; queue = queue[1:] {
		next := queue[0].Aliases()
		for _, ref := range queue[0].Find("$ref") {
			if isReference(ref.Parent()) && !IsData(ref) {
				next = append(next, d.Follow(ref.Parent()))
			}
		}
		for _, node := range next {
			if !reached[node.ID()] {
				reached[node.ID()] = true
				queue = append(queue, node.Home())
			}
		}
	}
	return reached
}
