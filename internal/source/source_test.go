package source_test

import (
	"strings"
	"testing"

	"lrolint/internal/source"
)

func fileOf(t *testing.T, raw string) *source.File {
	t.Helper()
	file, err := source.New(&source.Names{Name: "a"}, []byte(raw))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestNewRefusesWhatIsNotText(t *testing.T) {
	for raw, want := range map[string]string{
		"a: 1\nb: caf\xe9\n":   "a:2: byte 0xE9 is not UTF-8",
		"a\x00:\x00 \x001\x00": "a:1: the file holds a zero byte",
	} {
		if _, err := source.New(&source.Names{Name: "a"}, []byte(raw)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", raw, err, want)
		}
	}
}

// The values are the test vectors of GitHub's upload-sarif action.
func TestLineHashes(t *testing.T) {
	four := map[int]string{1: "271789c17abda88f:1", 2: "54703d4cd895b18:1", 3: "180aee12dab6264:1", 4: "a23a3dc5e078b07b:1"}
	for text, want := range map[string]map[int]string{
		"":                         {1: "c129715d7a2bc9a3:1"},
		" a\nb\n  \t\tc\n d":       four,
		" a\r\nb\r\n  \t\tc\r\n d": four,
		"a\rb\rc\rd":               four,
	} {
		for line := 1; line <= 4; line++ {
			if got := fileOf(t, text).LineHash(line); got != want[line] {
				t.Errorf("%q, line %d: got %q, want %q", text, line, got, want[line])
			}
		}
	}
}

func TestLineHashesCountRepeatsAndUTF16Units(t *testing.T) {
	// Fifty emoji fill the window, so the first three lines differ only beyond it.
	full := strings.Repeat("🚚", 50)
	got := fileOf(t, full+"a\n"+full+"b\n"+full+"c\n"+full[4:]+"d\n").LineHash
	hash, isFirst := strings.CutSuffix(got(1), ":1")
	if !isFirst || got(3) != hash+":3" || strings.HasPrefix(got(4), hash) {
		t.Errorf("got %s, %s and %s", got(1), got(3), got(4))
	}
}

func TestSpan(t *testing.T) {
	for _, c := range []struct {
		text         string
		line, column int
		want         string
	}{
		{"a\nb KEY c\n", 2, 3, "b [KEY] c"},
		{"a\r\nb KEY\r\n", 2, 3, "b [KEY]"},
		{"a\rb\r\nc\nKEY", 4, 1, "[KEY]"},
		{"é🚚\u2028 KEY", 1, 5, "é🚚\u2028 [KEY]"},
		{strings.Repeat("注", 2000) + "KEY" + strings.Repeat("a", 99), 1, 2001, "…" + strings.Repeat("注", 16) + "[KEY]" + strings.Repeat("a", 50) + "…"},
	} {
		span := fileOf(t, c.text).Span(c.line, c.column, len("KEY"))
		if got := span.Before + "[" + span.Marked + "]" + span.After; got != c.want || span.EndColumn != c.column+3 {
			t.Errorf("got %q up to column %d, want %q", got, span.EndColumn, c.want)
		}
	}
}

func TestOffsetCountsCodePointsOnALongLine(t *testing.T) {
	line := strings.Repeat("aé€🚚bc", 300)
	file, column := &source.File{Text: []byte(line)}, 1
	for offset := range line {
		if got := file.Offset(1, column); got != offset || source.CodePoints(file.Text[:offset]) != column-1 {
			t.Fatalf("column %d is at %d, not %d", column, offset, got)
		}
		column++
	}
}
