package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// lookUp returns the node at a pointer, or the first fault on the way to it.
func lookUp(text, pointer string) (*tree.Node, error) {
	file, err := source.New(&source.Names{Name: "f"}, []byte(text))
	if err != nil {
		return nil, err
	}
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, err
	}
	node := doc.Root
	for _, segment := range tree.SplitPointer(pointer) {
		if faults := node.Faults(); len(faults) > 0 {
			return nil, faults[0]
		}
		node = node.At(segment)
	}
	return node, nil
}

func TestForms(t *testing.T) {
	for _, c := range []struct{ name, text, pointer, want string }{
		{"CRLF", "a:\r\n  b: v\r\n", "/a/b", "2:3 b = v"},
		{"CR", "a:\r  b: v\r", "/a/b", "2:3 b = v"},
		{"JSON with tabs", "{\n\t\"a\":\t{\n\t\t\"b\": 1}}", "/a/b", `3:3 "b" = 1`},
		{"JSON with CRLF", "{\r\n \"a\": 1,\r\n \"b\": 2\r\n}\r\n", "/b", `3:2 "b" = 2`},
		{"JSON after blank lines", "\n\n  {\"a\": 1}", "/a", `3:4 "a" = 1`},
		{"escaped slashes", `{"\/a":1,"\/b":"\\/"}`, "/~1b", `1:10 "\/b" = \/`},
		{"escapes before a key", `{"a":"\ud83d\ude9a\u00e9\n","b":1}`, "/b", `1:29 "b" = 1`},
		{"wide characters before a key", `{"a":"注🚚","b":1}`, "/b", `1:11 "b" = 1`},
		{"JSON's escapes in YAML", `a: "\/\ud83d\ude9a"`, "/a", "1:1 a = /🚚"},
		{"backslashes that are no escapes", `a: '\/\ud83d'`, "/a", `1:1 a = \/\ud83d`},
		{"Unicode's line breaks in YAML", "a: \"x\u2028y\u0085z\"\nb: x\u2029y", "/b", "2:1 b = x\u2029y"},
		{"Unicode's line breaks in JSON", "{\"a\":\"\u2028\u0085\",\n\"b\":1}", "/b", `2:1 "b" = 1`},
		{"YAML in brackets", "{a: {b: v,},}", "/a/b", "1:6 b = v"},
		{"a directive and markers", "# c\n%YAML 1.2\n---\na: v\n...\n", "/a", "4:1 a = v"},
		{"empty documents around it", "---\n---\na: v\n---\n# c\n", "/a", "3:1 a = v"},
		{"a tab in block text", "a: |\n  x\n  \ty\nb: v", "/b", "4:1 b = v"},
		{"a tab that starts block text", "a: |\n  \ty\nb: v", "/b", "3:1 b = v"},
		{"custom tags", "a: !If\n  b: !Sub v", "/a/b", "2:3 b = v"},
		{"numbers keep their text", "202: 3.10", "/202", "1:1 202 = 3.10"},
		{"no value", "a:\n  post:\n", "/a/post/responses", "2:3 post = "},
		{"an alias", "x: &x {k: v}\na: *x", "/a/k", "1:8 k = v"},
		{"an alias as a key", "x: &x k\n*x : v", "/k", "2:1 *x = v"},
		{"a merge", "x: &x {k: v}\na: {<<: *x}", "/a/k", "1:8 k = v"},
		{"a local key wins", "x: &x {k: far}\na: {k: near, <<: *x}", "/a/k", "2:5 k = near"},
		{"the earlier merge wins", "a: {<<: [{k: one}, {k: two}]}", "/a/k", "1:11 k = one"},
		{"a mapping merges itself", "a: &a {<<: *a}", "/a/k", "1:1 a = "},
		{"a duplicate that is not read", "x: {k: 1, k: 2}\na: v", "/a", "2:1 a = v"},
		{"nesting within the limit", "x: " + nested(9_990) + "\na: v", "/a", "2:1 a = v"},
	} {
		node, err := lookUp(c.text, c.pointer)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		span := node.Span()
		if got := fmt.Sprintf("%d:%d %s = %s", span.Line, span.Column, span.Marked, node.Text()); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text string
		line int
		want string
	}{
		{"a:\n\tb: 1\n", 2, "indented with a tab"},
		{"a:\n  b: 1\n\tc: 1\n", 3, "indented with a tab"},
		{"a: 1\nb: [1\nc: 2\n", 3, "that starts on line 2"},
		{"a: 1\nb: *none\n", 2, "unknown anchor"},
		{"a: 1\n---\nb: 2\n", 2, "a second YAML document"},
		{"{\"a\": 1}\n---\n{\"b\": 2}", 2, "a second YAML document"},
		{"{\"a\": 1}\n{\"b\": 2}", 2, "after top-level value"},
		{"{\"a\": {\n\"b\": 1}", 2, "it is cut off"},
		{"{\"a\": 1\n\"b\": 2}", 2, "after object key:value pair"},
		{"// c\n{\"a\": 1}", 1, "JSON has no comments"},
		{"{\"b\": 1,\n// c\n\"a\": 1}", 2, "JSON has no comments"},
		{"a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> other\n", 2, "merge conflict"},
		{"a: 1\nb: \x1b\n", 2, "control character U+001B"},
		{"```yaml\na: 1\n```\n", 1, "Markdown's code fence"},
		{"a:\u00a01\nb: 2\n", 1, "no-break space"},
		{"a: 1\nb:\u00a02\nc: 3\n", 2, "no-break space"},
		{"a:\n  b:\u00a0\n    c: 3\n", 2, "no-break space"},
		{"a:\n\u00a0\u00a0b: 1\n", 2, "invisible character U+00A0"},
		{"b: 1\n“a”: 1\n", 2, "typographic quotes"},
		{"a: 1\nb: 2\na: 3\n", 3, `duplicate key "a", first on line 1`},
		{"202: 1\n'202': 2\n", 2, `duplicate key "202"`},
		{"{\"a\": 1,\n\"\\u0061\": 2}", 2, `duplicate key "a"`},
		{"a: 1\n<<: text\n", 2, "<< can merge only mappings"},
		{"a: " + nested(10_001), 1, "the limit of 10,000 levels"},
		{`{"a": ` + nested(10_001) + "}", 1, "the limit of 10,000 levels"},
		{"a:\n" + strings.Repeat("- ", 10_002), 2, "the limit of 10,000 levels"},
	} {
		_, err := lookUp(c.text, "/a")
		if err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("f:%d: ", c.line)) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want line %d: %s", c.text, err, c.line, c.want)
		}
	}
}

func TestTheUsersOfAChainOfMergesShareItsWalk(t *testing.T) {
	const links = 1000
	var text strings.Builder
	text.WriteString("- &m0 {kept: far, other: far}\n- &m1 {<<: *m0, kept: near}\n")
	for i := 2; i < links; i++ {
		fmt.Fprintf(&text, "- &m%d {<<: *m%d, x-%[1]d: 1}\n", i, i-1)
	}
	root, err := lookUp(text.String(), "")
	if err != nil {
		t.Fatal(err)
	}
	asked, chain := 0, root.Items()
	filter := tree.Filter{Name: "kept", Wants: func(key string) bool { asked++; return key == "kept" }}
	for _, link := range chain[1:] {
		if found := link.Select(filter); len(found) != 1 || found[0].Text() != "near" {
			t.Fatalf("%s has %v", link, found)
		}
	}
	if all := len(chain[links-1].Entries()); asked > 10*links || all != links {
		t.Errorf("%d keys were looked at, and the last mapping has %d", asked, all)
	}
}
