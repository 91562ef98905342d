// Package glob finds, among thousands of glob patterns, the few that can match a name.
package glob

import (
	"slices"
	"strings"
)

// Index holds values under patterns whose segments are separated by slashes. A
// name can match a pattern only if it has each of the pattern's literal segments,
// so each value is filed under one of those. A nil Index is empty.
type Index[Value any] struct {
	parent    *Index[Value]
	values    []Value
	bySegment map[string][]int // positions in values; under anySegment, those with no literal segment
}

const anySegment = "/"

// Extend returns an index that starts with the values of this one, and does not change it.
func (x *Index[Value]) Extend() *Index[Value] {
	return &Index[Value]{parent: x, bySegment: map[string][]int{}}
}

// Add files a value under the literal segment that has the fewest values so far.
// The index must come from Extend.
func (x *Index[Value]) Add(pattern string, value Value) {
	// Braces and brackets may hold slashes, so nothing between them counts as literal.
	if first, last := strings.IndexAny(pattern, "{["), strings.LastIndexAny(pattern, "}]"); 0 <= first && first < last {
		pattern = pattern[:first] + "*" + pattern[last+1:]
	}
	best := anySegment
	for segment := range strings.SplitSeq(pattern, "/") {
		isLiteral := segment != "" && !strings.ContainsAny(segment, `*?\`)
		if isLiteral && (best == anySegment || len(x.bySegment[segment]) <= len(x.bySegment[best])) {
			best = segment
		}
	}
	x.bySegment[best], x.values = append(x.bySegment[best], len(x.values)), append(x.values, value)
}

// Candidates returns the values whose patterns may match any of the names, in the
// order in which they were added. The caller does the matching.
func (x *Index[Value]) Candidates(names ...string) []Value {
	if x == nil {
		return nil
	}
	positions := slices.Clone(x.bySegment[anySegment])
	for _, name := range names {
		for segment := range strings.SplitSeq(name, "/") {
			positions = append(positions, x.bySegment[segment]...)
		}
	}
	slices.Sort(positions)
	values := x.parent.Candidates(names...)
	for _, position := range slices.Compact(positions) {
		values = append(values, x.values[position])
	}
	return values
}
