// Package patch describes changes to YAML or JSON as steps, and turns steps into
// text edits. New text follows the style of its file, and every byte that is not
// part of an edit stays.
package patch

import (
	"cmp"
	"fmt"
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Step adds one value to a collection, or takes one from it.
type Step struct {
	At    *tree.Node // gives the file and the pointer; it need not exist
	Kind  Kind
	Value *Value     // nil for a Removal
	After *tree.Node // the sibling that a new key should follow, or nil
}

// Kind is what a step does.
type Kind int

// The kinds of step.
const (
	NewKey  Kind = iota // At is a key that is missing
	NewItem             // At is a list
	Removal
)

// Put writes a value under a key that is missing. The mappings around the key
// may be missing too. Of several values for one key, the first is written.
func Put(at *tree.Node, value *Value) Step { return Step{At: at, Value: value} }

// Append adds a string to a list, which may be missing.
func Append(list *tree.Node, text string) Step {
	return Step{At: list, Kind: NewItem, Value: Text(text)}
}

// Remove takes out an entry or an item. A list that loses its last item is removed too.
func Remove(n *tree.Node) Step { return Step{At: n, Kind: Removal} }

// Holder returns the node, already in the text, whose content changes.
func (s Step) Holder() *tree.Node {
	if s.Kind == Removal {
		return s.At.Parent()
	}
	return s.At.Written()
}

// Check returns why the step cannot be taken in this text, or nil.
func (s Step) Check() error {
	holder, wanted, noun := s.Holder(), tree.Object, "a mapping"
	if s.Kind == NewItem && s.At.Exists() {
		wanted, noun = tree.Array, "a list"
	}
	switch {
	case s.Kind == NewKey && s.At.Exists():
		return fmt.Errorf("the name %q is taken (%s)", s.At.Name(), s.At)
	case s.Kind != Removal && holder.HasValue() && holder.Kind() != wanted:
		return fmt.Errorf("%q is not %s (%s)", holder.Name(), noun, holder)
	}
	return nil
}

// FileEdits are the text edits for one file, in the order of their offsets.
type FileEdits struct {
	File  *source.File
	Edits []source.Edit

	draft *draft
}

// Verify checks that the edited file parses, and has lost no data but what the
// steps removed. parsed is the edited file if it has been parsed already, or nil.
func (f FileEdits) Verify(edited *source.File, parsed *tree.Document) (err error) {
	if parsed == nil {
		if parsed, err = tree.Parse(edited); err != nil {
			return err
		}
	}
	if lost := f.draft.doc.FirstLost(parsed, f.draft.removed); lost > 0 {
		return &source.Error{File: f.File.Names, Line: lost, Message: "editing the text would change this value"}
	}
	return nil
}

// TextEdits returns the edits for steps that passed Check, by file.
func TextEdits(steps []Step) []FileEdits {
	var files []FileEdits
	drafts := map[*tree.Document]*draft{}
	for _, step := range steps {
		doc := step.At.Document()
		if drafts[doc] == nil {
			drafts[doc] = &draft{doc: doc, byID: map[tree.ID]*collection{}, named: map[slot]*Value{}}
			files = append(files, FileEdits{File: doc.File, draft: drafts[doc]})
		}
		drafts[doc].record(step)
	}
	for i := range files {
		files[i].Edits = files[i].draft.textEdits()
	}
	return files
}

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
	slices.SortStableFunc(edits, func(a, b source.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return edits
}
