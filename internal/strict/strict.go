// Package strict reads the files that users write for lrolint. It accepts no
// unknown key and no value of a wrong type, and gathers every fault with its line.
package strict

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Reader reads values, and records a fault for each that is not what was asked for.
type Reader struct {
	Faults []*source.Error
}

// Keys says how to read each key that a mapping may have.
type Keys map[string]func(*tree.Node)

// Fault records a fault on a node's line.
func (r *Reader) Fault(n *tree.Node, message string) { r.Faults = append(r.Faults, n.Error(message)) }

// Entries returns the entries of a mapping whose keys are free.
func (r *Reader) Entries(n *tree.Node) []*tree.Node {
	if n.HasValue() && n.Kind() != tree.Object {
		r.Fault(n, Label(n)+" must be a mapping of keys to values")
	}
	return n.Entries()
}

// Mapping reads each entry of a mapping with the function for its key.
func (r *Reader) Mapping(n *tree.Node, keys Keys, required ...string) {
	var meant []string
	for _, entry := range r.Entries(n) {
		if read, known := keys[entry.Name()]; known {
			read(entry)
			continue
		}
		known := slices.Sorted(maps.Keys(keys))
		if nearest, isAlike := lint.Likely(entry.Name(), known); isAlike {
			r.Fault(entry, fmt.Sprintf("unknown key %q; did you mean %q?", entry.Name(), nearest))
			meant = append(meant, nearest)
		} else {
			r.Fault(entry, fmt.Sprintf("unknown key %q; %s takes %s", entry.Name(), Label(n), strings.Join(known, ", ")))
		}
	}
	for _, key := range required {
		if !n.Has(key) && !slices.Contains(meant, key) {
			r.Fault(n, fmt.Sprintf("%s has no %q", Label(n), key))
		}
	}
}

// List returns the items of a list.
func (r *Reader) List(n *tree.Node) []*tree.Node {
	if n.HasValue() && n.Kind() != tree.Array {
		r.Fault(n, Label(n)+" must be a list, such as [a, b]")
	}
	return n.Items()
}

// Text returns a string that is not empty.
func (r *Reader) Text(n *tree.Node) string {
	if n.Kind() != tree.String || strings.TrimSpace(n.Text()) == "" {
		r.Fault(n, Label(n)+" must be a text that is not empty")
	}
	return strings.TrimSpace(n.Text())
}

// Flag returns a boolean.
func (r *Reader) Flag(n *tree.Node) bool {
	if n.Kind() != tree.Boolean {
		r.Fault(n, Label(n)+" must be true or false")
	}
	return n.IsTrue()
}

// Prefixed returns a string that starts with a prefix.
func (r *Reader) Prefixed(n *tree.Node, prefix string) string {
	if !strings.HasPrefix(n.Text(), prefix) {
		r.Fault(n, fmt.Sprintf("%s must start with %q", Label(n), prefix))
	}
	return n.Text()
}

// OneOf returns one of some strings.
func (r *Reader) OneOf(n *tree.Node, values ...string) string {
	if !slices.Contains(values, n.Text()) {
		r.Fault(n, fmt.Sprintf("%s is %q; use one of %s", Label(n), n.Text(), strings.Join(values, ", ")))
	}
	return n.Text()
}

// Label names a node at the start of a message.
func Label(n *tree.Node) string {
	switch {
	case n.Parent() == nil:
		return "the file"
	case n.Parent().Kind() == tree.Array:
		return fmt.Sprintf("an item of %q", n.Parent().Name())
	}
	return fmt.Sprintf("%q", n.Name())
}
