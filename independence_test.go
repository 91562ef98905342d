package main

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/engine"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/spectest"
	"lrolint/internal/spectest/memory"
	"lrolint/internal/tree"
	"lrolint/rules"
)

// sharedKey is an exception key that covers several rules.
const sharedKey = "xgen-IPA-132-operation-response-must-define-required-fields"

// splitSpecWithExceptions draws a spec in several files, and returns the name of the main one.
func splitSpecWithExceptions(t *rapid.T) (memoryFiles, string) {
	keys := []string{"IPA-132-misspelt", sharedKey, rapid.SampledFrom(rules.Catalog[0].Rules).Draw(t, "excepted rule").ID}
	document := spectest.AddExceptions(t, spectest.Specs().Draw(t, "spec"), keys)
	style, split := spectest.Style{}, memoryFiles{}
	for name, part := range spectest.Split(t, document, style.Extension()) {
		split[name] = style.Render(part)
	}
	return split, "openapi" + style.Extension()
}

func describe(d lint.Diagnostic) string {
	return strings.Join([]string{d.Rule.ID, d.Fingerprint, d.File.Name, d.Pointer, d.Message}, " ")
}

func describeAll(result lint.Result, keep func(lint.Diagnostic) bool) (found []string) {
	for _, d := range result.Diagnostics {
		if keep(d) {
			found = append(found, describe(d))
		}
	}
	return found
}

func TestTurningARuleOffChangesNoOtherRulesFindings(t *testing.T) {
	spectest.Check(t, func(t *rapid.T) {
		split, name := splitSpecWithExceptions(t)
		lintWithout := func(off *lint.Rule) lint.Result {
			e := split.engine(engine.Options{})
			loaded, err := e.Load(e.Files.Names(name))
			if err != nil {
				t.Fatal(err)
			}
			loaded.Settings.Severities = map[string]lint.Severity{off.ID: lint.Off}
			return loaded.Lint()
		}
		all := lintWithout(&lint.Rule{})
		for _, off := range rapid.Permutation(rules.Catalog[0].Rules).Draw(t, "rules")[:6] {
			// An exception that covers a rule that is off is no longer called unused, so
			// those findings may go. None may come.
			remaining := describeAll(lintWithout(off), func(lint.Diagnostic) bool { return true })
			wantSameFindings(t, remaining, describeAll(all, func(d lint.Diagnostic) bool {
				return d.Rule != off && (d.Rule != lint.UnusedException || slices.Contains(remaining, describe(d)))
			}))
		}
	})
}

// The race detector gives this test most of its force.
func TestSpecsCanShareParsedFiles(t *testing.T) {
	spectest.Check(t, func(t *rapid.T) {
		split, name := splitSpecWithExceptions(t)
		e, parsed := split.engine(engine.Options{LineHashes: true}), map[string]*tree.Document{}
		for name := range split {
			var err error
			if parsed["/"+name], err = memory.Folder[[]byte](split).Open("/" + name); err != nil {
				t.Fatal(err)
			}
		}
		var (
			group sync.WaitGroup
			found [3][]string
		)
		for i := range found {
			group.Go(func() {
				if doc, err := spec.New(parsed["/"+name], func(path string) (*tree.Document, error) { return parsed[filepath.ToSlash(path)], nil }); err == nil {
					settings := e.SettingsFor(name)
					result := lint.Run(lro.Discover(doc, settings.Ruleset.Convention, settings.Options), settings)
					found[i] = append(describeAll(result, func(lint.Diagnostic) bool { return true }), "loaded")
				}
			})
		}
		group.Wait()
		wantSameFindings(t, found[1], found[0])
		wantSameFindings(t, found[2], found[0])
		if len(found[0]) == 0 {
			t.Fatal("the spec did not load")
		}
	})
}
