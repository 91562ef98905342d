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

// loadAll loads .lrolint.yaml from among some texts.
func loadAll(texts map[string]string, now time.Time) (*Config, []*source.Error) {
	return Load(inRepo(".lrolint.yaml"), Environment{Catalog: rules.Catalog, Today: now, Convention: builtIn, Open: func(path string) (*source.File, string, error) {
		names := &source.Names{Path: path, Name: relative(inRepo(""), path)}
		text, ok := texts[names.Name]
		if !ok {
			return nil, "", &source.Error{File: names, Message: "no such file"}
		}
		return &source.File{Names: names, Text: []byte(text)}, filepath.Dir(path), nil
	}})
}

func load(text string) (*Config, []*source.Error) {
	return loadAll(map[string]string{".lrolint.yaml": text}, time.Time{})
}

func mustLoad(t *testing.T, text string, now time.Time) *Config {
	t.Helper()
	config, faults := loadAll(map[string]string{".lrolint.yaml": text}, now)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return config
}

func TestEveryKeyKeepsItsMeaning(t *testing.T) {
	config := mustLoad(t, everyKey(t), time.Time{})
	if !slices.Equal(config.Specs, []string{"api", "partners/*.yaml"}) || config.FailOn != "warning" || config.Baseline != inRepo("ci/accepted.json") {
		t.Errorf("got %+v", config)
	}
	waiver := lint.Waiver{Rule: bodyRule, Method: "post", Path: "/orders/**", Reason: "Clients read the order from the 202."}
	type meaning struct {
		ruleset                  *lint.Ruleset
		rolesExtension, basePath string
		severities               map[string]lint.Severity
		notOperations            []lro.PathGlob
		waivers                  []lint.Waiver
	}
	const requestIDRule = "OPLOC-accepted-must-return-request-id"
	base := meaning{
		rules.Catalog[0], "x-roles", "/shop", map[string]lint.Severity{fieldsRule: lint.Off, "unused-exception": lint.Error},
		[]lro.PathGlob{"/surgery/operations/**"}, []lint.Waiver{waiver},
	}
	partner := base
	partner.ruleset, partner.severities = rules.Catalog[1], map[string]lint.Severity{fieldsRule: lint.Off, "unused-exception": lint.Off}
	bank := partner
	bank.basePath, bank.notOperations = "/bank", []lro.PathGlob{"/surgery/operations/**", "/bank/operations/**"}
	bank.waivers = []lint.Waiver{waiver, {Rule: requestIDRule, Reason: "The gateway adds it."}}

	for name, want := range map[string]meaning{
		"api/orders.yaml": base, "partners-old/a.yaml": base, "partners/deep/post.yaml": partner, "partners/bank.yaml": bank,
	} {
		s := config.For(inRepo(name))
		got := meaning{
			s.Ruleset, s.RolesExtension, s.BasePath, s.Severities,
			s.NotOperations.Candidates("/surgery/bank/operations"), s.Waivers.Candidates(bodyRule+"/orders", requestIDRule),
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, want)
		}
	}
}

func TestAConfigWinsOverTheOneThatItExtends(t *testing.T) {
	config, faults := loadAll(map[string]string{
		".lrolint.yaml": "rules: {unused-exception: error}\nno-exceptions: [" + fieldsRule + "]\nexclude: ['!policy/drafts/ok.yaml']\nextends: policy/base.yaml",
		"policy/base.yaml": "specs: [all]\nfail-on: warning\nbaseline: accepted.json\nexclude: [drafts]\nno-exceptions: [" + bodyRule + "]\n" +
			"ref-map: {'https://example.com/v1/': copy}\n" +
			"overrides: [{specs: [api], rules: {unused-exception: off, invalid-exception: off}}]",
	}, time.Time{})
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	if config.Specs != nil || config.FailOn != "warning" || config.Baseline != inRepo("policy/accepted.json") {
		t.Errorf("got %+v", config)
	}
	settings := config.For(inRepo("policy/api/a.yaml"))
	if want := map[string]lint.Severity{"unused-exception": lint.Error, "invalid-exception": lint.Off}; !reflect.DeepEqual(settings.Severities, want) {
		t.Errorf("the severities are %v", settings.Severities)
	}
	if !slices.Equal(settings.NoExceptions, []string{bodyRule, fieldsRule}) {
		t.Errorf("no-exceptions is %v", settings.NoExceptions)
	}
	if !config.Excludes(inRepo("policy/drafts/a.yaml")) || config.Excludes(inRepo("policy/drafts/ok.yaml")) || config.Excludes(inRepo("drafts/a.yaml")) {
		t.Error("each config's exclude must count from its own folder, and the later one must win")
	}
	for url, want := range map[string]string{"https://example.com/v1/a/b.yaml": inRepo("policy/copy/a/b.yaml"), "https://example.com/v10/b.yaml": ""} {
		if got := config.LocalCopy(url); got != want {
			t.Errorf("the copy of %s is %q", url, got)
		}
	}
}

func TestExtendsNamesWhatItCannotRead(t *testing.T) {
	for want, other := range map[string]string{
		"other.yaml:1: cannot extend .lrolint.yaml: it leads back to this config":                                    "extends: .lrolint.yaml",
		"other.yaml:1: cannot extend none.yaml: no such file":                                                        "extends: none.yaml",
		`other.yaml:1: "extends" must be the path of one config file, such as ../.lrolint.yaml`:                      "extends: [a.yaml]",
		`other.yaml:2: "extends" must be the path of one config file, such as ../.lrolint.yaml`:                      "\nextends: https://example.com/a.yaml",
		`other.yaml:1: unknown key "owner"; an item of "exceptions" takes method, path, reason, rule, schema, until`: "exceptions: [{rule: unused-exception, reason: a, owner: b}]",
		`other.yaml:1: unknown rule "*"; "lrolint rules" lists them`:                                                 "no-exceptions: ['*']",
		`other.yaml:1: unknown key "rule"; did you mean "rules"?`:                                                    "rule: {}",
	} {
		if _, faults := loadAll(map[string]string{".lrolint.yaml": "extends: other.yaml", "other.yaml": other}, time.Time{}); len(faults) != 1 || faults[0].Error() != want {
			t.Errorf("got %v, want %s", faults, want)
		}
	}
}

// FuzzLoad holds that any config either has faults or gives settings.
func FuzzLoad(f *testing.F) {
	every, err := os.ReadFile("testdata/every-key.yaml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(every), "")
	f.Add("extends: other.yaml\nexclude: ['!a/{b,c}']\nref-map: {'urn:x': y}", "exclude: &a ['**']\noverrides: [{specs: *a, no-exceptions: []}]")
	f.Fuzz(func(t *testing.T, text, other string) {
		config, faults := loadAll(map[string]string{".lrolint.yaml": text, "other.yaml": other}, time.Time{})
		for _, fault := range faults {
			if fault.File == nil || fault.Message == "" {
				t.Fatalf("a fault names no file or no cause: %#v", fault)
			}
		}
		if len(faults) > 0 {
			return
		}
		config.Excludes(inRepo("a/b"))
		config.LocalCopy("urn:x/a")
		if config.For(inRepo("a/b")).Ruleset == nil {
			t.Fatal("the settings have no convention")
		}
	})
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
		if got := mustLoad(t, everyKey(t), now).For("").Waivers.Candidates(bodyRule + "/orders")[0].EndedOn; got != want {
			t.Errorf("at %v it ended on %q, want %q", now, got, want)
		}
	}
}

func TestEveryFaultIsNamedWithItsLine(t *testing.T) {
	_, faults := load(`failon: error
rules:
  IPA-132-lro-202-response-must-not-include-body: off
  unused-exception: warn
exclude: ["a/[b"]
exceptions:
  - rule: xgen-` + bodyRule + `
    untill: 2027-01-01
not-operations: ["/a/[b"]
rules: {}
`)
	var got []string
	for _, fault := range faults {
		got = append(got, fault.Error())
	}
	for _, want := range []string{
		`.lrolint.yaml:1: unknown key "failon"; did you mean "fail-on"?`,
		`.lrolint.yaml:3: unknown rule "IPA-132-lro-202-response-must-not-include-body"; did you mean "` + bodyRule + `"?`,
		`.lrolint.yaml:4: "unused-exception" is "warn"; use one of error, warning, off`,
		`.lrolint.yaml:5: "a/[b" is not a valid glob`,
		`.lrolint.yaml:7: unknown rule "xgen-` + bodyRule + `"; lrolint calls it "` + bodyRule + `"`,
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

func builtIn(name, _ string) (*lint.Ruleset, []*source.Error, error) {
	ruleset, err := rules.Catalog.Convention(name)
	return ruleset, nil, err
}
