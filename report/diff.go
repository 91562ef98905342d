package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"lrolint/internal/fix"
)

// WriteDiff writes the edits as a unified diff, and returns the notes that go with it.
func (f *Fixes) WriteDiff(w io.Writer) (notes []string, err error) {
	err = buffered(w, func(out *bufio.Writer) error {
		for _, rewrite := range f.Rewrites {
			if !writeDiff(out, rewrite, newPalette(f.Color)) {
				notes = append(notes, fmt.Sprintf("note: text of %s that a terminal or a CI log would act on is escaped, so this diff is only for reading", rewrite.After.Name))
			}
		}
		return nil
	})
	for i := range f.Diagnostics {
		if d := &f.Diagnostics[i]; d.NotFixed != "" {
			notes = append(notes, fmt.Sprintf("%s: not fixed: %s: %s", position(d.Span), d.Message, d.NotFixed))
		}
	}
	return append(notes, f.tally("Would fix")), err
}

// writeDiff reports whether the lines that it wrote are the file's own.
func writeDiff(out *bufio.Writer, rewrite fix.Rewrite, colors palette) (isExact bool) {
	isExact = true
	for _, line := range unified(Plain(rewrite.After.Name), rewrite) {
		content := strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		cells := strings.Split(content, "\t")
		for i, cell := range cells {
			cells[i] = Line(cell)
		}
		shown := strings.Join(cells, "\t")
		isExact = isExact && shown == content
		switch line[0] {
		case '+':
			shown = colors.good(shown)
		case '-':
			shown = colors.error(shown)
		case '@':
			shown = colors.help(shown)
		}
		fmt.Fprint(out, shown, line[len(content):])
	}
	return isExact
}
