package spec

import (
	"bytes"
	"slices"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Trees returns the main file, then every readable file that it refers to,
// directly or not, whether or not a verdict needs it.
func (d *Document) Trees() []*tree.Document {
	trees := []*tree.Document{d.Root.Document()}
	seen := map[*tree.Document]bool{trees[0]: true}
	for i := 0; i < len(trees); i++ {
		for _, address := range addressesIn(trees[i]) {
			if doc, err := d.open(trees[i], address); err == nil && !seen[doc] {
				seen[doc], trees = true, append(trees, doc)
			}
		}
	}
	return trees
}

// Files returns the files of Trees.
func (d *Document) Files() (files []*source.File) {
	for _, parsed := range d.Trees() {
		files = append(files, parsed.File)
	}
	return files
}

// addressesIn returns the other files that a file's references name, each once.
var addressesIn = tree.Memoize(func(doc *tree.Document) (addresses []string) {
	if !MayReferOut(doc.File.Text) {
		return nil
	}
	seen := map[string]bool{"": true}
	for _, ref := range doc.Find("$ref") {
		if address, _, _ := strings.Cut(ref.Text(), "#"); !seen[address] {
			seen[address], addresses = true, append(addresses, address)
		}
	}
	return addresses
})

// MayReferOut is false if the value of every $ref key in a text starts with #/.
// That is so in most large specs, and knowing it saves a walk of the whole tree.
func MayReferOut(text []byte) bool {
	for {
		before, after, found := bytes.Cut(text, []byte("$ref"))
		if !found {
			return false
		}
		value, isKey := bytes.CutPrefix(skipQuoting(after), []byte(":"))
		isPath := bytes.HasSuffix(before, []byte("/")) // OData has paths that end in /$ref
		if isKey && !isPath && !bytes.HasPrefix(skipQuoting(value), []byte("#/")) {
			return true
		}
		text = after
	}
}

// skipQuoting skips white space, quotes, and the indicators of block text.
func skipQuoting(text []byte) []byte {
	return bytes.TrimLeftFunc(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`"'>|-`, r) })
}

// References returns every mapping in Trees that holds a $ref to a readable file.
func (d *Document) References() (sites []*tree.Node) {
	for _, doc := range d.Trees() {
		for _, ref := range doc.Find("$ref") {
			address, _, _ := strings.Cut(ref.Text(), "#")
			if _, err := d.open(doc, address); err == nil && ref.Kind() == tree.String && !IsData(ref) {
				sites = append(sites, ref.Parent())
			}
		}
	}
	return sites
}

// Find returns the values of a key, examples aside. all has those in any file
// that the spec's references reach. used leaves out those in the parts of other
// files that they do not reach.
func (d *Document) Find(key string) (all, used []*tree.Node) {
	main := d.Root.Document()
	reached, _ := d.reach([]*tree.Node{d.Root}, func(doc *tree.Document) bool {
		return len(addressesIn(doc)) > 0 || doc != main && len(doc.Find(key)) > 0
	})
	var docs []*tree.Document
	isSeen, isReached := map[*tree.Document]bool{}, map[tree.ID]bool{}
	for _, n := range reached {
		if isReached[n.ID()] = true; !isSeen[n.Document()] {
			isSeen[n.Document()], docs = true, append(docs, n.Document())
		}
	}
	for _, doc := range docs {
		all = append(all, slices.DeleteFunc(doc.Find(key), IsData)...)
	}
	return all, slices.DeleteFunc(slices.Clone(all), func(n *tree.Node) bool {
		return !slices.ContainsFunc(slices.Collect(n.Ancestry()), func(step *tree.Node) bool { return isReached[step.ID()] })
	})
}

// Links says, for each node that references and aliases lead to, which nodes
// hold them.
type Links map[tree.ID][]*tree.Node

// Reach follows the references and aliases within some nodes, and within all
// that those lead to. The result has a key for each start too.
func (d *Document) Reach(starts ...*tree.Node) Links {
	_, links := d.reach(starts, func(*tree.Document) bool { return true })
	return links
}

// reach is Reach, but follows nothing out of the files that enter refuses. It
// also returns the nodes in the order in which it met them.
func (d *Document) reach(starts []*tree.Node, enter func(*tree.Document) bool) (queue []*tree.Node, links Links) {
	links = Links{}
	visit := func(n *tree.Node) {
		if _, seen := links[n.ID()]; !seen {
			links[n.ID()], queue = nil, append(queue, n.Home())
		}
	}
	for _, start := range starts {
		visit(start)
	}
	for i := 0; i < len(queue); i++ {
		holder := queue[i]
		if !enter(holder.Document()) {
			continue
		}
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
	return queue, links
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
