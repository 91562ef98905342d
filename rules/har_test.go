package rules_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// asHAR writes a .har.yaml fixture as the JSON that it stands for, with each key
// on the same line, and returns that file's name.
func asHAR(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := tree.Parse(&source.File{Names: &source.Names{Name: name}, Text: text})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	writeJSON(&out, doc.Root)
	converted := filepath.Join(t.TempDir(), filepath.Base(name))
	if err := os.WriteFile(converted, out.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return converted
}

func writeJSON(out *bytes.Buffer, node *tree.Node) {
	quote := func(text string) {
		quoted, _ := json.Marshal(text) // a string always encodes
		out.Write(quoted)
	}
	members := func(brackets string, nodes []*tree.Node) {
		out.WriteByte(brackets[0])
		for i, member := range nodes {
			if i > 0 {
				out.WriteByte(',')
			}
			for bytes.Count(out.Bytes(), []byte("\n"))+1 < member.Line() {
				out.WriteByte('\n')
			}
			if node.Kind() == tree.Object {
				quote(member.Name())
				out.WriteByte(':')
			}
			writeJSON(out, member)
		}
		out.WriteByte(brackets[1])
	}
	switch node.Kind() {
	case tree.Object:
		members("{}", node.Entries())
	case tree.Array:
		members("[]", node.Items())
	case tree.String:
		quote(node.Text())
	case tree.Null:
		out.WriteString("null")
	default:
		out.WriteString(node.Text())
	}
}
