package tree_test

import (
	"testing"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

func TestFromJSONAgreesWithParse(t *testing.T) {
	const text = `{"a": [1, -2.5, 1e3, "1", true, null, {}, []], "\u00e9\n": {"<<": {"b": "\ud83d\ude9a"}}}`
	doc, err := tree.Parse(&source.File{Names: &source.Names{}, Text: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	value := tree.FromJSON([]byte(text))
	if !tree.Equal(value, doc.Root) {
		t.Error("the values differ")
	}
	for i, item := range value.Get("a").Items() {
		if want := doc.Root.Get("a").Items()[i].Kind(); item.Kind() != want {
			t.Errorf("item %d is %s, want %s", i, item.Kind(), want)
		}
	}
}

func TestFromJSONRefusesWhatIsNotJSON(t *testing.T) {
	for _, text := range []string{"", "<p>", "{", `{"a"}`, `{"a": 1]`, "[1,]", "{} {}", "a: 1"} {
		if tree.FromJSON([]byte(text)).Exists() {
			t.Errorf("%q exists", text)
		}
	}
}
