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
	compare := c.keyOrder()
	groups := map[int][]member{}
	if compare != nil {
		slices.SortStableFunc(c.added.members, func(a, b member) int { return compare(a.name, b.name) })
	}
	for _, added := range c.added.members {
		at := len(c.children) - 1
		if sibling := c.after[added.name]; sibling != nil && (compare == nil || len(c.children) < manyKeys) {
			at, _ = slices.BinarySearchFunc(c.children[:at], sibling, func(a, b *tree.Node) int {
				return cmp.Or(a.Line()-b.Line(), a.Column()-b.Column())
			})
		} else if compare != nil {
			at, _ = slices.BinarySearchFunc(c.children, added.name, func(child *tree.Node, name string) int { return compare(child.Name(), name) })
			at--
		}
		groups[at] = append(groups[at], added)
	}
	return groups
}

// manyKeys is the size from which a sorted mapping is surely so on purpose.
const manyKeys = 20

// keyOrder returns the order that a mapping's keys are in, or nil if they are in
// none. One key in twenty may be out of place, since tools sort digits and
// punctuation in different ways.
func (c *collection) keyOrder() func(a, b string) int {
	if c.node.Kind() != tree.Object || len(c.children) < 3 { // two keys are in order by chance as often as not
		return nil
	}
	ignoringCase := func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
	var best func(a, b string) int
	fewest := len(c.children)/manyKeys + 1
	for _, compare := range []func(a, b string) int{strings.Compare, ignoringCase} {
		misplaced := 0
		for i, child := range c.children[1:] {
			if compare(c.children[i].Name(), child.Name()) > 0 {
				misplaced++
			}
		}
		if misplaced < fewest {
			best, fewest = compare, misplaced
		}
	}
	return best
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
