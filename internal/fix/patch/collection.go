package patch

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// collection is a mapping or a list in the text, or a null that will become
// one, with what is to happen to it.
type collection struct {
	node     *tree.Node
	children []*tree.Node
	depth    int

	added   *Value
	after   map[string]*tree.Node // by added name
	removed map[int]bool          // by a child's offset
}

func (c *collection) file() *source.File { return c.node.Document().File }

func (c *collection) isRemoved(i int) bool { return c.removed[c.children[i].Start()] }

func (c *collection) textEdits(s style) []source.Edit {
	switch {
	case len(c.removed)+len(c.added.members) == 0:
		return nil
	case len(c.children) == 0:
		return c.fill(s)
	case c.node.IsFlow():
		return c.flowEdits(s)
	}
	return c.blockEdits(s)
}

// additions returns the new members by the child that they follow; -1 is the start.
func (c *collection) additions() map[int][]member {
	byName := func(a, b *tree.Node) int { return strings.Compare(a.Name(), b.Name()) }
	// Two keys are in order by chance as often as not.
	isSorted := c.node.Kind() == tree.Object && len(c.children) > 2 && slices.IsSortedFunc(c.children, byName)
	groups := map[int][]member{}
	for _, added := range c.added.members {
		at := len(c.children) - 1
		if sibling := c.after[added.name]; sibling != nil {
			at, _ = slices.BinarySearchFunc(c.children[:at], sibling, func(a, b *tree.Node) int {
				return cmp.Or(a.Line()-b.Line(), a.Column()-b.Column())
			})
		} else if isSorted {
			at, _ = slices.BinarySearchFunc(c.children, added.name, func(child *tree.Node, name string) int { return strings.Compare(child.Name(), name) })
			at--
		}
		groups[at] = append(groups[at], added)
	}
	return groups
}

// fill writes the first members, in place of a null or of empty brackets.
func (c *collection) fill(s style) []source.Edit {
	file, parent := c.file(), c.node.Parent()
	start, end := c.node.ValueStart(), c.node.End()
	switch {
	case c.node.IsFlow() && len(bytes.TrimSpace(file.Text[start+1:end-1])) > 0: // a comment
		return []source.Edit{{Start: start + 1, End: start + 1, Text: s.flowMembers(c.added, c.added.members, layout{})}}
	case parent == nil || parent.IsFlow() || parent.Kind() == tree.Array:
		at := layout{isSpread: s.isJSON && s.step != "" && (parent == nil || isSpread(parent)), indent: indentAt(file, start)}
		return []source.Edit{{Start: start, End: end, Text: s.flow(c.added, at)}}
	}
	start = len(bytes.TrimRight(file.Text[:start], " \t\r\n"))
	end = max(start, end)
	text := s.blockValue(c.added, strings.Repeat(" ", c.node.Column()-1))
	if strings.HasPrefix(text, " ") {
		return []source.Edit{{Start: start, End: end, Text: text}}
	}
	// A comment stays on the key's line.
	return []source.Edit{{Start: start, End: end}, {Start: lineEnd(file, end), End: lineEnd(file, end), Text: text}}
}

func lineEnd(file *source.File, offset int) int { return endOfLine(file, file.LineAt(offset)) }

func endOfLine(file *source.File, line int) int { return file.LineStart(line) + len(file.Line(line)) }

// indentAt returns the white space that starts an offset's line.
func indentAt(file *source.File, offset int) string {
	line := file.Line(file.LineAt(offset))
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// startsLine reports whether only white space precedes an offset on its line.
func startsLine(file *source.File, offset int) bool {
	return file.LineStart(file.LineAt(offset))+len(indentAt(file, offset)) == offset
}
