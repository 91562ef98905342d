package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/lint"
)

// search lints a folder, and returns its failures.
func search(t *testing.T, dir string, texts map[string]string) string {
	t.Helper()
	for name, text := range texts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	e, _ := engine.New(files.At(dir), engine.Options{})
	return fmt.Sprint(lint.Merge(e.EachSpec(t.Context(), []string{"."}, (*engine.Spec).Lint)).Failures)
}

func TestASearchSkipsOnlyWhatIsPlainlyNoSpec(t *testing.T) {
	const paths = "paths:\n  /a:\n    get:\n      responses: {}\n"
	for text, want := range map[string]string{
		paths:                          "[other.yaml: not an OpenAPI document",
		"openpai: 3.0.3\n" + paths:     `[other.yaml:1: the file has no version, because "openpai" is not a key of OpenAPI; did you mean "openapi"?`,
		paths + "\t: [":                "[other.yaml:5: syntax error",
		"Done.\n{\"openapi\":\"3.1\"}": "[other.yaml: not an OpenAPI document",
		"paths: [src]\nswagger2: [":    "[]",
		"on:\n  push:\n    paths: [":   "[]",
	} {
		if got := search(t, t.TempDir(), map[string]string{"api.yaml": emptySpec, "other.yaml": text}); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAFileWithNoVersionPassesIfASpecRefersToIt(t *testing.T) {
	got := search(t, t.TempDir(), map[string]string{
		"api.yaml":      "openapi: 3.0.3\npaths: {/a: {$ref: 'part.yaml#/paths/~1a'}}\ncomponents: {schemas: {A: {$ref: 'unneeded.yaml#/A'}}}",
		"part.yaml":     "paths: {/a: {get: {responses: {}}}}",
		"stray.yaml":    "paths: {/a: {get: {responses: {}}}}",
		"unneeded.yaml": "paths: {/a: {get: {responses: {}}}}\nA: {}",
	})
	if !strings.HasPrefix(got, "[stray.yaml: not an OpenAPI") || strings.Count(got, ".yaml") != 1 {
		t.Errorf("got %s", got)
	}
}

func TestOnlyASpecFailsForItsSize(t *testing.T) {
	for start, want := range map[string]string{`{"paths": []}`: "[]", `{"openapi": "3.1.0"}`: "limit of 256 MiB"} {
		dir := t.TempDir()
		search(t, dir, map[string]string{"large.json": start})
		if err := os.Truncate(filepath.Join(dir, "large.json"), files.MaxSize+1); err != nil {
			t.Fatal(err)
		}
		if got := search(t, dir, map[string]string{"api.yaml": emptySpec}); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", start, got, want)
		}
	}
}
