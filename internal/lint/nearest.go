package lint

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate that a mistyped name most likely means.
func Nearest(name string, candidates []string) string {
	best, _ := Likely(name, candidates)
	return best
}

// Likely is Nearest, and also reports whether the two are alike enough to suggest one for the other.
func Likely(name string, candidates []string) (best string, isAlike bool) {
	name = strings.ToLower(name[:min(len(name), 200)])
	bestDistance := 0
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(name, lower)
		if len(name) > 3 && strings.Contains(lower, name) {
			distance = 1 // a part of a long id
		}
		if best == "" || distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best, best != "" && bestDistance <= len(name)/2
}
