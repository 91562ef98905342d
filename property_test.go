package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spectest"
	"lrolint/rules"
)

// memoryFiles is a folder of files by their slash-separated names.
type memoryFiles map[string][]byte

// engine returns an engine whose files are all unsaved, in a folder that does not exist.
func (m memoryFiles) engine(options engine.Options) *engine.Engine {
	dir, _ := filepath.Abs("/lrolint-memory")
	workspace, texts := files.At(dir), map[string][]byte{}
	for name, text := range m {
		texts[workspace.Abs(name)] = text
	}
	e, faults := engine.New(workspace.With(texts), options)
	if len(faults) > 0 {
		panic(faults[0])
	}
	return e
}

// check returns a result for each convention.
func (m memoryFiles) check(name string) []lint.Result {
	var results []lint.Result
	for _, convention := range rules.Catalog.Names() {
		e := m.engine(engine.Options{Convention: convention, LineHashes: true})
		loaded, err := e.Load(e.Files.Names(name))
		if err != nil {
			return []lint.Result{lint.Failed(e.Files.Names(name), err)}
		}
		results = append(results, loaded.Lint())
		loaded.API.Doc.Trees()
	}
	return results
}

// findings describes each finding under both conventions, in sorted order.
func (m memoryFiles) findings(t *rapid.T, name string, describe func(lint.Diagnostic) string) []string {
	var found []string
	for _, result := range m.check(name) {
		if len(result.Failures) > 0 {
			t.Fatalf("%v in:\n%s", result.Failures[0], m[result.Failures[0].File.Name])
		}
		for _, d := range lint.Merge([]lint.Result{result}).Diagnostics {
			found = append(found, fmt.Sprintf("%s %s excepted=%t %s", d.Rule.ID, d.Severity, d.Suppression != nil, describe(d)))
		}
	}
	slices.Sort(found)
	return found
}

func findingsOf(t *rapid.T, document spectest.Value, style spectest.Style, describe func(lint.Diagnostic) string) []string {
	return memoryFiles{"openapi": style.Render(document)}.findings(t, "openapi", describe)
}

func wantSameFindings(t *rapid.T, got, want []string) {
	if !slices.Equal(got, want) {
		t.Fatalf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// bySubject leaves out the names of parameters and the place of a schema.
func bySubject(d lint.Diagnostic) string {
	_, verb := lro.Split(d.Path)
	return fmt.Sprint(d.Clause, " ", d.Method, " ", cmp.Or(lro.ShapeOf(d.Path), "schema"), " ", verb)
}

func TestReformattingKeepsFindingsAndFingerprints(t *testing.T) {
	whole := func(d lint.Diagnostic) string { return d.Fingerprint + " " + d.Pointer + " " + d.Message }
	spectest.Check(t, func(t *rapid.T) {
		document, style := spectest.Specs().Draw(t, "spec"), spectest.Styles().Draw(t, "style")
		wantSameFindings(t, findingsOf(t, document, style, whole), findingsOf(t, document, spectest.Style{}, whole))
	})
}

func TestAFindingMarksTheKeyThatItsPointerNames(t *testing.T) {
	spectest.Check(t, func(t *rapid.T) {
		text := spectest.Styles().Draw(t, "style").Render(spectest.Specs().Draw(t, "spec"))
		lines := strings.Split(string(text), "\n")
		memoryFiles{"openapi": text}.findings(t, "openapi", func(d lint.Diagnostic) string {
			key := strings.ReplaceAll(d.Pointer[strings.LastIndex(d.Pointer, "/")+1:], "~1", "/")
			marked := strings.Trim(string([]rune(lines[d.Line-1])[d.Column-1:d.EndColumn-1]), `"'`)
			if isListItem := len(key) == 1; marked != key && !isListItem {
				t.Fatalf("%d:%d marks %q for %s in:\n%s", d.Line, d.Column, marked, d.Pointer, text)
			}
			return ""
		})
	})
}

func TestShufflingKeysKeepsFindings(t *testing.T) {
	spectest.Check(t, func(t *rapid.T) {
		document, style := spectest.Specs().Draw(t, "spec"), spectest.Styles().Draw(t, "style")
		wantSameFindings(t, findingsOf(t, spectest.Shuffle(t, document), style, bySubject), findingsOf(t, document, style, bySubject))
	})
}

func TestRenamingParametersKeepsFindings(t *testing.T) {
	spectest.Check(t, func(t *rapid.T) {
		document, style := spectest.Specs().Draw(t, "spec"), spectest.Styles().Draw(t, "style")
		wantSameFindings(t, findingsOf(t, spectest.RenameParameters(document), style, bySubject), findingsOf(t, document, style, bySubject))
	})
}

func TestSplittingKeepsFindings(t *testing.T) {
	spectest.Check(t, func(t *rapid.T) {
		document, style := spectest.Specs().Draw(t, "spec"), spectest.Styles().Draw(t, "style")
		split := memoryFiles{}
		for name, part := range spectest.Split(t, document, style.Extension()) {
			split[name] = style.Render(part)
		}
		wantSameFindings(t, split.findings(t, "openapi"+style.Extension(), bySubject), findingsOf(t, document, style, bySubject))
	})
}

// The properties above would hold for a generator that made no faults.
func TestGeneratedSpecsBreakMostRules(t *testing.T) {
	broken := map[*lint.Rule]bool{}
	for seed := range 100 {
		text := spectest.Style{}.Render(spectest.Specs().Example(seed))
		for _, d := range lint.Merge(memoryFiles{"openapi": text}.check("openapi")).Diagnostics {
			broken[d.Rule] = true
		}
	}
	if len(broken) < 25 {
		t.Errorf("the specs break only %d rules", len(broken))
	}
}
