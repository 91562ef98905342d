package patch_test

import (
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/fix/patch"
	"lrolint/internal/source"
	"lrolint/internal/spectest"
)

func drawEdits(t *rapid.T, file *source.File) (edits []source.Edit) {
	for done := 0; rapid.IntRange(0, 3).Draw(t, "more") > 0; {
		start := rapid.IntRange(done, len(file.Text)).Draw(t, "start")
		done = rapid.IntRange(start, min(start+3, len(file.Text))).Draw(t, "end")
		edits = append(edits, source.Edit{Start: start, End: done, Text: rapid.StringMatching(`[A-Z]{0,3}`).Draw(t, "text")})
	}
	return edits
}

func TestComposedEditsDoWhatBothDo(t *testing.T) {
	spectest.Check(t, func(t *rapid.T) {
		apply := func(file *source.File, edits []source.Edit) *source.File {
			edited, err := file.Apply(edits)
			if err != nil {
				t.Fatal(err)
			}
			return edited
		}
		original := &source.File{Names: &source.Names{}, Text: []byte("abcdefghijklmnop")}
		first := drawEdits(t, original)
		second := drawEdits(t, apply(original, first))
		want := apply(apply(original, first), second).Text
		if got := apply(original, patch.Compose(first, second, want)).Text; string(got) != string(want) {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}
