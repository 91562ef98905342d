package tree

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/pb33f/go-yaml"
)

// Parsing YAML takes most of a run, so a large file is cut before some of its keys,
// and the pieces are parsed in parallel. A line that looks like a key may be part
// of a text, so a cut is only a guess. Each piece therefore also holds the first
// line of the next, and the parser shows whether that line is a key, and of which
// mapping. If any cut turns out to be wrong, the file is parsed whole.

const (
	minPiece     = 64 << 10
	maxCutIndent = 4 // the usual indentation of an operation or a named schema
)

// cut is a line that looks like the key of a nested value.
type cut struct {
	start, end int    // offsets; end is past the line break
	line       int    // from 1
	opening    string // stand-ins for the keys that it lies under, a line each
}

// parseInPieces returns what parse gives for the whole text, or nil.
func parseInPieces(text []byte, count int, parse func(io.Reader) (*yaml.Node, error)) *yaml.Node {
	cuts := findCuts(text, count)
	if len(cuts) == 0 || !isSeparable(text) {
		return nil
	}
	bounds := slices.Concat([]cut{{line: 1}}, cuts, []cut{{end: len(text)}})
	roots := make([]*yaml.Node, len(bounds)-1)
	var group sync.WaitGroup
	for i := range roots {
		group.Go(func() {
			defer func() { _ = recover() }() // the file is then parsed whole, which reports the panic
			from := bounds[i]
			lead := strings.Repeat("\n", from.line-1-from.depth()) + from.opening
			roots[i], _ = parse(io.MultiReader(strings.NewReader(lead), bytes.NewReader(text[from.start:bounds[i+1].end])))
		})
	}
	group.Wait()
	for i, at := range cuts {
		if !graft(roots[0], roots[i+1], at.depth(), at.line) {
			return nil
		}
	}
	return roots[0]
}

// isSeparable reports whether a text can be cut. It cannot if one piece could
// depend on another, through an anchor or a tag handle, or if its lines end in a
// lone carriage return, which findCuts does not count.
func isSeparable(text []byte) bool {
	return !bytes.Contains(text, []byte(": &")) && !bytes.Contains(text, []byte("%TAG")) && !hasLoneReturn(text)
}

func (c cut) depth() int { return strings.Count(c.opening, "\n") }

// findCuts returns at most one cut in each of count equal stretches but the first.
func findCuts(text []byte, count int) []cut {
	var cuts []cut
	for i := 1; i < count; i++ {
		from := len(text) * i / count
		at := from + bytes.IndexByte(text[from:], '\n') + 1
		for line := range bytes.Lines(text[at:max(at, len(text)*(i+1)/count)]) {
			if indent := indentOf(line); at > from && indent <= maxCutIndent && (bytes.HasSuffix(line, []byte(":\n")) || bytes.HasSuffix(line, []byte(":\r\n"))) {
				before := text[:at]
				cuts = append(cuts, cut{start: at, end: at + len(line), line: bytes.Count(before, []byte("\n")) + 1, opening: opening(before, indent)})
				break
			}
			at += len(line)
		}
	}
	return cuts
}

// indentOf returns a line's indentation. For a line that cannot be a key, such as
// a comment, it returns more than a cut may have.
func indentOf(line []byte) int {
	rest := bytes.TrimLeft(line, " ")
	if len(rest) == 0 || strings.IndexByte("\t\r\n#-", rest[0]) >= 0 {
		return maxCutIndent + 1
	}
	return len(line) - len(rest)
}

// opening returns a placeholder key for each mapping that encloses a line with
// this indentation, given the text before that line.
func opening(before []byte, indent int) (keys string) {
	for indent > 0 && len(before) > 0 {
		start := bytes.LastIndexByte(before[:len(before)-1], '\n') + 1
		if outer := indentOf(before[start:]); outer < indent {
			indent, keys = outer, strings.Repeat(" ", outer)+"_:\n"+keys
		}
		before = before[:start]
	}
	return keys
}

// graft continues a mapping with the next piece. It reports whether both have
// the line of the cut as a key, at the same depth and the same indentation.
func graft(mapping, next *yaml.Node, depth, line int) bool {
	if !isBlockMapping(mapping) || !isBlockMapping(next) {
		return false
	}
	last := len(mapping.Content) - 2
	key := mapping.Content[last]
	switch {
	case key.Column != next.Content[0].Column:
		return false
	case depth == 0:
		mapping.Content = append(mapping.Content[:last], next.Content...)
		return key.Line == line && next.Content[0].Line == line && key.Kind == yaml.ScalarNode && key.Value == next.Content[0].Value
	}
	fits := graft(mapping.Content[last+1], next.Content[1], depth-1, line)
	mapping.Content = append(mapping.Content, next.Content[2:]...)
	return fits
}

func isBlockMapping(n *yaml.Node) bool {
	return n != nil && n.Kind == yaml.MappingNode && !isFlow(n) && len(n.Content) > 0
}
