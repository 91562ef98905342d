// Package patch edits YAML and JSON as text. New text follows the style of its
// file, and every byte that is not part of an edit stays.
package patch

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Edit adds to a collection, or takes from it.
type Edit struct {
	at    *tree.Node
	value *Value // nil removes
	item  bool   // at is a list, and value an item for it
	after *tree.Node
}

// Put writes a value under a key that is missing. The mappings around the key
// may be missing too. Of several values for one key, the first is written.
func Put(at *tree.Node, value *Value) Edit { return Edit{at: at, value: value} }

// After asks for a new key to follow a sibling.
func (e Edit) After(sibling *tree.Node) Edit {
	e.after = sibling
	return e
}

// Append adds a string to a list, which may be missing.
func Append(list *tree.Node, text string) Edit { return Edit{at: list, value: Text(text), item: true} }

// Remove takes out an entry or an item. A list goes with its last item.
func Remove(n *tree.Node) Edit { return Edit{at: n} }

// Holder returns the node, already in the text, whose content changes.
func (e Edit) Holder() *tree.Node {
	if e.value == nil {
		return e.at.Parent()
	}
	return e.at.Written()
}

// Removed returns what the edit takes out, or nil.
func (e Edit) Removed() *tree.Node {
	if e.value == nil {
		return e.at
	}
	return nil
}

// Check returns why the text has no room for the edit, or nil.
func (e Edit) Check() error {
	holder, wanted, noun := e.Holder(), tree.Object, "a mapping"
	if e.item && e.at.Exists() {
		wanted, noun = tree.Array, "a list"
	}
	switch {
	case e.value == nil:
		return nil
	case !e.item && e.at.Exists():
		return fmt.Errorf("the name %q is taken (%s)", e.at.Name(), e.at)
	case holder.HasValue() && holder.Kind() != wanted:
		return fmt.Errorf("%q is not %s (%s)", holder.Name(), noun, holder)
	}
	return nil
}

// Patched is a file after its edits.
type Patched struct {
	File *source.File

	before  *tree.Document
	removed []*tree.Node
}

// Verify checks that the file parses, and that no data changed but what was
// meant to. It is spared the parse if the file is among those given.
func (p Patched) Verify(parsed []*tree.Document) error {
	at := slices.IndexFunc(parsed, func(doc *tree.Document) bool { return doc.File == p.File })
	if at < 0 {
		doc, err := tree.Parse(p.File)
		if err != nil {
			return err
		}
		parsed, at = []*tree.Document{doc}, 0
	}
	if lost := p.before.FirstLost(parsed[at], p.removed); lost > 0 {
		return &source.Error{File: p.File.Names, Line: lost, Message: "editing the text would change this value"}
	}
	return nil
}

// Apply makes edits that passed Check, in whichever files they fall.
func Apply(edits []Edit) ([]Patched, error) {
	byDocument := map[*tree.Document]*draft{}
	var drafts []*draft
	for _, edit := range edits {
		doc := edit.Holder().Document()
		if byDocument[doc] == nil {
			byDocument[doc] = &draft{doc: doc, byID: map[tree.ID]*collection{}, named: map[slot]*Value{}}
			drafts = append(drafts, byDocument[doc])
		}
		byDocument[doc].record(edit)
	}
	patched := make([]Patched, len(drafts))
	var errs []error
	for i, d := range drafts {
		file, err := d.doc.File.Apply(d.textEdits())
		patched[i], errs = Patched{File: file, before: d.doc, removed: d.removed}, append(errs, err)
	}
	return patched, errors.Join(errs...)
}

// draft gathers one file's edits by collection, because commas and empty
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

func (d *draft) record(edit Edit) {
	c := d.collectionAt(edit.Holder())
	if edit.value == nil {
		c.removed[edit.at.Start()], d.removed = true, append(d.removed, edit.at)
		return
	}
	names := edit.at.Segments()[c.depth:]
	if edit.after != nil && len(names) == 1 && c.after[names[0]] == nil {
		c.after[names[0]] = edit.after
	}
	into := c.added
	for i, name := range names {
		value := Map()
		if i == len(names)-1 && !edit.item {
			value = edit.value
		}
		into = d.addOnce(into, name, value)
	}
	if edit.item {
		into.kind = tree.Array
		d.addOnce(into, edit.value.text, edit.value)
	}
}

func (d *draft) addOnce(into *Value, name string, value *Value) *Value {
	if d.named[slot{into, name}] == nil {
		d.named[slot{into, name}] = value
		into.With(name, value)
	}
	return d.named[slot{into, name}]
}

func (d *draft) textEdits() []source.Edit {
	for _, c := range slices.Clone(d.collections) {
		if c.node.Kind() == tree.Array && len(c.removed) == len(c.children) && len(c.added.members) == 0 {
			d.record(Remove(c.node))
			clear(c.removed)
		}
	}
	// Where several collections end on one line, the innermost is continued first.
	slices.SortStableFunc(d.collections, func(a, b *collection) int { return cmp.Compare(b.depth, a.depth) })
	style := styleOf(d.doc)
	var edits []source.Edit
	for _, c := range d.collections {
		edits = append(edits, c.textEdits(style)...)
	}
	return edits
}
