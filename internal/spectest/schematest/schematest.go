// Package schematest checks texts against the JSON Schemas that lrolint gives to editors.
package schematest

import (
	"encoding/json"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Validator returns a function that checks a YAML text against a JSON Schema, as an editor does.
func Validator(t *testing.T, schema string) func(text string) error {
	t.Helper()
	parse := func(text string) any {
		doc, err := tree.Parse(&source.File{Names: &source.Names{}, Text: []byte(text)})
		if err != nil {
			t.Fatal(err)
		}
		return asJSON(doc.Root)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", parse(schema)); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) error { return compiled.Validate(parse(text)) }
}

// asJSON returns a YAML value as an editor hands it to a schema.
func asJSON(n *tree.Node) any {
	switch n.Kind() {
	case tree.Object:
		object := map[string]any{}
		for _, entry := range n.Entries() {
			object[entry.Name()] = asJSON(entry)
		}
		return object
	case tree.Array:
		list := []any{}
		for _, item := range n.Items() {
			list = append(list, asJSON(item))
		}
		return list
	case tree.String:
		return n.Text()
	case tree.Boolean:
		return n.IsTrue()
	case tree.Integer, tree.Number:
		return json.Number(n.Text())
	default:
		return nil
	}
}
