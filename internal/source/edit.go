package source

import (
	"cmp"
	"slices"
)

// Edit replaces the bytes from Start up to End with Text.
type Edit struct {
	Start, End int
	Text       string
}

// Apply returns a copy of the file with the edits made. Insertions at one
// offset keep their order.
func (f *File) Apply(edits []Edit) (*File, error) {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	size := len(f.Text)
	for _, edit := range edits {
		size += len(edit.Text)
	}
	text, done := make([]byte, 0, size), 0
	for _, edit := range edits {
		if edit.Start < done {
			return nil, f.ErrorAt(edit.Start, "two edits overlap")
		}
		text = append(append(text, f.Text[done:edit.Start]...), edit.Text...)
		done = edit.End
	}
	return &File{Names: f.Names, Text: append(text, f.Text[done:]...)}, nil
}
