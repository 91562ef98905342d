package spec

import (
	"slices"
	"strings"
	"sync"

	"lrolint/internal/tree"
)

// part is a node that a reference or an alias leads to, with the links that
// leave it. It is kept with its file, so that the specs that share a large file
// do not each follow all the references within it.
type part struct {
	node *tree.Node

	findLinks sync.Once
	local     []*part      // what its links lead to in the same file
	outward   []*tree.Node // the mappings whose $ref names another file
}

var partsIn = tree.Memoize(func(*tree.Document) *sync.Map { return new(sync.Map) })

func partAt(n *tree.Node) *part {
	known, _ := partsIn(n.Document()).LoadOrStore(n.ID(), &part{node: n.Unaliased().ReachedFrom(nil)})
	return known.(*part)
}

// next returns the parts that the references and aliases within a part lead to.
func (d *Document) next(p *part) []*part {
	p.findLinks.Do(func() {
		for _, alias := range p.node.Aliases() {
			p.local = append(p.local, partAt(alias))
		}
		for _, ref := range p.node.Find("$ref") {
			if site := ref.Parent(); !isReference(site) || IsData(ref) {
				continue
			} else if target := d.Follow(site); strings.HasPrefix(ref.Text(), "#") && target.Unread() == nil && target.Document() == site.Document() {
				p.local = append(p.local, partAt(target))
			} else {
				p.outward = append(p.outward, site)
			}
		}
	})
	next := slices.Clip(p.local)
	for _, site := range p.outward {
		if target := d.Follow(site); target.Unread() == nil {
			next = append(next, partAt(target))
		}
	}
	return next
}

// reach returns the parts at some nodes, and all that those lead to. It calls
// next once on each, nearest first.
func reach(starts []*tree.Node, next func(*part) []*part) map[*part]bool {
	var found []*part
	isFound := map[*part]bool{}
	add := func(p *part) {
		if !isFound[p] {
			isFound[p], found = true, append(found, p)
		}
	}
	for _, start := range starts {
		add(partAt(start))
	}
	for i := 0; i < len(found); i++ { //nolint:intrange // add makes it grow
		for _, p := range next(found[i]) {
			add(p)
		}
	}
	return isFound
}

// Find returns the values of a key, examples aside. all has those in any file
// that the spec's references reach. used leaves out those in the parts of other
// files that they do not reach.
func (d *Document) Find(key string) (all, used []*tree.Node) {
	mustEnter := map[*tree.Document]bool{}
	isReached := reach([]*tree.Node{d.Root}, func(p *part) []*part {
		doc := p.node.Document()
		enters, known := mustEnter[doc]
		if !known {
			found := slices.DeleteFunc(doc.Find(key), IsData)
			enters = len(addressesIn(doc)) > 0 || doc != d.Root.Document() && len(found) > 0
			all, mustEnter[doc] = append(all, found...), enters
		}
		if !enters {
			return nil
		}
		return d.next(p)
	})
	return all, slices.DeleteFunc(slices.Clone(all), func(n *tree.Node) bool {
		return !slices.ContainsFunc(slices.Collect(n.Ancestry()), func(step *tree.Node) bool { return isReached[partAt(step)] })
	})
}

// Links says, for each node that references and aliases lead to, which nodes
// hold them.
type Links map[tree.ID][]*tree.Node

// Reach follows the references and aliases within some nodes, and within all
// that those lead to. The result has a key for each start too.
func (d *Document) Reach(starts ...*tree.Node) Links {
	links := Links{}
	for _, start := range starts {
		links[start.ID()] = nil
	}
	reach(starts, func(holder *part) []*part {
		next := d.next(holder)
		for _, p := range next {
			links[p.node.ID()] = append(links[p.node.ID()], holder.node)
		}
		return next
	})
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
