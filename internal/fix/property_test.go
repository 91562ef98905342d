package fix_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/fix"
	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spectest"
	"lrolint/internal/spectest/memory"
	"lrolint/internal/tree"
	"lrolint/rules"
)

// folder is a spec's files, by slash-separated name.
type folder map[string][]byte

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type subject struct {
	files   folder
	main    string
	ruleset *lint.Ruleset
}

func (s subject) load() (*lro.API, *lint.Settings) {
	settings := &lint.Settings{Ruleset: s.ruleset, Catalog: rules.Catalog, RolesExtension: "x-rolesRequirements"}
	doc := must(memory.Load(s.files, s.main))
	return lro.Discover(doc, s.ruleset.Convention, settings.Options), settings
}

func (s subject) check(edited map[string]*source.File) []fix.Spec {
	s.files = maps.Clone(s.files)
	for _, file := range edited {
		s.files[file.Name] = file.Text
	}
	api, settings := s.load()
	settings.KeepChanges = true
	return []fix.Spec{{Names: api.Doc.File().Names, API: api, Result: lint.Run(api, settings)}}
}

func (s subject) fix(options fix.Options) fix.Outcome {
	outcome := fix.Run(s.check(nil), s.check, options)
	for _, rewrite := range outcome.Rewrites {
		s.files[rewrite.After.Name] = rewrite.After.Text
	}
	return outcome
}

func holds(after, before *tree.Node) bool {
	if before.Kind() != after.Kind() || before.Text() != after.Text() {
		return false
	}
	for _, child := range before.Children() {
		if !holds(after.At(child.Name()), child) {
			return false
		}
	}
	return true
}

// onlyAdds reports whether each byte of before is in after, in order. Empty
// brackets give way to what fills them.
func onlyAdds(before, after []byte) bool {
	for _, c := range []byte(strings.NewReplacer(" {}", "", " []", "").Replace(string(before))) {
		_, rest, found := bytes.Cut(after, []byte{c})
		if after = rest; !found {
			return false
		}
	}
	return true
}

func drawSubject(t *rapid.T) (subject, spectest.Style) {
	root, style := spectest.Specs().Draw(t, "spec"), spectest.Styles().Draw(t, "style")
	s := subject{files: folder{}, main: "openapi" + style.Extension(), ruleset: rules.Catalog[rapid.IntRange(0, len(rules.Catalog)-1).Draw(t, "convention")]}
	parts := map[string]spectest.Value{s.main: spectest.Shuffle(t, root)}
	if rapid.Bool().Draw(t, "split") {
		parts = spectest.Split(t, parts[s.main], style.Extension())
	}
	for name, part := range parts {
		s.files[name] = style.Render(part)
	}
	return s, style
}

func checkRewrite(t *rapid.T, rewrite fix.Rewrite, style spectest.Style, isUnsafe bool) {
	before, after := rewrite.Before.Text, rewrite.After.Text
	parsed := must(tree.Parse(rewrite.After))
	switch {
	case !style.YAML && !json.Valid(after):
		t.Fatalf("not JSON:\n%s", after)
	case bytes.Contains(before, []byte("\r\n")) && bytes.Count(after, []byte("\n")) != bytes.Count(after, []byte("\r\n")):
		t.Fatalf("mixed line breaks:\n%q", after)
	case !isUnsafe && !holds(parsed.Root, must(tree.Parse(rewrite.Before)).Root):
		t.Fatalf("data is lost:\n%s\n%s", before, after)
	case !isUnsafe && !onlyAdds(before, after):
		t.Fatalf("text is lost:\n%s\n%s", before, after)
	}
}

func TestFixOnGeneratedSpecs(t *testing.T) {
	rewritten := 0
	spectest.Check(t, func(t *rapid.T) {
		s, style := drawSubject(t)
		options := fix.Options{Unsafe: rapid.Bool().Draw(t, "unsafe")}
		known := map[string]bool{}
		for _, d := range lint.Run(s.load()).Diagnostics {
			known[d.Fingerprint] = true
		}
		for _, rewrite := range s.fix(options).Rewrites {
			checkRewrite(t, rewrite, style, options.Unsafe)
			rewritten++
		}
		api, _ := s.load()
		second := s.fix(options)
		again := second.Specs[0]
		if len(again.Result.Failures)+len(second.Rewrites) > 0 {
			t.Fatalf("a second run is not idle: %v", again.Result.Failures)
		}
		for _, d := range again.Result.Diagnostics {
			isChosen := d.Suppression == nil && (d.Safety == lint.Safe || d.Safety == lint.Unsafe && options.Unsafe)
			switch {
			case !known[d.Fingerprint] && d.Rule != lint.UnusedException:
				t.Fatalf("new finding: %s", d.Message)
			case isChosen && d.NotFixed == "", strings.Contains(d.NotFixed, "did not pass its check"):
				t.Fatalf("left with the reason %q: %s", d.NotFixed, d.Message)
			}
		}
		for _, file := range api.Doc.Trees() {
			for _, ref := range file.Find("$ref") {
				if broken := api.Doc.Follow(ref.Parent()).Unread(); broken != nil {
					t.Fatal(broken)
				}
			}
		}
	})
	if rewritten == 0 {
		t.Error("no generated spec was edited")
	}
}

func TestAnOverlayGivesTheValuesOfTheEditedText(t *testing.T) {
	applied := 0
	spectest.Check(t, func(t *rapid.T) {
		s, _ := drawSubject(t)
		outcome := s.fix(fix.Options{Unsafe: true, AsOverlay: true})
		overlay := must(patch.Overlay("Test", outcome.Actions, rapid.Bool().Draw(t, "JSON")))
		for _, rewrite := range outcome.Rewrites {
			result := &source.File{Names: rewrite.After.Names, Text: must(tree.ApplyOverlay(overlay, rewrite.Before))}
			if rewrite.After.Name != s.main || !tree.Equal(must(tree.Parse(result)).Root, must(tree.Parse(rewrite.After)).Root) {
				t.Fatalf("%s gives:\n%s\nbut the edited %s is:\n%s", overlay, result.Text, rewrite.After.Name, rewrite.After.Text)
			}
			applied++
		}
	})
	if applied == 0 {
		t.Error("no Overlay was applied")
	}
}

func TestEachPlanAloneFixesItsFinding(t *testing.T) {
	tried := 0
	spectest.Check(t, func(t *rapid.T) {
		s, _ := drawSubject(t)
		plans := fix.Run(s.check(nil), s.check, fix.Options{Unsafe: true, KeepPlans: true}).Plans
		if len(plans) == 0 {
			return
		}
		plan, edited := plans[rapid.IntRange(0, len(plans)-1).Draw(t, "plan")], map[string]*source.File{}
		for _, e := range plan.TextEdits() {
			edited[e.File.Path] = must(e.File.Apply(e.Edits))
		}
		// A finding that repeats another's clause takes over its fingerprint, so count messages.
		count := func(result lint.Result) int {
			return len(slices.DeleteFunc(result.Diagnostics, func(d lint.Diagnostic) bool { return d.Message != plan.Finding.Message }))
		}
		if after := s.check(edited)[0].Result; plan.Title == "" || len(after.Failures) > 0 || count(after) >= count(s.check(nil)[0].Result) {
			t.Fatalf("%q leaves %q, and the failures %v", plan.Title, plan.Finding.Message, after.Failures)
		}
		tried++
	})
	if tried == 0 {
		t.Error("no plan was tried")
	}
}
