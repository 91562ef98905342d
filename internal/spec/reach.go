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
	node   *tree.Node
	number int // unique within its file

	findLinks sync.Once
	local     []*part      // what its links lead to in the same file
	outward   []*tree.Node // the mappings whose $ref names another file
}

// fileParts are the parts of one file that have been asked for.
type fileParts struct {
	sync.Mutex
	byID map[tree.ID]*part
}

var partsIn = tree.Memoize(func(*tree.Document) *fileParts { return &fileParts{byID: map[tree.ID]*part{}} })

func partAt(n *tree.Node) *part {
	parts := partsIn(n.Document())
	parts.Lock()
	defer parts.Unlock()
	if parts.byID[n.ID()] == nil {
		parts.byID[n.ID()] = &part{node: n.Unaliased().ReachedFrom(nil), number: len(parts.byID)}
	}
	return parts.byID[n.ID()]
}

// partSet has a flag for each part of each file, by number. With a map of parts,
// linting many specs that share a large file takes about a third longer.
type partSet map[*tree.Document][]bool

func (s partSet) has(p *part) bool {
	flags := s[p.node.Document()]
	return p.number < len(flags) && flags[p.number]
}

func (s partSet) add(p *part) {
	file := p.node.Document()
	if flags := s[file]; p.number >= len(flags) {
		s[file] = append(flags, make([]bool, p.number+1)...)
	}
	s[file][p.number] = true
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
func reach(starts []*tree.Node, next func(*part) []*part) partSet {
	var queue []*part
	found := partSet{}
	add := func(p *part) {
		if !found.has(p) {
			found.add(p)
			queue = append(queue, p)
		}
	}
	for _, start := range starts {
		add(partAt(start))
	}
	for i := 0; i < len(queue); i++ { //nolint:intrange // add makes it grow
		for _, p := range next(queue[i]) {
			add(p)
		}
	}
	return found
}

// Find returns the values of a key, examples aside. all has those in any file
// that the spec's references reach. used leaves out those in the parts of other
// files that they do not reach.
func (d *Document) Find(key string) (all, used []*tree.Node) {
	mustEnter := map[*tree.Document]bool{}
	reached := reach([]*tree.Node{d.Root}, func(p *part) []*part {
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
		return !slices.ContainsFunc(slices.Collect(n.Ancestry()), func(step *tree.Node) bool { return reached.has(partAt(step)) })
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
