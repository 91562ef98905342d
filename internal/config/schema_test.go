package config

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"lrolint/internal/lint"
	"lrolint/internal/spectest/schematest"
	"lrolint/internal/strict"
	"lrolint/internal/tree"
	"lrolint/rules"
)

func parse(t *testing.T, text string) *tree.Node {
	t.Helper()
	doc, err := tree.Parse(file(text))
	if err != nil {
		t.Fatal(err)
	}
	return doc.Root
}

func TestSchemaAndLoaderAgreeOnSamples(t *testing.T) {
	validate := schematest.Validator(t, Schema)
	exception := func(more string) string { return "exceptions: [{rule: unused-exception, reason: Why., " + more + "}]" }
	samples := map[bool][]string{
		true: {
			everyKey(t), "", "# nothing yet", "{}", "specs:\nexclude:\nrules:\nexceptions:\noverrides:\nnot-operations:",
			"specs: [/srv/openapi.yaml]", "fail-on: never", "rules: {invalid-exception: 'off'}", "base-path: /",
			exception("method: PURGE"), exception("path: '**/jobs'"), exception("until: '2028-02-29'"), "overrides: [{specs: [a]}]",
			"test:", "test: {params: {a: 1}, operations: {a: , 'PUT /b': {body: text, fails: [1]}, c: {skip: Why.}}}", "overrides: [{specs: [a], test: {}}]",
			exception("schema: Job"), "no-exceptions: [unused-exception]", "ref-map: {'https://example.com/': vendor}", "exclude: [a, '!a/b']",
		},
		false: {
			"[]", "text", "rule: {}", "convention: arm", "convention:", "fail-on: warn", "fail-on: false",
			"specs: a.yaml", "specs: [1]", "specs: [' ']", "specs: [[a]]", "exclude: [/vendor]", `exclude: ['\vendor']`, "exclude: ['']",
			"baseline: true", "baseline:", "roles-extension: roles", "base-path: api", "base-path: [/api]", "not-operations: [operations]",
			"rules: [unused-exception]", "rules: {nothing: off}", "rules: {unused-exception: false}", "rules: {unused-exception: }",
			"exceptions: {rule: unused-exception}", "exceptions: [~]", "exceptions: [{rule: unused-exception}]", "exceptions: [{reason: Why.}]",
			"exceptions: [{rule: unused-exception, reason: ' '}]", "exceptions: [{rule: unused-exception, reason: true}]",
			exception("method: GET POST"), exception("method: [GET]"), exception("method: true"), exception("path: orders"),
			exception("until: 2027-02-30"), exception("until: 31.12.2027"), exception("until: 2027"), exception("file: a.yaml"),
			exception("schema: Job, path: /a"), "no-exceptions: [none]", "ref-map: {example.com: vendor}", "ref-map: {'https://example.com': }", "extends: [a]",
			"test: {params: {a: ''}}", "test: {params: {a: [b]}}", "test: {operations: {a: {skip: true}}}", "test: {operations: {a: {body: }}}", "test: {url: x}",
			"overrides: [{}]", "overrides: [{specs: }]", "overrides: [{specs: []}]", "overrides: [{specs: [/a]}]", "overrides: [{specs: [a], fail-on: never}]",
		},
	}
	for valid, texts := range samples {
		for _, text := range texts {
			if _, faults := load(text); (len(faults) == 0) != valid {
				t.Errorf("the loader is wrong about %q: %v", text, faults)
			}
			if err := validate(text); (err == nil) != valid {
				t.Errorf("the schema is wrong about %q: %v", text, err)
			}
		}
	}
}

func TestSchemaHasTheLoadersKeysAndValues(t *testing.T) {
	root, l := parse(t, Schema), &loader{}
	definitions := root.Get("definitions")
	for object, fields := range map[*tree.Node]strict.Keys{
		root:                              l.configFields(&Config{}),
		definitions.Get("override"):       l.overrideFields(&Config{overrides: []scope{{}}}, 0),
		definitions.Get("exception"):      l.waiverFields(&lint.Waiver{}),
		definitions.Get("test"):           l.testFields(&lint.TestSettings{}),
		definitions.Get("test-operation"): l.testOperationFields(&lint.TestOperation{}),
	} {
		var names []string
		for _, property := range object.Get("properties").Entries() {
			names = append(names, property.Name())
			shared := definitions.Get(strings.TrimPrefix(property.Get("$ref").Text(), "#/definitions/"))
			if !property.Has("description") && !shared.Has("description") {
				t.Errorf("%q has no description", property.Name())
			}
		}
		if want := slices.Sorted(maps.Keys(fields)); !slices.Equal(slices.Sorted(slices.Values(names)), want) {
			t.Errorf("lrolint.schema.json:%d has the keys %q, and the loader %q", object.Line(), names, want)
		}
	}
	for choice, want := range map[*tree.Node][]string{
		definitions.Get("rule"):                               rules.Catalog.IDs(),
		definitions.Get("convention").Get("anyOf").Items()[0]: rules.Catalog.Names(),
		root.Get("properties").Get("fail-on"):                 lint.Thresholds,
	} {
		if got := choice.Get("enum").Texts(); !slices.Equal(got, want) {
			t.Errorf("in lrolint.schema.json, the enum of %q must be:\n%s", choice.Name(), strings.Join(want, "\n"))
		}
	}
}
