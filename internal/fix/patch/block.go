package patch

import (
	"bytes"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// In an indented collection, each edit runs from the end of a line to the end of
// a line, so a file with no final line break needs no care.

func (c *collection) blockEdits(s style) []source.Edit {
	file := c.file()
	first := c.childStart(0)
	indent := strings.Repeat(" ", first-file.LineStart(file.LineAt(first)))
	separator := s.lineBreak
	if len(c.children) > 1 && isBlankLine(file, file.LineAt(c.childStart(1))-1) {
		separator += s.lineBreak
	}
	var edits []source.Edit
	additions := c.additions()
	for i := -1; i < len(c.children); i++ {
		if i >= 0 && c.isRemoved(i) {
			edits = append(edits, c.blockRemoval(i, len(indent)))
		}
		for _, added := range additions[i] {
			at := c.blockGap(i, len(indent))
			text := separator + indent + s.like(c.children[max(i, 0)]).blockMember(c.added, added, indent)
			edits = append(edits, source.Edit{Start: at, End: at, Text: text})
		}
	}
	if len(c.removed) == len(c.children) && len(c.added.members) == 0 {
		edits[0].Text = " {}"
	}
	return edits
}

// childStart returns the offset of an item's dash, of an entry's key, or of the
// question mark that YAML writers put before a long key.
func (c *collection) childStart(i int) int {
	before := c.file().Text[:c.children[i].Start()]
	if c.node.Kind() == tree.Array {
		return bytes.LastIndexByte(before, '-')
	}
	if trimmed := bytes.TrimRight(before, " "); bytes.HasSuffix(trimmed, []byte("?")) {
		return len(trimmed) - 1
	}
	return len(before)
}

func (c *collection) blockRemoval(i, indent int) source.Edit {
	file, start := c.file(), c.childStart(i)
	if startsLine(file, start) {
		start = endOfLine(file, file.LineAt(start)-1)
	} else {
		start = len(bytes.TrimRight(file.Text[:start], " "))
	}
	return source.Edit{Start: start, End: endOfLine(file, lastLine(c.children[i], indent))}
}

// blockGap returns where new members go that are to follow child i.
func (c *collection) blockGap(i, indent int) int {
	file := c.file()
	if i < 0 && c.node.Parent() != nil && c.node.Parent().Kind() == tree.Object && startsLine(file, c.childStart(0)) {
		return lineEnd(file, c.node.Start())
	}
	at := endOfLine(file, lastLine(c.children[max(i, 0)], indent))
	// A line break after a final block of text would become part of it.
	if i >= 0 && at == len(file.Text) && !c.isRemoved(i) && isBlockText(lastLeaf(c.children[i])) {
		return c.blockGap(i-1, indent)
	}
	return at
}

// lastLine returns the last line that belongs to a child: one of its value, a
// blank one that a block of text keeps, or a comment indented beneath it.
func lastLine(child *tree.Node, indent int) int {
	file := child.Document().File
	last, lines := file.LineAt(max(child.End(), child.KeyEnd())), file.LineAt(len(file.Text))
	if leaf := lastLeaf(child); isBlockText(leaf) {
		text := leaf.Text()
		kept := strings.Count(text[len(strings.TrimRight(text, " \t\n")):], "\n")
		last = min(last+max(kept-1, 0), lines)
	}
	for line := last + 1; line <= lines; line++ {
		text := bytes.TrimLeft(file.Line(line), " \t")
		if len(text) == 0 {
			continue
		}
		if text[0] != '#' || len(file.Line(line))-len(text) <= indent {
			break
		}
		last = line
	}
	return last
}

func lastLeaf(n *tree.Node) *tree.Node {
	for !n.IsAlias() && !n.IsFlow() {
		children := n.Children()
		if len(children) == 0 {
			break
		}
		n = children[len(children)-1]
	}
	return n
}

func isBlockText(n *tree.Node) bool {
	if n.Kind() != tree.String {
		return false
	}
	rest := n.Document().File.Text[n.ValueStart():]
	return bytes.HasPrefix(rest, []byte("|")) || bytes.HasPrefix(rest, []byte(">"))
}

func isBlankLine(file *source.File, line int) bool { return len(bytes.TrimSpace(file.Line(line))) == 0 }
