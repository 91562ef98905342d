package sample_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"lrolint/internal/sample"
	"lrolint/internal/spec"
	"lrolint/internal/spectest/memory"
)

func load(t *testing.T, version, schema string) (sample.Schema, *spec.Document) {
	t.Helper()
	doc, err := memory.Load(map[string]string{"main": "openapi: " + version + "\npaths: {}\nS: " + schema}, "main")
	if err != nil {
		t.Fatal(err)
	}
	return sample.NewSchema(doc, doc.Schema(doc.Root.Get("S"))), doc
}

func value(t *testing.T, text string) sample.Value {
	t.Helper()
	_, doc := load(t, "3.1.0", text)
	return sample.Of(doc.Root.Get("S"))
}

// judge returns a full validator's verdict on values.
func judge(t *testing.T, doc *spec.Document) func(sample.Value) error {
	t.Helper()
	decode := func(v sample.Value) any {
		decoded, err := jsonschema.UnmarshalJSON(bytes.NewReader(v.JSON()))
		if err != nil {
			t.Fatalf("%s: %v", v.JSON(), err)
		}
		return decoded
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	if err := compiler.AddResource("main.json", decode(sample.Of(doc.Root))); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("main.json#/S")
	return func(v sample.Value) error { return schema.Validate(decode(v)) }
}

var fields = []string{
	`{type: integer, minimum: 10, maximum: 1000}`,
	`{type: integer, maximum: -3}`,
	`{type: integer, exclusiveMinimum: 14, multipleOf: 7}`,
	`{type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}`,
	`{type: number, minimum: 0.25, multipleOf: 0.05}`,
	`{type: [integer, "null"], enum: [3, 5, null]}`,
	`{type: boolean}`,
	`{type: string, minLength: 40, maxLength: 41}`,
	`{type: string, maxLength: 3}`,
	`{type: string, pattern: "^[A-Z]{2}-\\d{3,}(x|y)?$"}`,
	`{type: string, pattern: "^([a-f0-9]{24})$", minLength: 24}`,
	`{type: string, pattern: "^[a-z][a-z0-9]*$", minLength: 20, maxLength: 22}`,
	`{type: string, enum: [KIND_UNSPECIFIED, A, B]}`,
	`{type: string, minLength: 5, example: no}`,
	`{type: string, format: uuid}`, `{type: string, format: date-time}`, `{type: string, format: email}`, `{type: string, format: ipv6}`,
	`{type: array, items: {type: integer, minimum: 2}, minItems: 3, maxItems: 4, uniqueItems: true}`,
	`{type: array, items: {type: object, required: [k], properties: {k: {type: string}}}}`,
	`{anyOf: [{type: integer, minimum: 4}, {type: "null"}]}`,
	`{oneOf: [{type: integer, minimum: 4}, {type: string}]}`,
	`{allOf: [{type: integer, minimum: 4}, {maximum: 9, multipleOf: 3}]}`,
	`{type: object, required: [a], properties: {a: {type: integer}, self: {$ref: "#/S"}}}`,
}

func TestAValidatorAgrees(t *testing.T) {
	for _, field := range fields {
		for seed := range uint64(5) {
			schema, doc := load(t, "3.1.0", `{type: object, required: [f], properties: {f: `+field+`}}`)
			validate, maker := judge(t, doc), sample.NewMaker(seed)
			valid := maker.Valid(schema)
			if !valid.Exists() || validate(valid) != nil {
				t.Fatalf("%s: %q is not valid", field, valid.JSON())
			}
			changes := maker.Changes(schema, valid, false, func(string) bool { return false })
			if len(changes) == 0 || validate(changes[0]) != nil || valid.Shows(changes[0]) {
				t.Errorf("%s: %v has no valid change of %s", field, changes, valid.JSON())
			}
			for _, flaw := range sample.Flaws(schema, valid, false) {
				if text := flaw.Text(valid); json.Valid(text) && validate(flaw.Apply(valid)) == nil {
					t.Errorf("%s: %s is valid, although %s", field, text, flaw)
				}
			}
		}
	}
}

func TestValid(t *testing.T) {
	for schema, want := range map[string]string{
		`{type: integer, minimum: 5, exclusiveMinimum: true}`:                                                  `6`,
		`{required: [id, n], properties: {id: {readOnly: true}, n: {type: integer}, m: {type: integer}}}`:      `{"n":1}`,
		`{properties: {id: {readOnly: true}, n: {type: integer}}, example: {id: x, n: 0x10}}`:                  `{"n":16}`,
		`{required: [n], properties: {n: {type: integer, minimum: 3}}, example: {n: 1}}`:                       `{"n":3}`,
		`{enum: [SIZE_UNSPECIFIED, BIG]}`:                                                                      `"BIG"`,
		`{required: [again], properties: {again: {$ref: "#/S"}}}`:                                              ``,
		`{type: integer, minimum: 5, maximum: 4}`:                                                              ``,
		`{type: string, minLength: 999999999}`:                                                                 ``,
		"{oneOf: [{$ref: '#/Cat'}, {type: integer}], discriminator: {propertyName: pet}}\nCat: {type: object}": `{"pet":"Cat"}`,
	} {
		loaded, _ := load(t, "3.0.3", schema)
		if got := cmp.Or(string(loaded.Example(nil).JSON()), string(sample.NewMaker(1).Valid(loaded).JSON())); got != want {
			t.Errorf("%s: got %s, want %s", schema, got, want)
		}
	}
}

func TestChangesKeepWhatIsStored(t *testing.T) {
	schema, _ := load(t, "3.1.0", `{properties: {id: {readOnly: true}, name: {type: string}, size: {type: integer}, hot: {type: boolean}}}`)
	stored := value(t, `{id: d1, name: mine, size: 1, hot: true, other: 3}`)
	for whole, want := range map[bool]string{
		false: `{"size":2} {"hot":false}`,
		true:  `{"hot":true,"name":"mine","size":2} {"hot":false,"name":"mine","size":1}`,
	} {
		var got []string
		for _, change := range sample.NewMaker(1).Changes(schema, stored, whole, func(name string) bool { return name == "name" }) {
			got = append(got, string(change.JSON()))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("whole %v: got %s, want %s", whole, got, want)
		}
	}
}

func TestFlaws(t *testing.T) {
	schema, _ := load(t, "3.1.0", `{type: object, required: [n, d], additionalProperties: false, properties: {
  n: {type: integer, minimum: 1}, d: {default: 1}, either: {oneOf: [{type: integer}, {type: string}]}}}`)
	for isPartial, want := range map[bool][]string{
		false: {`{"d":1}`, `{"d":1,"n":"not-valid"}`, `{"d":1,"n":-1}`, `{"d":1,"n":1`, `"not-valid"`},
		true:  {`{"d":1,"n":"not-valid"}`, `{"d":1,"n":-1}`, `{"d":1,"n":1`, `"not-valid"`},
	} {
		var got []string
		valid := value(t, `{n: 1, d: 1}`)
		for _, flaw := range sample.Flaws(schema, valid, isPartial) {
			got = append(got, string(flaw.Text(valid)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("partial %v: got %s, want %s", isPartial, got, want)
		}
	}
}

func TestUnique(t *testing.T) {
	for _, text := range []string{`{}`, `{type: integer}`, `{type: string, format: uuid}`, `{type: string, pattern: "^[A-Z]+$", example: PROD}`} {
		schema, _ := load(t, "3.1.0", text)
		if a, b := sample.NewMaker(1).Unique(schema), sample.NewMaker(2).Unique(schema); !a.Exists() || a.Text == b.Text {
			t.Errorf("%s: got %q and %q", text, a.Text, b.Text)
		}
	}
	if schema, _ := load(t, "3.1.0", `{enum: [main]}`); sample.NewMaker(1).Unique(schema).Exists() {
		t.Error("a value of an enum was taken for unique")
	}
}

func TestMadeUpBodiesLeaveOtherResourcesAlone(t *testing.T) {
	schema, _ := load(t, "3.1.0", `{required: [sourceId, disk_ids], properties: {
  sourceId: {type: integer}, disk_ids: {type: array, items: {type: integer}}, isDefault: {type: boolean}}}`)
	maker := sample.NewMaker(1)
	valid := maker.Valid(schema)
	if len(valid.Fields["sourceId"].Text) < 9 || len(valid.Fields["disk_ids"].Items[0].Text) < 9 {
		t.Errorf("%s may name resources that exist", valid.JSON())
	}
	if changes := maker.Changes(schema, valid, false, func(string) bool { return false }); len(changes) > 0 {
		t.Errorf("%s may affect other resources", changes[0].JSON())
	}
}
