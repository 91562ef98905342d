package tree

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/source"
	"lrolint/internal/spectest"
)

// keystrokes are what an edit may insert: ordinary typing, and all that reaches across lines.
var keystrokes = []string{
	"", "x", " ", "  ", "\n", "\r\n", "\r", "\n\n", ":", ": ", "\n  a: b", "\n    a:\n", "\nz: 1\n", "_:\n", "- ", "\n  - c\n", "? ", "# c", "\t",
	`"`, "'", "[", "]", "{", "}", "|\n", ">+\n", "&p ", "*p", "!t ", "<<: *p\n", "\n---\n", "\n...\n", "%YAML 1.2\n---\n", "%TAG ! t:\n---\n",
	",", "\n\"a\": 1,", `"b": {},`, `}, "c": {`, "// c", `\ud83d\ude00`, "😀", "\u0085", "\u2028", `\/`, "\x01", "\ufeff",
}

// reparser makes edits one after another, as an editor does, and compares each result with Parse's.
type reparser struct {
	text          string
	last          *Document // the newest text that parsed
	trees, faults int       // how many of each came without parsing the whole file
}

func fileOf(text string) *source.File {
	return &source.File{Names: &source.Names{Name: "a.yaml"}, Text: []byte(text)}
}

func describe(doc *Document, err error) string {
	if err != nil || doc.Root.value == nil {
		return fmt.Sprint(err)
	}
	return outline(doc.Root.value)
}

func (r *reparser) set(t rapid.TB, text string) {
	t.Helper()
	r.text = text
	whole, wholeErr := Parse(fileOf(text))
	if r.last == nil {
		r.last = whole
		return
	}
	before := describe(r.last, nil)
	next, err := r.last.reparseChange(fileOf(text))
	if describe(r.last, nil) != before {
		t.Fatalf("the earlier document changed: %q to %q", r.last.File.Text, text)
	}
	switch {
	case next == nil && err == nil:
		next = whole
	case describe(next, err) != describe(whole, wholeErr):
		t.Fatalf("from %q\nto   %q\ngives %s\nwant  %s", r.last.File.Text, text, describe(next, err), describe(whole, wholeErr))
	case err != nil:
		r.faults++
	default:
		r.trees++
	}
	if next != nil {
		r.last = next
	}
}

// edit starts from the newest text that parsed, unless it is told to go on with a broken one.
func (r *reparser) edit(t rapid.TB, intN func(n int) int) {
	t.Helper()
	text := []rune(r.text)
	if r.last != nil && intN(4) > 0 {
		text = []rune(string(r.last.File.Text))
	}
	start := intN(len(text) + 1)
	end := min(start+[]int{0, 0, 1, 2, 12, 60}[intN(6)], len(text))
	r.set(t, string(text[:start])+keystrokes[intN(len(keystrokes))]+string(text[end:]))
}

func TestReparsingAnEditedSpecGivesWhatParseDoes(t *testing.T) {
	var r reparser
	spectest.Check(t, func(t *rapid.T) {
		r.last = nil
		r.set(t, string(spectest.Styles().Draw(t, "style").Render(spectest.Specs().Draw(t, "spec"))))
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "edits"), 0))
		for range 5 {
			r.edit(t, random.IntN)
		}
	})
	if r.trees < 20 || r.faults < 20 {
		t.Errorf("only %d trees and %d faults came from a part of the file", r.trees, r.faults)
	}
}

func TestReparsingAwkwardTextGivesWhatParseDoes(t *testing.T) {
	texts := []string{
		"# head\na:\n  b:\n    c: 1\n    d: |+\n      text\n\n    e:\n  f: [g,\n    h]\ni:\n- j: 1\n  k: 2\nl:\n  m: >\n    n",
		"---\n  a:\r\n    ? b\r\n    : c: 1\r\n      d: 2\r\n    ?\r\n      e\r\n    f: 'g\r\n     h'\r\n  _: plain\r\n   text\r\n...\r\n",
		"a: &p\n  b: 1\nc:\n  d: *p\n  e:\n    <<: *p\n    f: &q 2\n  !t g: 3\nh: !t\n  i: *q\n  j: 4\n",
		"{\n \"a\": {\n  \"b\": [1,\n2],\r\n\t\"c\": {\"d\": \"é\",\n\"e\": 1},\n  \"f\": {\n\"g\": \"text\",\n\"\": 2\n}\n },\n \"h\": \"text\"\n ,\"i\": null,\n\"j\": {}\n}\n",
	}
	random := rand.New(rand.NewPCG(1, 2))
	var r reparser
	for range 1500 {
		r.last = nil
		r.set(t, texts[random.IntN(len(texts))])
		for range 6 {
			r.edit(t, random.IntN)
		}
	}
	if r.trees < 300 || r.faults < 300 {
		t.Errorf("only %d trees and %d faults came from a part of the file", r.trees, r.faults)
	}
}

func TestReparsingSharesWhatAnEditLeavesInPlace(t *testing.T) {
	for _, text := range []string{
		"a:\n  b: 1\nc:\n  d: 3\n  e: 2\nf:\n  g: 4\n",
		"{\n\"a\": {\"b\": 1},\n\"c\": {\n\"d\": 3,\n\"e\": 2},\n\"f\": {\"g\": 4}}",
	} {
		old, err := Parse(fileOf(text))
		if err != nil {
			t.Fatal(err)
		}
		next, err := old.Reparse(fileOf(strings.Replace(text, "3", "33", 1)))
		if err != nil || next.Root.Get("c").Get("d").Text() != "33" {
			t.Fatalf("got %s", describe(next, err))
		}
		for _, key := range []string{"a", "f"} {
			if next.Root.Get(key).value != old.Root.Get(key).value {
				t.Errorf("%s was parsed or copied in %q", key, text)
			}
		}
	}
}
