package lro

import "slices"

// Words returns the names and values that mean something to a client of the
// convention: those of its fields, states, wait hint and polling path.
func (c *Convention) Words() []string {
	words := []string{c.Start.Handle.Field, c.Poll.Segment(), c.Poll.ListField, c.Poll.Wait.Field, c.Poll.Wait.Header.Name}
	return slices.Concat(words, c.States.All(), c.Operation.words())
}

func (f Field) words() []string {
	words := append([]string{f.Name}, f.Enum...)
	for _, nested := range f.Fields {
		words = append(words, nested.words()...)
	}
	return words
}
