package tree

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pb33f/go-yaml"
	"pgregory.net/rapid"

	"lrolint/internal/spectest"
)

func outline(n *yaml.Node) string {
	text := fmt.Sprintf("%d:%d %v %v %s %q &%s (\n", n.Line, n.Column, n.Kind, n.Style, n.Tag, n.Value, n.Anchor)
	if n.Alias != nil {
		text += fmt.Sprint("to line ", n.Alias.Line)
	}
	var children strings.Builder
	for _, child := range n.Content {
		children.WriteString(outline(child))
	}
	return text + children.String() + ")"
}

// joins fails if the pieces give anything that one parse does not, and reports whether they gave a tree.
func joins(t rapid.TB, text string, count int) bool {
	t.Helper()
	parse := func(piece io.Reader) (*yaml.Node, error) { return parseYAML(piece, false) }
	joined := parseInPieces([]byte(text), count, parse)
	if joined == nil {
		return false
	}
	if whole, err := parse(strings.NewReader(text)); err != nil {
		t.Fatalf("%d pieces hide %v in:\n%s", count, err, text)
	} else if outline(joined) != outline(whole) {
		t.Fatalf("%d pieces give:\n%s\nwant:\n%s\nfor:\n%s", count, outline(joined), outline(whole), text)
	}
	return true
}

func TestPiecesOfASpecJoinIntoTheSameTree(t *testing.T) {
	joined := 0
	spectest.Check(t, func(t *rapid.T) {
		text := spectest.Styles().Draw(t, "style").Render(spectest.Specs().Draw(t, "spec"))
		if joins(t, string(text), rapid.IntRange(2, 16).Draw(t, "pieces")) {
			joined++
		}
	})
	if joined < 10 {
		t.Errorf("only %d specs were parsed in pieces", joined)
	}
}

func TestALineThatOnlyLooksLikeAKeyIsNoCut(t *testing.T) {
	const padding = "# this puts the middle of the file just before the cut\n"
	for name, c := range map[string]struct{ before, after string }{
		"block text":        {"a: |\n  x\n", "  b:\n    c: d\n"},
		"quoted text":       {"a:\n  b: \"x\n", "  c:\n    d: e\"\n"},
		"flow mapping":      {"a: {\n", "  b:\n    c}\n"},
		"list item":         {"a:\n- b: c\n", "  d:\n    e: f\n"},
		"second document":   {"a: b\n---\n", "c:\n  d: e\n"},
		"after the end":     {"a: b\n...\n", "c:\n  d: e\n"},
		"wrong indentation": {"a:\n    b: c\n", "  d:\n    e: f\n"},
		"alias":             {"a:\n- &x b\n", "c:\n  d: *x\n"},
		"error after":       {"a: b\n", "c:\n  d: [\n"},
		"error before":      {"a: b: c\n", "d:\n  e: f\n"},
	} {
		t.Run(name, func(t *testing.T) {
			text := padding + c.before + c.after + "#" + strings.Repeat(" ", len(padding)+len(c.before)-len(c.after)-4) + "\n"
			if cuts := findCuts([]byte(text), 2); len(cuts) != 1 || cuts[0].start != len(padding+c.before) {
				t.Fatalf("cuts: %v", cuts)
			}
			if joins(t, text, 2) {
				t.Error("the pieces were joined")
			}
		})
	}
}

func TestPiecesOfRandomLinesJoinIntoTheSameTree(t *testing.T) {
	troublesome := []string{
		"c: d", `"e":`, "f: |", "g: >+", `h: "x`, `y"`, "i: [", "]", "- j:", "- k", "? l", "? m:", ": n:", "---", "...", "",
		"# o:", "&p q:", "r: *p", "!t s:", "u: !t", "<<:", "text", "\tv:", "\t", "w:\r", "'x:", "[y]:", "|", "&p", "*p :", "!t :", "%z:",
	}
	random, joined := rand.New(rand.NewPCG(1, 2)), 0
	for range 5000 {
		var text strings.Builder
		indent := 0
		for range 4 + random.IntN(8) {
			line := "a:"
			if random.IntN(3) == 0 {
				line = troublesome[random.IntN(len(troublesome))]
			}
			text.WriteString(strings.Repeat(" ", indent) + line + "\n")
			indent = max(indent+[]int{-4, -2, 0, 0, 2, 2, 2, 1}[random.IntN(8)], 0)
		}
		if joins(t, text.String(), 2+random.IntN(3)) {
			joined++
		}
	}
	if joined < 250 {
		t.Errorf("only %d texts were parsed in pieces", joined)
	}
}
