package spec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lrolint/internal/spec"
	"lrolint/internal/spectest/memory"
)

// folder holds files by their slash-separated names. The spec is "main".
type folder map[string]string

func (f folder) load() (*spec.Document, error) { return memory.Load(f, "main") }

func (f folder) mustLoad(t *testing.T) *spec.Document {
	t.Helper()
	doc, err := f.load()
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestVersions(t *testing.T) {
	for text, want := range map[string]spec.Version{
		`swagger: "2.0"`: spec.Swagger2, "swagger: 2.0": spec.Swagger2,
		"openapi: 3.0.3": spec.OpenAPI30, "openapi: 3.0": spec.OpenAPI30,
		"openapi: 3.1": spec.OpenAPI31, "openapi: 3.1.0-rc1": spec.OpenAPI31, `{"openapi":"3.2.0"}`: spec.OpenAPI31,
	} {
		if got := (folder{"main": text}).mustLoad(t).Version; got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestLoadRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                      "the file is empty",
		"# Soon.\n---\n":        "the file is empty",
		"asyncapi: 3.0.0":       "not an OpenAPI document",
		"- openapi: 3.1.0":      "not an OpenAPI document",
		"openapi: ./api.yaml":   "not an OpenAPI document",
		"\nopenapi: 4.0.0":      `main:2: unknown openapi version "4.0.0"`,
		"openapi: 3.10":         `main:1: unknown openapi version "3.10"`,
		"swagger: 3.0.0":        `main:1: unknown swagger version "3.0.0"`,
		"openapi:\npaths: {}\n": `main:1: unknown openapi version ""`,
	} {
		if _, err := (folder{"main": text}).load(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestReferences(t *testing.T) {
	files := folder{
		"my parts/a":      "b/c: {}\n'{d}~': {}\nlist: [{}, {}]\nnext: {$ref: b}\nback: {$ref: '../main#/x-here'}\n50%25: {}",
		"my parts/b":      "\n{}",
		"orders:cancel":   "{}",
		"schemas":         "a: {$anchor: named}",
		"loop":            "$ref: loop",
		"empty":           "",
		"broken":          "a:\n\tb: 1",
		"twice":           "a: {}\na: {}",
		"property called": "$ref: {type: string}",
	}
	for ref, want := range map[string]string{
		"#/x-here":                     "main:3",
		"my parts/a#/b~1c":             "my parts/a:1",
		"./my%20parts/a#/%7Bd%7D%7E0":  "my parts/a:2",
		`my parts\a#/list/1`:           "my parts/a:3",
		"my parts/a#/next":             "my parts/b:2",
		"my parts/a#/back":             "main:3",
		"my parts/a#/50%25":            "my parts/a:6",
		"orders:cancel":                "orders:cancel:1",
		"schemas#named":                "schemas:1",
		"property called":              "property called:1",
		"https://example.com/embedded": "main:4",

		"":                      `main:2: cannot follow $ref "": it is empty; in YAML, put a reference that starts with # in quotes`,
		"#/x-here/none":         `main:2: cannot follow $ref "#/x-here/none": main has no "none" in #/x-here`,
		"#x-here":               `main:2: cannot follow $ref "#x-here": main has no $anchor "x-here"; a JSON Pointer starts with #/`,
		"#/x-site":              `main:2: cannot follow $ref "#/x-site": the references form a loop`,
		"loop":                  `loop:1: cannot follow $ref "loop": the references form a loop`,
		"none":                  `main:2: cannot follow $ref "none": file does not exist`,
		"empty":                 `main:2: cannot follow $ref "empty": empty is empty`,
		"broken":                `main:2: cannot follow $ref "broken": broken:2: syntax error: this line is indented with a tab; YAML allows only spaces`,
		"twice#/a":              `twice:2: duplicate key "a", first on line 1; merge the two`,
		"https://example.com/a": `main:2: cannot follow $ref "https://example.com/a": ` + spec.ErrRemote.Error(),
	} {
		files["main"] = "openapi: 3.1.0\nx-site: {$ref: '" + ref + "'}\nx-here: {}\nx-bundled: {$id: 'https://example.com/embedded'}"
		doc := files.mustLoad(t)
		target := doc.Get(doc.Root, "x-site")
		got := target.String()
		if target.Unread() != nil {
			got = target.Unread().Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", ref, got, want)
		}
	}
}

func TestNoOperationHidesInSilence(t *testing.T) {
	for paths, want := range map[string]string{
		"{/a: {post: }, /b: , /c: {get: {responses: }}}": "",
		"{/a: {x-unused: {$ref: none}}}":                 "",
		"{/a: {$ref: none}}":                             "cannot follow",
		"{/a: {post: {$ref: none}}}":                     "cannot follow",
		"{/a: {post: {responses: {$ref: none}}}}":        "cannot follow",
		"{/a: !include a.yaml}":                          `"/a" is text`,
		"[{/a: {}}]":                                     `"paths" is a list`,
		"{/a: {}, /a: {}}":                               "duplicate key",
		"{}\n$ref: other":                                "no $ref at the top level",
	} {
		failures := folder{"main": "openapi: 3.1.0\npaths: " + paths}.mustLoad(t).Failures()
		if (len(failures) == 0) != (want == "") || !strings.Contains(fmt.Sprint(failures), want) {
			t.Errorf("%s: got %v, want %q", paths, failures, want)
		}
	}
}

func TestTheLimitOfReferencedFiles(t *testing.T) {
	for count, want := range map[int]string{10_000: "[]", 10_001: "[main: the spec refers to more than the limit of 10,000 files"} {
		files := folder{"main": "openapi: 3.1.0\npaths: {/a: {$ref: f1}}", fmt.Sprint("f", count): "post: {}"}
		for i := 1; i < count; i++ {
			files[fmt.Sprint("f", i)] = fmt.Sprint("$ref: f", i+1)
		}
		if got := fmt.Sprint(files.mustLoad(t).Failures()); !strings.HasPrefix(got, want) {
			t.Errorf("%d files: got %s, want %s", count, got, want)
		}
	}
}

// Each of these has 2^200 routes to its last schema, so a walk of them all would never end.
func TestDiamondsAndCycles(t *testing.T) {
	for _, level := range []string{
		"{allOf: [{$ref: '#/s%d'}, {$ref: '#/s%[1]d'}]}",
		"{oneOf: [{$ref: '#/s%d'}, {$ref: '#/s%[1]d'}]}",
		"{allOf: [{$ref: '#/s%d'}, {$ref: '#/s%[1]d'}, {$ref: '#/s200'}]}",
		"{allOf: [*s%d, *s%[1]d]}",
		"{<<: [*s%d, *s%[1]d]}",
	} {
		var text strings.Builder
		text.WriteString("openapi: 3.1.0\ns0: &s0 {required: [status], properties: {status: {enum: [A]}, self: {$ref: '#/s200'}}}\n")
		for i := range 200 {
			fmt.Fprintf(&text, "s%d: &s%[1]d %s\n", i+1, fmt.Sprintf(level, i))
		}
		doc := folder{"main": text.String()}.mustLoad(t)
		schema := doc.Schema(doc.Root.Get("s200"))
		status, found := schema.Property("status")
		if !found || !status.Enum().Has("A") || schema.Requirement("status") == nil || !slices.Equal(schema.PropertyNames(), []string{"self", "status"}) {
			t.Errorf("%s: the last schema's properties are lost", level)
		}
	}
}

func TestEnumsAreFlattened(t *testing.T) {
	for schema, want := range map[string]string{
		"{type: string}": "",
		"{oneOf: [{const: A}, {anyOf: [{enum: [B, A]}, {const: C}]}, {enum: [null]}]}": "A B C",
		"{enum: [A, B, C], allOf: [{oneOf: [{const: B}, {const: C}, {const: D}]}]}":    "B C",
		"{oneOf: [{allOf: [{enum: [A, B]}, {enum: [B, C]}]}, {const: D}]}":             "B D",
	} {
		doc := folder{"main": "openapi: 3.1.0\ns: " + schema}.mustLoad(t)
		if got := strings.Join(doc.Schema(doc.Root.Get("s")).Enum().Values, " "); got != want {
			t.Errorf("%s: got %q, want %q", schema, got, want)
		}
	}
}

func TestEveryMemberOfACycleHasAllItsProperties(t *testing.T) {
	const text = `openapi: 3.0.3
a: {allOf: [{$ref: '#/b'}], properties: {id: {type: string}, status: {enum: [A, B]}}}
b: {allOf: [{$ref: '#/c'}, {$ref: '#/outside'}], required: [id]}
c: {allOf: [{$ref: '#/a'}], properties: {status: {enum: [B, C]}}}
outside: {properties: {items: {items: {type: integer}}}}`
	for _, order := range []string{"abc", "cba", "bca"} {
		doc := folder{"main": text}.mustLoad(t)
		for name := range strings.SplitSeq(order, "") {
			schema := doc.Schema(doc.Root.Get(name))
			status, _ := schema.Property("status")
			got := fmt.Sprint(schema.PropertyNames(), status.Enum().Values, schema.Requirement("id"), len(schema.Elements()), status.Key)
			line := map[string]string{"a": "2", "b": "2", "c": "4"}[name] // a member's own declaration comes first
			if want := "[id items status] [B] main:3 1 main:" + line; got != want {
				t.Errorf("%s, in the order %s: got %s, want %s", name, order, got, want)
			}
		}
	}
}

func TestACodeSampleIsNoPartOfTheSpec(t *testing.T) {
	doc := folder{
		"main":      "openapi: 3.0.3\npaths: {/a: {get: {x-codeSamples: [source: {$ref: sample.sh}], responses: {$ref: responses}}}}",
		"sample.sh": "x-note: a", "responses": "x-note: b",
	}.mustLoad(t)
	if all, _ := doc.Find("x-note"); len(doc.Trees()) != 2 || len(all) != 1 || all[0].Text() != "b" {
		t.Errorf("got the files %v and the notes %v", doc.Files(), all)
	}
}
