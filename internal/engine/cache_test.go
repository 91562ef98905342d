package engine_test

import (
	"testing"

	"lrolint/internal/engine"
	"lrolint/internal/tree"
)

func TestAFileIsParsedAgainOnlyWhenItsTextChanges(t *testing.T) {
	const spec = "openapi: 3.0.3\npaths: {/a: {$ref: part.yaml}}\n"
	first := unsaved(t, engine.Options{}, map[string]string{"a.yaml": spec, "b.yaml": spec, "part.yaml": "get: {}"})
	trees := func(e *engine.Engine, name string) []*tree.Document {
		loaded, err := e.Load(e.Files.Names(name))
		if err != nil {
			t.Fatal(err)
		}
		return loaded.API.Doc.Trees()
	}
	a, b := trees(first, "a.yaml"), trees(first, "b.yaml")
	if a[1] != b[1] {
		t.Error("two specs parsed their shared file twice")
	}
	edited := trees(first.WithTexts(map[string][]byte{first.Files.Abs("part.yaml"): []byte("put: {}")}), "a.yaml")
	if edited[0] != a[0] || !edited[1].Root.Has("put") {
		t.Error("after an edit of the part, the spec must be reused and the part parsed again")
	}
	if trees(first, "a.yaml")[1] != a[1] {
		t.Error("the edit changed what the first engine sees")
	}
}
