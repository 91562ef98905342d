package glob_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
	"pgregory.net/rapid"

	"lrolint/internal/glob"
	"lrolint/internal/spectest"
)

func joined(segments ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(segments), 1, 4), func(parts []string) string { return strings.Join(parts, "/") })
}

func TestCandidatesHoldEveryMatchInOrder(t *testing.T) {
	spectest.Check(t, func(t *rapid.T) {
		patterns := rapid.SliceOf(joined("a", "b", "ab", "*", "**", "a*", "*b", "a{b,}", "?", "[ab]", "{a,b/a/b}", `\a`)).Draw(t, "patterns")
		name := joined("a", "b", "ab").Draw(t, "name")
		var index *glob.Index[string]
		for i, pattern := range patterns {
			if i%3 == 0 {
				index = index.Extend()
			}
			index.Add(pattern, pattern)
		}
		misses := func(pattern string) bool { return !doublestar.MatchUnvalidated(pattern, name) }
		if got, want := slices.DeleteFunc(index.Candidates(name), misses), slices.DeleteFunc(patterns, misses); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestCandidatesAreFew(t *testing.T) {
	index := new(glob.Index[int]).Extend()
	for i := range 1000 {
		index.Add(fmt.Sprintf("/v1/things%d-*/*/parts/**", i), i)
	}
	if got := index.Candidates("/v1/things500-a/7/parts"); len(got) > 3 || !slices.Contains(got, 500) {
		t.Errorf("got %v", got)
	}
}
