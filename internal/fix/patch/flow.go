package patch

import (
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// isSpread reports whether a collection in brackets gives its members lines of their own.
func isSpread(n *tree.Node) bool {
	file, first := n.Document().File, n.Document().SkipBlank(n.ValueStart()+1)
	return file.LineAt(first) > file.LineAt(n.ValueStart())
}

func (c *collection) flowEdits(s style) []source.Edit {
	at := layout{isSpread: isSpread(c.node), indent: indentAt(c.file(), c.children[0].Start())}
	lastKept := len(c.children) - 1
	for lastKept >= 0 && c.isRemoved(lastKept) {
		lastKept--
	}
	if lastKept < 0 {
		return []source.Edit{c.flowReplacement(s, at)}
	}
	var (
		edits     []source.Edit
		additions = c.additions()
		waiting   = additions[-1] // they go in before the next child that is kept
	)
	for i, child := range c.children[:lastKept+1] {
		if c.isRemoved(i) {
			edits = append(edits, source.Edit{Start: child.Start(), End: c.children[i+1].Start()})
		} else if len(waiting) > 0 {
			edits = append(edits, source.Edit{Start: child.Start(), End: child.Start(), Text: s.flowMembers(c.added, waiting, at) + s.comma(at)})
			waiting = nil
		}
		waiting = append(waiting, additions[i]...)
	}
	for i := lastKept + 1; i < len(c.children); i++ {
		waiting = append(waiting, additions[i]...)
	}
	tail := source.Edit{Start: c.children[lastKept].End(), End: c.children[len(c.children)-1].End()}
	if len(waiting) > 0 {
		tail.Text = s.comma(at) + s.flowMembers(c.added, waiting, at)
	}
	return append(edits, tail)
}

// flowReplacement is the edit for a collection that keeps none of its children.
func (c *collection) flowReplacement(s style, at layout) source.Edit {
	if len(c.added.members) == 0 {
		return source.Edit{Start: c.node.ValueStart() + 1, End: c.node.End() - 1}
	}
	return source.Edit{Start: c.children[0].Start(), End: c.children[len(c.children)-1].End(), Text: s.flowMembers(c.added, c.added.members, at)}
}
