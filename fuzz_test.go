package main

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"lrolint/internal/engine"
	"lrolint/internal/fix"
	"lrolint/internal/lint"
	"lrolint/internal/spec"
	"lrolint/internal/spectest"
	"lrolint/report"
	"lrolint/rules"
)

// FuzzSpec runs a spec, and a file called "part" that it may refer to, through
// loading, each convention, fix and every report.
func FuzzSpec(f *testing.F) {
	fixtures, err := filepath.Glob("testdata/rules/*/*/bad.yaml")
	if err != nil {
		f.Fatal(err)
	}
	for _, name := range fixtures {
		text, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text, []byte{})
	}
	for seed := range 4 {
		f.Add(spectest.Styles().Example(seed).Render(spectest.Specs().Example(seed)), []byte{})
	}
	f.Add([]byte("%YAML 1.2\n---\nopenapi: 3.1\nx: &x {post: &p {responses: {202: {$ref: 'part#/r'}}}}\npaths:\n  /a: {<<: *x, put: *p}\n  /b: {$ref: part}\n...\n"),
		[]byte("r: !t {content: {a/b: {example: 1}}}\r\nget: |\r\n  \ttext\r\n"))
	f.Add([]byte(`{"swagger":"2.0","paths":{"\/a\ud83d\ude9a/operations/{id}":{"get":{"responses":{"200":{"schema":{"$ref":"part#s"}}}}}}}`),
		[]byte(`{"$anchor":"s","allOf":[{"$ref":"#"}],"oneOf":[{"properties":{"status":{"const":"A"}}},{"properties":{"operationId":{},"status":{"$ref":"#"}}}]}`))

	f.Fuzz(func(t *testing.T, text, part []byte) {
		if _, err := spec.Sniff(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(text)), nil }); err != nil {
			t.Fatal(err)
		}
		results := memoryFiles{"openapi": text, "part": part}.check("openapi")
		merged := lint.Merge(results)
		checkFix(t, memoryFiles{"openapi": text, "part": part})
		checkDiagnostics(t, merged.Diagnostics)
		for _, name := range report.FormatNames() {
			format, _ := report.FormatNamed(name)
			var out bytes.Buffer
			if err := format.Write(&out, &report.Report{Result: merged, Examples: os.DirFS("testdata/rules")}); err != nil {
				t.Fatal(err)
			}
			checkOutput(t, name, out.Bytes())
		}
		for _, name := range []string{report.Text, report.JSON} {
			var out bytes.Buffer
			if err := report.Inventory(&out, name, results); err != nil {
				t.Fatal(err)
			}
			checkOutput(t, name, out.Bytes())
		}
	})
}

// checkFix wants no panic from fix, a diff that is plain text, and edits that give the edited text.
func checkFix(t *testing.T, folder memoryFiles) {
	for _, convention := range rules.Catalog.Names() {
		outcome, results, err := folder.engine(engine.Options{Convention: convention}).Fix(t.Context(), []string{"openapi"}, fix.Options{Unsafe: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, failure := range lint.Merge(results).Failures {
			if strings.Contains(failure.Message, "lrolint has a bug") {
				t.Fatal(failure)
			}
		}
		for _, rewrite := range outcome.Rewrites {
			if edited, err := rewrite.Before.Apply(rewrite.Edits); err != nil || !bytes.Equal(edited.Text, rewrite.After.Text) {
				t.Fatalf("the edits do not give the edited text: %v", err)
			}
		}
		var diff bytes.Buffer
		if _, err := (&report.Fixes{Outcome: outcome}).WriteDiff(&diff); err != nil {
			t.Fatal(err)
		}
		checkOutput(t, "the diff", diff.Bytes())
	}
}

func checkDiagnostics(t *testing.T, diagnostics []lint.Diagnostic) {
	taken := map[string]bool{}
	for _, d := range diagnostics {
		if d.Line < 1 || d.Column < 1 || d.EndColumn <= d.Column || taken[d.Fingerprint] {
			t.Fatalf("no place or no fingerprint of its own: %+v", d)
		}
		taken[d.Fingerprint] = true
	}
}

func checkOutput(t *testing.T, format string, out []byte) {
	switch {
	case !utf8.Valid(out), bytes.ContainsRune(out, '\x1b'):
		t.Fatalf("%s is not plain text: %q", format, out)
	case slices.Contains([]string{report.JSON, report.SARIF, "gitlab"}, format) && !json.Valid(out):
		t.Fatalf("%s is not JSON: %s", format, out)
	case format == "junit" && xml.Unmarshal(out, &struct{}{}) != nil:
		t.Fatalf("junit is not XML: %s", out)
	}
}
