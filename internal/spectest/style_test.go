package spectest

import (
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

func TestEveryStyleHoldsTheSameData(t *testing.T) {
	Check(t, func(t *rapid.T) {
		spec := Specs().Draw(t, "spec")
		parse := func(style Style) *tree.Node {
			doc, err := tree.Parse(&source.File{Names: &source.Names{}, Text: style.Render(spec)})
			if err != nil {
				t.Fatalf("%v in:\n%s", err, style.Render(spec))
			}
			return doc.Root
		}
		if style := Styles().Draw(t, "style"); !tree.Equal(parse(style), parse(Style{})) {
			t.Fatalf("this differs from the minified JSON:\n%s", style.Render(spec))
		}
	})
}
