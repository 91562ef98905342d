package rules_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/report"
	"lrolint/rules"
)

// fixtureRoot has a README that describes the files beneath it.
const fixtureRoot = "../testdata/rules"

// suites returns each rule under each convention that lists it.
func suites() []lint.Entry {
	var entries []lint.Entry
	for _, ruleset := range rules.Catalog {
		// The conventions that are files share their rules and one folder.
		if !slices.ContainsFunc(entries, func(entry lint.Entry) bool { return entry.Ruleset.Folder == ruleset.Folder }) {
			entries = append(entries, lint.Catalog{ruleset}.Entries()...)
		}
	}
	return entries
}

func glob(t *testing.T, parts ...string) []string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(parts...))
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestFixtures(t *testing.T) {
	for _, entry := range suites() {
		for _, name := range glob(t, fixtureRoot, entry.Fixtures(), "*.yaml") {
			t.Run(entry.Fixtures()+"/"+filepath.Base(name), func(t *testing.T) {
				file := readFixture(t, name)
				file.compare(t, file.run(t, entry))
			})
		}
	}
}

// A file in any other place would never run.
func TestEveryFixtureBelongsToARule(t *testing.T) {
	for _, name := range glob(t, fixtureRoot, "*", "*", "*") {
		inFolder := func(entry lint.Entry) bool { return filepath.Dir(name) == filepath.Join(fixtureRoot, entry.Fixtures()) }
		if !slices.ContainsFunc(suites(), inFolder) || filepath.Ext(name) != ".yaml" && filepath.Base(name) != "parts" {
			t.Errorf("%s is not a .yaml file in the folder of a rule", name)
		}
	}
}

func TestEveryRuleHasItsExamples(t *testing.T) {
	for _, entry := range rules.Catalog.Entries() {
		t.Run(entry.Fixtures(), func(t *testing.T) {
			extension := ".yaml"
			if !entry.ChecksSpecs() {
				extension = harExtension
			}
			bad := readFixture(t, filepath.Join(fixtureRoot, entry.Fixtures(), "bad"+extension))
			good := readFixture(t, filepath.Join(fixtureRoot, entry.Fixtures(), "good"+extension))
			if !bad.wants(string(entry.Severity)) {
				t.Errorf("%s wants no %s", bad.name, entry.Severity)
			}
			if len(good.expectations) > 0 {
				t.Errorf("%s wants findings", good.name)
			}
			explanation := report.Explanation(entry, os.DirFS(fixtureRoot))
			for _, want := range bad.expectations {
				if text := want.pattern.String(); regexp.QuoteMeta(text) != text || !strings.Contains(explanation, "# <- "+text+"\n") {
					t.Errorf("%s:%d: explain shows %q to users, so it must be plain words, alone on its line", bad.name, want.line, text)
				}
			}
		})
	}
}

// run checks the fixture, and returns what was said about one rule.
func (f fixture) run(t *testing.T, entry lint.Entry) []outcome {
	t.Helper()
	config := filepath.Join(t.TempDir(), ".lrolint.yaml")
	if err := os.WriteFile(config, []byte(f.config), 0o600); err != nil {
		t.Fatal(err)
	}
	path, err := filepath.Abs(f.name)
	if err != nil {
		t.Fatal(err)
	}
	convention := entry.Ruleset.Name
	if entry.Ruleset.FromFacts {
		convention = cmp.Or(f.convention, "jobs.yaml")
	}
	if strings.HasSuffix(convention, ".yaml") {
		convention = "../" + convention
	}
	checker, faults := engine.New(files.At(filepath.Dir(path)), engine.Options{ConfigFile: config, Convention: convention, RefRoot: filepath.Dir(path)})
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	if strings.HasSuffix(f.name, harExtension) {
		return f.outcomes(entry, lint.Merge(checker.Traffic(t.Context(), []string{asHAR(t, path)}, nil)))
	}
	return f.outcomes(entry, lint.Merge(checker.EachSpec(t.Context(), []string{path}, (*engine.Spec).Lint)))
}

func (f fixture) outcomes(entry lint.Entry, result lint.Result) []outcome {
	var outcomes []outcome
	for _, d := range result.Diagnostics {
		found := outcome{Kind: string(d.Severity), Rule: d.Rule.ID, Clause: d.Clause, File: d.File.Name, Line: d.Line, Message: d.Message, Help: d.Help}
		if d.Suppression != nil {
			found.Kind = excepted
		}
		if found.Rule == entry.ID || f.allRules {
			outcomes = append(outcomes, found)
		}
	}
	for reason := range result.Unchecked {
		outcomes = append(outcomes, outcome{Kind: unchecked, Message: reason})
	}
	for _, fault := range result.Failures {
		outcomes = append(outcomes, outcome{Kind: failure, File: fault.File.Name, Line: fault.Line, Message: fault.Message})
	}
	return outcomes
}
