// Package patch describes changes to YAML or JSON as steps, and turns steps into
// text edits. New text follows the style of its file, and every byte that is not
// part of an edit stays.
package patch

import (
	"fmt"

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
	switch impossible := List(s.Value).find(func(m member) bool { return m.value != nil && m.value.err != nil }); {
	case impossible != nil:
		return impossible.err
	case s.Kind == NewKey && s.At.Exists():
		return fmt.Errorf("the name %q is taken (%s)", s.At.Name(), s.At)
	case s.Kind != Removal && holder.HasValue() && holder.Kind() != wanted:
		return fmt.Errorf("%s is not %s", Describe(holder), noun)
	}
	return nil
}

// Describe names a node and its place for a message.
func Describe(n *tree.Node) string {
	if n.Parent() == nil {
		return "the file " + n.Document().File.Name
	}
	return fmt.Sprintf("%q (%s)", n.Name(), n)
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
	for _, d := range draftsOf(steps) {
		files = append(files, FileEdits{File: d.doc.File, Edits: d.textEdits(), draft: d})
	}
	return files
}
