package baseline

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/rules"
)

const (
	bodyRule   = "IPA-132-lro-202-response-must-not-include-content"
	expiryRule = "IPA-132-operations-must-expire-after-a-finite-retention-period"
)

func names(name string) *source.Names {
	return &source.Names{Path: filepath.Join(os.TempDir(), "repo", name), Name: name}
}

func load(text string) (*Baseline, error) {
	return Load(&source.File{Names: names(FileName), Text: []byte(text)})
}

// version1 opens a file as users have it in their repositories. It must keep opening.
func version1(t *testing.T) (*Baseline, string) {
	t.Helper()
	text, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	baseline, err := load(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return baseline, string(text)
}

func body(method, path string) lint.Diagnostic {
	return lint.Diagnostic{Rule: &lint.Rule{ID: bodyRule}, Method: method, Path: path, Clause: "body"}
}

func expiry(file, clause string) lint.Diagnostic {
	return lint.Diagnostic{
		Rule: &lint.Rule{ID: expiryRule}, File: names(file),
		Schema: "OperationResponse", Clause: clause,
	}
}

func resultOf(spec string, diagnostics ...lint.Diagnostic) *lint.Result {
	return &lint.Result{Inputs: []*source.Names{names(spec)}, Diagnostics: diagnostics, Settings: &lint.Settings{Ruleset: rules.Catalog[0]}}
}

func one(result *lint.Result) []*lint.Result { return []*lint.Result{result} }

func TestVersion1KeepsEveryEntry(t *testing.T) {
	if baseline, text := version1(t); string(baseline.Bytes()) != strings.Replace(text, `"version": 1`, `"version": 2`, 1) {
		t.Errorf("got\n%s", baseline.Bytes())
	}
}

func TestOnlyTheSameFindingIsAccepted(t *testing.T) {
	for _, test := range []struct {
		name, spec string
		finding    lint.Diagnostic
		accepted   bool
	}{
		{"the same", "api/orders.yaml", body("POST", "/orders"), true},
		{"another method", "api/orders.yaml", body("PUT", "/orders"), false},
		{"another path", "api/orders.yaml", body("POST", "/carts"), false},
		{"another spec", "api/carts.yaml", body("POST", "/orders"), false},
		{"a schema", "api/orders.yaml", expiry("api/shared.yaml", "missing:expiresAt"), true},
		{"that schema, from another spec", "api/carts.yaml", expiry("api/shared.yaml", "missing:expiresAt"), true},
		{"another clause", "api/orders.yaml", expiry("api/shared.yaml", "type:expiresAt"), false},
		{"a namesake in another file", "api/orders.yaml", expiry("api/orders.yaml", "missing:expiresAt"), false},
	} {
		baseline, _ := version1(t)
		result := resultOf(test.spec, test.finding)
		baseline.Apply(one(result))
		if got := result.Diagnostics[0].Suppression != nil; got != test.accepted {
			t.Errorf("%s: accepted is %v", test.name, got)
		}
	}
}

func TestPruneDropsOnlyWhatTheRunShowsFixed(t *testing.T) {
	baseline, _ := version1(t)
	result := resultOf("api/orders.yaml", body("POST", "/orders"), body("POST", "/new"))
	result.Settings.Severities = map[string]lint.Severity{expiryRule: lint.Off}
	fixed := baseline.Apply(one(result))
	text := string(baseline.Bytes())
	if fixed != 1 || baseline.Size() != 3 || strings.Contains(text, "/r&d") || strings.Contains(text, "/new") {
		t.Errorf("dropped %d, leaving\n%s", fixed, text)
	}
}

func TestAWorseFaultIsNewAndABetterOneIsNot(t *testing.T) {
	with := func(details string) *lint.Result {
		finding := body("POST", "/orders")
		finding.Details = strings.Fields(details)
		return resultOf("api/orders.yaml", finding)
	}
	// Each step is checked against the file as the steps before it have tightened it.
	baseline, _ := version1(t)
	for i, step := range []struct {
		details  string
		accepted bool
	}{
		{"", true}, {"a b", true}, // version 1 accepts anything
		{"a b c", false}, {"a c", false}, {"", false}, {"b a", true}, {"a", true}, {"a b", false},
	} {
		result := with(step.details)
		if dropped := baseline.Apply(one(result)); (result.Diagnostics[0].Suppression != nil) != step.accepted || i > 0 && dropped > 0 {
			t.Fatalf("%q: got %+v, and %d dropped", step.details, result.Diagnostics[0], dropped)
		}
		var err error
		if baseline, err = load(string(baseline.Bytes())); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAcceptLeavesExceptedFindingsOut(t *testing.T) {
	excepted := body("POST", "/orders")
	excepted.Suppression = &lint.Suppression{Kind: lint.ByConfig}
	baseline := New(names(FileName))
	baseline.Accept(one(resultOf("a.yaml", excepted)))
	reopened, err := load(string(baseline.Bytes()))
	if err != nil || reopened.Size() != 0 {
		t.Errorf("got %v from\n%s", err, baseline.Bytes())
	}
}

func TestLoadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 3, "specs": []}`:                                   "upgrade lrolint",
		`{"specs": {}}`:                                                 "not a baseline",
		`{"version": 1, "findings": []}`:                                "not a baseline",
		`{"version": 1, "specs": {}, "notes": ""}`:                      "not a baseline",
		"openapi: 3.1.0":                                                "not a baseline",
		`{"version": 1, "specs": {"a": {}}}`:                            "must be a list",
		`{"version": 1, "specs": {"a": [{"rule": "r"}]}}`:               `must have a "rule" and a "clause"`,
		"{\"version\": 1, \"specs\": {\"a\": [\n{\"why\": \"\"}]}}":     `:2: an entry cannot have the key "why"`,
		"{\"version\": 1, \"specs\": {\"a\": [],\n\"a\": []}}":          ":2: ",
		"{\"version\": 1,\n<<<<<<< ours\n\"specs\": {}\n=======\n\"a\"": ":2: syntax error: a merge conflict",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
