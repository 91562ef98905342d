package patch

import (
	"cmp"
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// draft gathers one file's steps by collection, because commas and empty
// collections depend on all that happens to one.
type draft struct {
	doc         *tree.Document
	collections []*collection
	byID        map[tree.ID]*collection
	named       map[slot]*Value
	removed     []*tree.Node
}

// slot is a key, or a list's item, in new data.
type slot struct {
	in   *Value
	name string
}

// draftsOf returns a draft for each file that the steps fall in.
func draftsOf(steps []Step) (drafts []*draft) {
	byDocument := map[*tree.Document]*draft{}
	for _, step := range steps {
		doc := step.At.Document()
		if byDocument[doc] == nil {
			byDocument[doc] = &draft{doc: doc, byID: map[tree.ID]*collection{}, named: map[slot]*Value{}}
			drafts = append(drafts, byDocument[doc])
		}
		byDocument[doc].record(step)
	}
	for _, d := range drafts {
		d.removeEmptiedLists()
	}
	return drafts
}

func (d *draft) removeEmptiedLists() {
	for _, c := range slices.Clone(d.collections) {
		if c.node.Kind() == tree.Array && len(c.removed) == len(c.children) && len(c.added.members) == 0 {
			d.record(Remove(c.node))
			clear(c.removed)
		}
	}
}

func (d *draft) collectionAt(n *tree.Node) *collection {
	c := d.byID[n.ID()]
	if c == nil {
		c = &collection{
			node: n, children: n.Children(), depth: len(n.Segments()),
			added: Map(), after: map[string]*tree.Node{}, removed: map[int]bool{},
		}
		d.byID[n.ID()], d.collections = c, append(d.collections, c)
	}
	return c
}

func (d *draft) record(step Step) {
	c := d.collectionAt(step.Holder())
	if step.Kind == Removal {
		c.removed[step.At.Start()], d.removed = true, append(d.removed, step.At)
		return
	}
	names := step.At.Segments()[c.depth:]
	if step.After != nil && len(names) == 1 && c.after[names[0]] == nil {
		c.after[names[0]] = step.After
	}
	into := c.added
	for i, name := range names {
		value := Map()
		if i == len(names)-1 && step.Kind == NewKey {
			value = step.Value
		}
		into = d.addOnce(into, name, value)
	}
	if step.Kind == NewItem {
		into.kind = tree.Array
		d.addOnce(into, step.Value.text, step.Value)
	}
}

func (d *draft) addOnce(into *Value, name string, value *Value) *Value {
	if d.named[slot{into, name}] == nil {
		d.named[slot{into, name}] = value
		into.members = append(into.members, member{name, value})
	}
	return d.named[slot{into, name}]
}

func (d *draft) textEdits() []source.Edit {
	// Where several collections end on one line, the innermost is continued first.
	slices.SortStableFunc(d.collections, func(a, b *collection) int { return cmp.Compare(b.depth, a.depth) })
	style := styleOf(d.doc)
	var edits []source.Edit
	for _, c := range d.collections {
		edits = append(edits, c.textEdits(style)...)
	}
	slices.SortStableFunc(edits, func(a, b source.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return edits
}
