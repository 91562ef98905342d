// Package glob finds, among thousands of glob patterns, the few that can match a name.
package glob

import (
	"slices"
	"strings"
)

// Index holds values under patterns whose segments are separated by slashes.
//
// Each value is filed under a key that any matching name must have: a literal
// segment of the pattern ("/orders/"), or the literal start ("/api-") or end
// (".yaml/") of a segment that has wildcards. A nil Index is empty.
type Index[Value any] struct {
	parent *Index[Value]
	values []Value
	byKey  map[string][]int // positions in values
}

// anyName is the key of the patterns that have no literal part.
const anyName = "/"

// Extend returns an index that starts with the values of this one, and does not change it.
func (x *Index[Value]) Extend() *Index[Value] {
	return &Index[Value]{parent: x, byKey: map[string][]int{}}
}

// Add files a value under the key of its pattern that has the fewest values so far.
// The index must come from Extend.
func (x *Index[Value]) Add(pattern string, value Value) {
	// Braces and brackets may hold slashes, so nothing between them counts as literal.
	if first, last := strings.IndexAny(pattern, "{["), strings.LastIndexAny(pattern, "}]"); 0 <= first && first < last {
		pattern = pattern[:first] + "*" + pattern[last+1:]
	}
	best := anyName
	for segment := range strings.SplitSeq(pattern, "/") {
		const special = `*?\{}[]`
		keys := []string{"/" + segment + "/"}
		if first := strings.IndexAny(segment, special); first >= 0 {
			keys = []string{"/" + segment[:first], segment[strings.LastIndexAny(segment, special)+1:] + "/"}
		}
		for _, key := range keys {
			if strings.Trim(key, "/") != "" && (best == anyName || len(x.byKey[key]) <= len(x.byKey[best])) {
				best = key
			}
		}
	}
	x.byKey[best], x.values = append(x.byKey[best], len(x.values)), append(x.values, value)
}

// Candidates returns the values whose patterns may match any of the names, in the
// order in which they were added. The caller does the matching.
func (x *Index[Value]) Candidates(names ...string) []Value {
	if x == nil {
		return nil
	}
	values := x.parent.Candidates(names...)
	if len(x.values) == 0 {
		return values
	}
	positions := slices.Clone(x.byKey[anyName])
	for segment := range strings.SplitSeq(strings.Join(names, "/"), "/") {
		whole := "/" + segment + "/"
		for cut := 1; cut <= len(segment); cut++ {
			positions = append(append(positions, x.byKey[whole[:cut+1]]...), x.byKey[whole[cut:]]...)
		}
		positions = append(positions, x.byKey[whole]...)
	}
	slices.Sort(positions)
	for _, position := range slices.Compact(positions) {
		values = append(values, x.values[position])
	}
	return values
}
