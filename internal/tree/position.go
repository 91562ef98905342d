package tree

import (
	"bytes"
	"strings"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

// The parser gives each node a start only; the ends are found here, in the text.

// head returns what a finding points at: the key, or else the value.
func (n *Node) head() *yaml.Node {
	written := n.Written()
	switch {
	case written.key != nil:
		return written.key
	case written.value != nil:
		return written.value
	}
	return &yaml.Node{Line: 1, Column: 1}
}

// Line returns the line of the node's key, or of the nearest written one.
func (n *Node) Line() int { return n.head().Line }

// Column returns the column that goes with Line.
func (n *Node) Column() int { return n.head().Column }

// Span returns the node's key, or the nearest written one.
func (n *Node) Span() source.Span {
	head := n.head()
	for head.Kind == yaml.MappingNode && !isFlow(head) && len(head.Content) > 0 {
		head = head.Content[0]
	}
	length := 1
	if head.Kind == yaml.ScalarNode || head.Kind == yaml.AliasNode {
		length = n.doc.end(head) - n.doc.start(head)
	}
	return n.doc.File.Span(head.Line, head.Column, length)
}

// Start returns the offset of the node's key, or of its value if it has none.
func (n *Node) Start() int { return n.doc.start(n.head()) }

// KeyEnd returns the offset just past the node's key.
func (n *Node) KeyEnd() int { return n.doc.end(n.head()) }

// ValueStart returns the offset of the value, past any anchor or tag.
func (n *Node) ValueStart() int { return n.doc.bodyStart(n.value) }

// End returns the offset just past the value's last character.
func (n *Node) End() int { return n.doc.end(n.value) }

// IsFlow reports whether the value is a collection in brackets.
func (n *Node) IsFlow() bool { return n.value != nil && isFlow(n.value) }

// Children returns what is written in a collection, merge keys included.
func (n *Node) Children() []*Node {
	if n.value == nil || n.value.Kind != yaml.MappingNode {
		return n.Items()
	}
	children := make([]*Node, len(n.value.Content)/2)
	for i := range children {
		child := n.child(entryAt(n.value, 2*i))
		children[i] = &child
	}
	return children
}

func isFlow(value *yaml.Node) bool { return value.Style&yaml.FlowStyle != 0 }

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\r' || c == '\n' }

func (d *Document) start(value *yaml.Node) int { return d.File.Offset(value.Line, value.Column) }

func (d *Document) bodyStart(value *yaml.Node) int {
	text, at := d.File.Text, d.start(value)
	for at < len(text) && (text[at] == '&' || text[at] == '!') {
		for at < len(text) && !isBlank(text[at]) {
			at++
		}
		if value.Kind == yaml.ScalarNode && value.Value == "" && value.Style&^yaml.TaggedStyle == 0 {
			break
		}
		at = d.SkipBlank(at)
	}
	return at
}

// SkipBlank returns the first offset from at on that is not white space or a comment.
func (d *Document) SkipBlank(at int) int {
	text := d.File.Text
	for at < len(text) && (isBlank(text[at]) || text[at] == '#') {
		if text[at] == '#' {
			at = d.File.LineStart(d.File.LineAt(at) + 1)
		} else {
			at++
		}
	}
	return at
}

func (d *Document) end(value *yaml.Node) int {
	switch {
	case value.Kind == yaml.AliasNode:
		return d.start(value) + len("*") + len(value.Value)
	case value.Kind == yaml.ScalarNode:
		return d.scalarEnd(value)
	case len(value.Content) == 0:
		return d.pastCloser(d.bodyStart(value) + 1)
	}
	last := d.end(value.Content[len(value.Content)-1])
	isBarePair := value.Kind == yaml.MappingNode && value.Content[0].Line == value.Line && value.Content[0].Column == value.Column
	if !isFlow(value) || isBarePair {
		return last
	}
	return d.pastCloser(last)
}

func (d *Document) pastCloser(at int) int {
	text := d.File.Text
	for at = d.SkipBlank(at); at < len(text) && (text[at] == ',' || text[at] == ':'); {
		at = d.SkipBlank(at + 1)
	}
	return min(at+1, len(text))
}

func (d *Document) scalarEnd(scalar *yaml.Node) int {
	text, at := d.File.Text, d.bodyStart(scalar)
	if scalar.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0 && at < len(text) {
		return pastQuote(text, at)
	}
	if scalar.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		line := d.File.LineAt(at)
		at = d.File.LineStart(line) + len(d.File.Line(line))
	}
	// Folding changes only white space, so every word is in the text as it is.
	for word := range strings.FieldsSeq(scalar.Value) {
		if next := bytes.Index(text[at:], []byte(word)); next >= 0 {
			at += next + len(word)
		}
	}
	return at
}

func pastQuote(text []byte, open int) int {
	quote := text[open]
	for at := open + 1; at < len(text); at++ {
		switch {
		case quote == '"' && text[at] == '\\', quote == '\'' && bytes.HasPrefix(text[at:], []byte("''")):
			at++
		case text[at] == quote:
			return at + 1
		}
	}
	return len(text)
}
