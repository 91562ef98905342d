package tree

import (
	"bytes"
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/spectest"
)

func wantSameJSONTree(t rapid.TB, text []byte, size int) {
	t.Helper()
	joined := parseJSONInPieces(text, size)
	if joined == nil {
		t.Fatalf("pieces of %d bytes give nothing for:\n%s", size, text)
	} else if got, want := outline(joined), outline(parseJSON(text)); got != want {
		t.Fatalf("pieces of %d bytes give:\n%s\nwant:\n%s\nfor:\n%s", size, got, want, text)
	}
}

func TestPiecesOfJSONJoinIntoTheSameTree(t *testing.T) {
	checked := 0
	spectest.Check(t, func(t *rapid.T) {
		if text := spectest.Styles().Draw(t, "style").Render(spectest.Specs().Draw(t, "spec")); json.Valid(text) {
			wantSameJSONTree(t, text, rapid.IntRange(1, 2000).Draw(t, "size"))
			checked++
		}
	})
	if checked < 10 {
		t.Errorf("only %d specs were JSON", checked)
	}
}

func TestJSONCanBeCutAtEveryKey(t *testing.T) {
	text := []byte("\n {\"\":{\"\":{}, \"注\\/\":{\"a\":[{\"b\":1}] ,\r\n\"a\":\"\\ud83d\\ude9a\u2028\\\"\"}},\"c\":{},\n\t\"d\":{\"e\":{\"f\":{\"g\":null}}}}\n")
	for size := 1; size <= len(text); size++ {
		wantSameJSONTree(t, text, size)
	}
	for _, broken := range [][]byte{text[:len(text)-2], append(bytes.Clone(text), "{}"...), bytes.Replace(text, []byte("null"), []byte("nul"), 1)} {
		if parseJSONInPieces(broken, 1) != nil {
			t.Errorf("the pieces hide the fault in %s", broken)
		}
	}
}
