package lsp_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"lrolint/internal/cli"
	"lrolint/internal/spectest"
)

func TestMain(m *testing.M) {
	// Commands listen for signals, and the runtime's listener must not start on a fake clock.
	_, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	stop()
	m.Run()
}

// runCommand runs lrolint in a folder, and returns its standard output.
func runCommand(t rapid.TB, dir string, args ...string) []byte {
	t.Helper()
	before, _ := os.Getwd()
	if err := os.Chdir(dir); err != nil { // rapid has no Chdir
		t.Fatal(err)
	}
	defer os.Chdir(before) //nolint:errcheck // it existed a moment ago
	var stdout bytes.Buffer
	cli.Program{Stdout: &stdout, Stderr: new(bytes.Buffer)}.Run(args)
	return stdout.Bytes()
}

// linted returns what "lrolint lint" says of a saved file, with columns in code points.
func linted(t rapid.TB, dir, name string) (lines []string) {
	var result struct {
		Findings []struct {
			Rule, Message, Help     string
			Line, Column, EndColumn int
		}
		Failures []struct {
			Message string
			Line    int
		}
	}
	if err := json.Unmarshal(runCommand(t, dir, "lint", "-f", "json", name), &result); err != nil {
		t.Fatal(err)
	}
	for _, f := range result.Findings {
		lines = append(lines, fmt.Sprintf("%d:%d-%d %s %s\nhelp: %s", f.Line, f.Column, f.EndColumn, f.Rule, f.Message, f.Help))
	}
	for _, f := range result.Failures {
		lines = append(lines, fmt.Sprintf("%d %s", max(f.Line, 1), f.Message))
	}
	slices.Sort(lines)
	return lines
}

func (e *editor) asLinted(name string) (lines []string) {
	text := e.text(name)
	column := func(at position) int {
		return utf8.RuneCountInString(text[offsetAt(text, position{at.Line, 0}):offsetAt(text, at)]) + 1
	}
	for _, d := range e.shown()[name] {
		if line := d.Range.Start.Line + 1; d.Code == "" {
			lines = append(lines, fmt.Sprintf("%d %s", line, d.Message))
		} else {
			lines = append(lines, fmt.Sprintf("%d:%d-%d %s %s", line, column(d.Range.Start), column(d.Range.End), d.Code, d.Message))
		}
	}
	slices.Sort(lines)
	return lines
}

// openDrawnSpec returns an editor that has a random spec open, and the spec's name.
func openDrawnSpec(t *rapid.T, dir string) (e *editor, name string) {
	style := spectest.Styles().Draw(t, "style")
	name = "api" + style.Extension()
	e = connect(t, dir, map[string]string{name: string(style.Render(spectest.Specs().Draw(t, "spec")))})
	e.initialize(object{"rootUri": e.uri(""), "capabilities": object{}})
	e.open(name)
	return e, name
}

// drawEdit changes a buffer anywhere after the version, which keeps the file a spec.
func drawEdit(t *rapid.T, b *buffer) object {
	from := strings.Index(b.text, "info")
	boundary := func(at int) int {
		for at < len(b.text) && (!utf8.RuneStart(b.text[at]) || b.text[at-1:at+1] == "\r\n") {
			at++
		}
		return min(at, len(b.text))
	}
	start := boundary(from + len("info") + int(rapid.Uint32().Draw(t, "place")*2654435761>>8)%(len(b.text)-from))
	lineStart := max(strings.LastIndexByte(b.text[:start], '\n')+1, from+len("info"))
	switch rapid.IntRange(0, 4).Draw(t, "kind") {
	case 0:
		return b.splice(lineStart, boundary(start+strings.IndexByte(b.text[start:], '\n')+1), "")
	case 1:
		return b.splice(lineStart, lineStart, rapid.SampledFrom([]string{"\n", "\r\n", "\n\n"}).Draw(t, "blank line"))
	case 2:
		b.text = strings.Replace(b.text, "200", "202", 1)
		return object{"text": b.text}
	}
	typed := rapid.SampledFrom([]string{"x", "😀", "é", "", "2", " ", "\n", ":", `"`, "{", "#"}).Draw(t, "typed")
	return b.splice(start, boundary(start+rapid.IntRange(0, 3).Draw(t, "deleted")), typed)
}

func TestAnyEditsEndInWhatLintSaysOfTheFinalText(t *testing.T) {
	dir, withFindings := t.TempDir(), 0
	spectest.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			e, name := openDrawnSpec(t, dir)
			defer e.disconnect()
			open := e.buffers[e.uri(name)]
			for range rapid.IntRange(1, 6).Draw(t, "messages") {
				before, changes := open.text, []object{drawEdit(t, open)}
				if rapid.Bool().Draw(t, "second change") {
					changes = append(changes, drawEdit(t, open))
				}
				e.change(name, changes...)
				time.Sleep(rapid.SampledFrom([]time.Duration{0, 2 * time.Millisecond, time.Second}).Draw(t, "pause"))
				if rapid.IntRange(0, 2).Draw(t, "undo") == 0 {
					e.change(name, open.splice(0, len(open.text), before))
				}
			}
			got := e.asLinted(name)
			e.write(name, open.text)
			if want := linted(t, dir, name); !slices.Equal(got, want) {
				t.Fatalf("the editor shows:\n%s\nlint says:\n%s\nof:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"), open.text)
			}
			if strings.Contains(strings.Join(got, ""), "help:") {
				withFindings++
			}
		})
	})
	if withFindings < 20 {
		t.Errorf("only %d final texts had findings", withFindings)
	}
}

func TestEachFindingThatTheCommandFixesHasAQuickFixThatRemovesIt(t *testing.T) {
	dir, applied := t.TempDir(), 0
	spectest.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			e, name := openDrawnSpec(t, dir)
			defer e.disconnect()
			before := e.shown()[name]
			if len(before) == 0 {
				return
			}
			d := rapid.SampledFrom(before).Draw(t, "finding")
			isSame := func(other diagnostic) bool { return other.Message == d.Message }
			actions := slices.DeleteFunc(e.actions(object{"textDocument": object{"uri": e.uri(name)}, "range": d.Range}, "quickfix"),
				func(a action) bool {
					return !slices.ContainsFunc(a.Diagnostics, isSame) || strings.Contains(a.Title, "exception")
				})
			if len(actions) == 0 {
				runCommand(t, dir, "fix", "--unsafe", "--only", d.Code, name)
				if !strings.Contains(strings.Join(linted(t, dir, name), "\n"), d.Message) {
					t.Fatalf("no quick fix for %q in:\n%s", d.Message, e.text(name))
				}
				return
			}
			e.apply(actions[0])
			applied++
			if after := e.shown()[name]; slices.ContainsFunc(after, func(other diagnostic) bool { return isSame(other) || other.Code == "" }) {
				t.Fatalf("%q leaves %+v in:\n%s", actions[0].Title, after, e.text(name))
			}
		})
	})
	if applied < 20 {
		t.Errorf("only %d fixes were applied", applied)
	}
}

func TestMemoryIsFlatOverAThousandEdits(t *testing.T) {
	var text strings.Builder
	text.WriteString(orders)
	for i := range 100 {
		fmt.Fprintf(&text, "  /things%d:\n    get: {description: %s}\n", i, strings.Repeat("x", 200))
	}
	scenario(t, map[string]string{"api.yaml": text.String()}, func(t *testing.T, e *editor) {
		heapAfter := func(edits int) int64 {
			for i := range edits {
				// Lines are added at every height, and every other text is broken.
				at := fmt.Sprintf("  /things%d:", i/2%100)
				if i%2 == 0 {
					e.replace("api.yaml", at, "\n["+at)
				} else {
					e.replace("api.yaml", "["+at, at)
				}
				e.settle()
			}
			e.expect("api.yaml"+noLocation, "api.yaml"+noEndpoints)
			e.publications = nil
			var stats runtime.MemStats
			runtime.GC()
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return int64(stats.HeapAlloc)
		}
		e.open("api.yaml")
		// One text alone is 23 kB, and its tree five times that.
		if warm, growth := heapAfter(20), heapAfter(1000); growth-warm > 300_000 {
			t.Errorf("the heap grew from %d to %d bytes", warm, growth)
		}
	})
}
