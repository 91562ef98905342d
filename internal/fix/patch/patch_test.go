package patch_test

import (
	"strings"
	"testing"

	"lrolint/internal/fix/patch"
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

func parse(t *testing.T, text string) *tree.Node {
	t.Helper()
	doc, err := tree.Parse(&source.File{Names: &source.Names{Name: "spec"}, Text: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	return doc.Root
}

func at(root *tree.Node, path string) *tree.Node {
	for segment := range strings.SplitSeq(path, ".") {
		root = root.At(segment)
	}
	return root
}

// stepsOf reads "+a.b" as a new key, "&a" as a new collection, "<a" as a new item
// and "-a" as a removal.
func stepsOf(root *tree.Node, script string) []patch.Step {
	var steps []patch.Step
	for step := range strings.FieldsSeq(script) {
		place := at(root, step[1:])
		steps = append(steps, map[byte]patch.Step{
			'+': patch.Put(place, patch.Text("new")),
			'&': patch.Put(place, patch.Map().With("404", patch.Texts("no")).With("list", patch.List(patch.Map().With("p", patch.True()).With("q", patch.Text("r"))))),
			'<': patch.Append(place, "new"),
			'-': patch.Remove(place),
		}[step[0]])
	}
	return steps
}

// apply returns the edited text, and what Verify says of it.
func apply(t *testing.T, steps ...patch.Step) (string, error) {
	t.Helper()
	edits := patch.TextEdits(steps)[0]
	edited, err := edits.File.Apply(edits.Edits)
	if err != nil {
		t.Fatal(err)
	}
	return string(edited.Text), edits.Verify(edited, nil)
}

func TestTextEdits(t *testing.T) {
	for _, test := range []struct{ name, before, script, after string }{
		{"a key follows the last", "a:\n  b: 1 # one\nc: 2\n", "+a.x", "a:\n  b: 1 # one\n  x: new\nc: 2\n"},
		{"missing mappings are made once", "a:\n    b: 1\n", "+c.d.x +c.d.z +c.d.x", "a:\n    b: 1\nc:\n    d:\n        x: new\n        z: new\n"},
		{"inner before outer", "a:\n  b:\n    c: 1", "+x +a.x +a.b.x", "a:\n  b:\n    c: 1\n    x: new\n  x: new\nx: new"},
		{"long keys", "m:\n  ? b\n  : d: 1\n    e: 1\n    f: 1\n  ? c\n  : 1\n", "+m.x +m.b.a -m.c", "m:\n  ? b\n  : d: 1\n    a: new\n    e: 1\n    f: 1\n  x: new\n"},
		{"CRLF", "a:\r\n  b: 1\r\n", "+a.c.x", "a:\r\n  b: 1\r\n  c:\r\n    x: new\r\n"},
		{"sorted keys", "m:\n  b: 1\n  d: 1\n  f: 1\n", "+m.e +m.a", "m:\n  a: new\n  b: 1\n  d: 1\n  e: new\n  f: 1\n"},
		{"blank lines between entries", "b: 1\n\na: 2\n", "+x", "b: 1\n\na: 2\n\nx: new\n"},
		{"comments stay with their entry", "a:\n  b: 1\n  # of a\n# of the end\n", "+x", "a:\n  b: 1\n  # of a\nx: new\n# of the end\n"},
		{"kept blank lines", "a: |+\n  text\n\n\n", "+x", "a: |+\n  text\n\n\nx: new\n"},
		{"final text with no line break", "b: 1\na: |\n  text", "+x", "b: 1\nx: new\na: |\n  text"},
		{"a document end", "a: 1\n...\n", "+x", "a: 1\nx: new\n...\n"},
		{"null", "a: # none\nb: ~\n", "+a.x +b.x", "a: # none\n  x: new\nb:\n  x: new\n"},
		{"empty braces", "a: {} # none\n", "+a.x", "a: # none\n  x: new\n"},
		{"a comment in empty braces", "a: { # none\n  }\n", "+a.x", "a: {x: new # none\n  }\n"},
		{"flow in YAML", "a: { b: 1 }\n", "+a.c.x", "a: { b: 1, c: {x: new} }\n"},
		{"a key in an item", "a:\n- b: 1\n- c\n", "+a.0.x <a", "a:\n- b: 1\n  x: new\n- c\n- new\n"},
		{"lists and quotes", "'200': 1\nl:\n-   x\n", "&v", "'200': 1\nl:\n-   x\nv:\n  '404':\n  -   'no'\n  list:\n  -   p: true\n      q: r\n"},
		{"short lists and bare codes", "200: [x]\n", "&v", "200: [x]\nv:\n  404: [\"no\"]\n  list:\n    - p: true\n      q: r\n"},
		{"quotes everywhere", "\"a\": \"b\"\n", "+x", "\"a\": \"b\"\n\"x\": \"new\"\n"},
		{"a missing list", "a: 1\n", "<l <l", "a: 1\nl:\n  - new\n"},
		{"removal", "a:\n  b:\n    c: 1 # goes\n  # stays\n  d: 2\n", "-a.b", "a:\n  # stays\n  d: 2\n"},
		{"removal at the end", "a: 1\nb: 2", "-b +x", "a: 1\nx: new"},
		{"an emptied mapping", "a:\n  b: 1\nc: 2\n", "-a.b", "a: {}\nc: 2\n"},
		{"an emptied list", "a:\n  - l: [x]\n    b: 1\n", "-a.0.l.0", "a:\n  -\n    b: 1\n"},
		{"items", "l:\n  - a\n  - b # stays\n", "-l.0 <l", "l:\n  - b # stays\n  - new\n"},
		{"minified JSON", `{"b":{"c":1},"a":{}}`, "+b.x &a.v", `{"b":{"c":1,"x":"new"},"a":{"v":{"404":["no"],"list":[{"p":true,"q":"r"}]}}}`},
		{"JSON with tabs", "{\n\t\"b\": {},\n\t\"a\": null\n}\n", "+b.x +a.x +c.x", "{\n\t\"b\": {\n\t\t\"x\": \"new\"\n\t},\n\t\"a\": {\n\t\t\"x\": \"new\"\n\t},\n\t\"c\": {\n\t\t\"x\": \"new\"\n\t}\n}\n"},
		{"commas", `{"b": 1, "d": 2, "f": 3, "h": 4}`, "-b -f -h +a +e +z", `{"a": "new", "d": 2, "e": "new", "z": "new"}`},
		{"all replaced", `{"m": {"b": 1}, "n": {"b": 1}}`, "-m.b +m.x -n.b", `{"m": {"x": "new"}, "n": {}}`},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got, err := apply(t, stepsOf(parse(t, test.before), test.script)...); got != test.after || err != nil {
				t.Errorf("got\n%q and %v, want\n%q", got, err, test.after)
			}
		})
	}
}

func TestAnyTextReadsBackAsItself(t *testing.T) {
	texts := []string{"a: b", "a #b", "- a", "*a", "yes", "1.0", "it's", "a:", "a\nb", "a ", "{a}", "a, b", "\x1b[31m", "a\u2028b", "a\u0085b", "注文"}
	for _, before := range []string{"m:\n  a: 'b'\n  c: d\n", "m: {a: b}\n", `{"m":{"a":1}}`} {
		for _, text := range texts {
			patched, err := apply(t, patch.Put(parse(t, before).Get("m").Get(text), patch.Text(text)))
			if err != nil {
				t.Fatal(err)
			}
			if got := parse(t, patched).Get("m").Get(text); got.Text() != text || got.Kind() != tree.String {
				t.Errorf("%q was written as %q", text, patched)
			}
		}
	}
}

func TestCheck(t *testing.T) {
	for script, want := range map[string]string{"+a": `the name "a" is taken`, "+a.x": `"a" (spec:1) is not a mapping`, "<a": `"a" (spec:1) is not a list`} {
		if err := stepsOf(parse(t, "a: 1\n"), script)[0].Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", script, err, want)
		}
	}
}

func TestVerifyFindsAChangedValue(t *testing.T) {
	// With its neighbour gone, the text loses its final line break.
	if _, err := apply(t, stepsOf(parse(t, "a: |\n  text\nb: 1"), "-b")...); err == nil || !strings.HasPrefix(err.Error(), "spec:1: ") {
		t.Errorf("got %v, want an error on line 1", err)
	}
}
