package convention_test

import (
	"os"
	"slices"
	"testing"

	"lrolint/internal/convention"
	"lrolint/internal/spectest/schematest"
	"lrolint/rules"
)

func TestSchemaAndLoaderAgree(t *testing.T) {
	validate := schematest.Validator(t, convention.Schema)
	example, err := os.ReadFile("../../testdata/examples/cloud-foundry.convention.yaml")
	if err != nil {
		t.Fatal(err)
	}
	valid := []string{least, string(example), withStart("status: ['202'], body-exempt: [DELETE]"), withFields("a: {type: string, enum: [b], omissible: true}")}
	for _, ruleset := range rules.Catalog {
		valid = append(valid, convention.Starter(ruleset), name+"extends: "+ruleset.Name)
	}
	for _, text := range valid {
		if load(t, text); validate(text) != nil {
			t.Errorf("the schema refuses:\n%s\n%v", text, validate(text))
		}
	}
	for _, m := range malformed {
		if validate(m.text) == nil {
			t.Errorf("the schema accepts:\n%s", m.text)
		}
	}
	if got := parse(t, convention.Schema).Get("properties").Get("extends").Get("enum").Texts(); !slices.Equal(got, rules.Catalog.Names()) {
		t.Errorf("the schema lets a file extend %q", got)
	}
}
