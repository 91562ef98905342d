package config

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/rules"
)

const (
	bodyRule   = "IPA-132-lro-202-response-must-not-include-content"
	fieldsRule = "IPA-132-operations-should-expose-status-fields"
)

func inRepo(name string) string { return filepath.Join(os.TempDir(), "repo", name) }

func file(text string) *source.File {
	return &source.File{Names: &source.Names{Name: ".lrolint.yaml"}, Text: []byte(text)}
}

func everyKey(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/every-key.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustLoad(t *testing.T, text string, now time.Time) *Config {
	t.Helper()
	config, faults := Load(file(text), inRepo(""), rules.Catalog, now)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return config
}

func TestEveryKeyKeepsItsMeaning(t *testing.T) {
	config := mustLoad(t, everyKey(t), time.Time{})
	if !slices.Equal(config.Specs, []string{"api", "partners/*.yaml"}) || config.FailOn != "warning" || config.Baseline != "ci/accepted.json" {
		t.Errorf("got %+v", config)
	}
	waiver := lint.Waiver{Rule: bodyRule, Method: "post", Path: "/orders/**", Reason: "Clients read the order from the 202."}
	base := lint.Settings{
		Options: lro.Options{RolesExtension: "x-roles", BasePath: "/shop", NotOperations: []lro.PathGlob{"/surgery/operations/**"}},
		Ruleset: rules.Catalog[0], Catalog: rules.Catalog, Waivers: []lint.Waiver{waiver},
		Severities: map[string]lint.Severity{fieldsRule: lint.Off, "unused-exception": lint.Error},
	}
	partner := base
	partner.Ruleset, partner.Severities = rules.Catalog[1], map[string]lint.Severity{fieldsRule: lint.Off, "unused-exception": lint.Off}
	bank := partner
	bank.BasePath, bank.NotOperations = "/bank", []lro.PathGlob{"/surgery/operations/**", "/bank/operations/**"}
	bank.Waivers = []lint.Waiver{waiver, {Rule: "OPLOC-accepted-must-return-request-id", Reason: "The gateway adds it."}}

	for name, want := range map[string]lint.Settings{
		"api/orders.yaml": base, "partners-old/a.yaml": base, "partners/deep/post.yaml": partner, "partners/bank.yaml": bank,
	} {
		if got := config.For(inRepo(name)); !reflect.DeepEqual(*got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, *got, want)
		}
	}
}

func TestExcludes(t *testing.T) {
	config := mustLoad(t, `exclude: [api/vendor/, "**/*.gen.json", 'old\drafts', ./tmp]`, time.Time{})
	for name, want := range map[string]bool{
		"api/vendor": true, "api/vendor/x/a.yaml": true, "a.gen.json": true, "x/y/a.gen.json": true, "old/drafts/a.yaml": true, "tmp/a.yaml": true,
		"api/vendors.yaml": false, "x/api/vendor/a.yaml": false, "a.json": false,
	} {
		if got := config.Excludes(inRepo(name)); got != want {
			t.Errorf("%s: excluded is %v", name, got)
		}
	}
}

func TestAnExceptionHoldsThroughItsLastDay(t *testing.T) {
	lastMinute := time.Date(2027, 6, 30, 23, 59, 0, 0, time.UTC)
	for now, want := range map[time.Time]string{lastMinute: "", lastMinute.Add(time.Minute): "2027-06-30"} {
		if got := mustLoad(t, everyKey(t), now).For("").Waivers[0].EndedOn; got != want {
			t.Errorf("at %v it ended on %q, want %q", now, got, want)
		}
	}
}

func TestEveryFaultIsNamedWithItsLine(t *testing.T) {
	_, faults := Load(file(`failon: error
rules:
  IPA-132-lro-202-response-must-not-include-body: off
  unused-exception: warn
exclude: ["a/[b"]
exceptions:
  - rule: xgen-`+bodyRule+`
    untill: 2027-01-01
not-operations: ["/a/[b"]
rules: {}
`), inRepo(""), rules.Catalog, time.Time{})
	var got []string
	for _, fault := range faults {
		got = append(got, fault.Error())
	}
	for _, want := range []string{
		`.lrolint.yaml:1: unknown key "failon"; did you mean "fail-on"?`,
		`.lrolint.yaml:3: unknown rule "IPA-132-lro-202-response-must-not-include-body"; did you mean "` + bodyRule + `"?`,
		`.lrolint.yaml:4: "unused-exception" is "warn"; use one of error, warning, off`,
		`.lrolint.yaml:5: "a/[b" is not a valid glob`,
		`.lrolint.yaml:7: unknown rule "xgen-` + bodyRule + `"; did you mean "` + bodyRule + `"?`,
		`.lrolint.yaml:7: an item of "exceptions" has no "reason"`,
		`.lrolint.yaml:8: unknown key "untill"; did you mean "until"?`,
		`.lrolint.yaml:9: an item of "not-operations" must be a glob over API paths that starts with "/" or "**"`,
	} {
		if !slices.Contains(got, want) {
			t.Errorf("no fault %s\nin %q", want, got)
		}
	}
	if !slices.ContainsFunc(faults, func(fault *source.Error) bool { return fault.Line == 10 }) {
		t.Errorf("the repeated key is not among %q", got)
	}
}
