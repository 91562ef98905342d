package rules_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"lrolint/report"
	"lrolint/rules"
)

var update = flag.Bool("update", false, "rewrite docs/rules from the rules and their examples")

const pageFolder = "../docs/rules"

const indexIntro = `# Rules

A spec or a recording is checked against the rules of one [convention](../conventions.md).
[How lrolint reads IPA-132](../ipa-132.md) defines the words that they use, such as LRO and
Operations path. The severities are defaults, which the config can change.

` + "`lrolint rules` prints this list and `lrolint explain RULE` a rule's page." + ` An example holds only what
its rule reads, so it is not a whole spec.

These pages are generated from the rules and their fixtures by ` + "`go test ./rules -update`.\n"

func TestPagesAreCurrent(t *testing.T) {
	pages := map[string]string{"README.md": indexIntro + report.RuleIndex(rules.Catalog)}
	for _, entry := range rules.Catalog.Entries() {
		pages[entry.ID+".md"] = report.RulePage(entry, os.DirFS(fixtureRoot))
	}
	if *update {
		rewrite(t, pages)
	}
	for name, want := range pages {
		if got, err := os.ReadFile(filepath.Join(pageFolder, name)); err != nil || string(got) != want {
			t.Errorf("docs/rules/%s is missing or stale; run go test ./rules -update", name)
		}
	}
	for _, name := range glob(t, pageFolder, "*.md") {
		if pages[filepath.Base(name)] == "" {
			t.Errorf("docs/rules/%s belongs to no rule; run go test ./rules -update", filepath.Base(name))
		}
	}
}

func rewrite(t *testing.T, pages map[string]string) {
	t.Helper()
	for _, name := range glob(t, pageFolder, "*.md") {
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range pages {
		if err := os.WriteFile(filepath.Join(pageFolder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
