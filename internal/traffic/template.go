package traffic

import (
	"strings"

	"lrolint/internal/lro"
)

// Template returns a request's path with {id} in place of each segment that seems
// to be an id, so that requests to one endpoint compare equal. A recording names no
// endpoints, so this rests on how REST paths are written; when in doubt it keeps
// the segment, since merging two endpoints would hide a fault of the second.
func Template(method, path string) string {
	path, verb := lro.Split(path)
	segments := strings.Split(path, "/")
	for i := 1; i < len(segments); i++ {
		segment, previous := segments[i], segments[i-1]
		isLast := i == len(segments)-1
		followsCollection := previous != "" && previous != "{id}" && !isAPIRoot(previous)
		// A plural word is a collection, and so is a word that ends a POST, unless it is an action.
		// What a PUT, PATCH or DELETE ends in may be a name, even one such as "james".
		mayBeName := !isPlural(segment) && (!isLast || verb != "" || method != "POST") || isLast && method != "POST" && method != "GET"
		switch digits := countDigits(segment); {
		case strings.Contains(segment, "{"): // already a spec's template
		case digits == len(segment) && digits > 0 || digits >= 4 && !isAPIRoot(segment),
			followsCollection && isPlural(previous) && (digits > 0 || mayBeName),
			followsCollection && digits > 0 && !isAPIRoot(segment):
			segments[i] = "{id}"
		}
	}
	if path = strings.Join(segments, "/"); verb != "" && countDigits(verb) == 0 {
		return path + ":" + verb
	}
	return "/" + strings.TrimPrefix(path, "/")
}

// NamesInstance reports whether a request's path seems to end in an id.
func (e *Exchange) NamesInstance() bool {
	return strings.HasSuffix(Template(e.Method, e.Path()), "{id}")
}

func isAPIRoot(segment string) bool {
	return (countDigits(segment) > 0 || strings.EqualFold(segment, "api")) && lro.Options{}.IsAPIRoot("/"+segment)
}

func isPlural(segment string) bool {
	return strings.HasSuffix(segment, "s") && countDigits(segment) == 0
}

func countDigits(text string) (count int) {
	for _, c := range text {
		if c >= '0' && c <= '9' {
			count++
		}
	}
	return count
}
