package lro

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"lrolint/internal/spec"
)

// IsList reports whether a read is a List method and not a Get. An operationId
// that starts with "list" decides; else, if the path ends in a literal, what the
// read returns; else the path.
func (a *API) IsList(op Operation) bool {
	shape := op.Route.Shape
	if isNamedList(op.ID()) && !namesItsCollection(op) {
		return true
	}
	if shape.IsInstance() && !hasFormatSuffix(op.Route.Resource) {
		return false
	}
	if bodies := slices.DeleteFunc(op.Success().Schemas(), saysNothing); len(bodies) > 0 {
		return slices.ContainsFunc(bodies, func(body *spec.Schema) bool { return isPage(body, 2) })
	}
	return op.Route.Verb == "" && (len(a.PathsAt(shape.Instance())) > 0 || isPlural(Last(string(shape))))
}

// namesItsCollection recognises the Get of one item that Azure calls
// Servers_ListResults, at /results/{id}.
func namesItsCollection(op Operation) bool {
	_, method, _ := strings.Cut(op.ID(), "_List")
	return op.Route.Shape.IsInstance() && method != "" && Normalize(method) == Normalize(Last(string(op.Route.Shape.Up())))
}

// hasFormatSuffix reports whether a path ends in a literal and a format, as /videos.{format} does.
func hasFormatSuffix(path string) bool {
	name, _, ok := strings.Cut(Last(path), ".{")
	return ok && !strings.Contains(name, "{")
}

// isNamedList reports whether an operationId starts with "list", after a
// namespace or at once: videos/list-all, videos.list, Videos_List, listVideos.
func isNamedList(id string) bool {
	own := id[strings.LastIndexAny(id, "./")+1:]
	// A lower-case word after an underscore is where generators put the HTTP method.
	if _, rest, _ := strings.Cut(own, "_"); strings.IndexFunc(rest, unicode.IsUpper) == 0 {
		own = rest
	}
	return !strings.HasPrefix(strings.ToLower(own), "get") && (startsWithList(own) || startsWithList(id))
}

// startsWithList tells listIngresses and listEntries from listingDetails and listenerDetails.
func startsWithList(name string) bool {
	return strings.HasPrefix(strings.ToLower(name), "list") && !strings.HasPrefix(name[4:], "ing") && !strings.HasPrefix(name[4:], "en")
}

// saysNothing reports whether a schema is just "an object", or not even that.
func saysNothing(schema *spec.Schema) bool {
	types := schema.Types()
	return (types.At == nil || types.Has("object")) && schema.Items() == nil && len(schema.PropertyNames()) == 0
}

// pagingField matches the names of what a page has beside its items: by their
// first word, by their last, or as a whole.
var pagingField = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[@_$]?(?i:odata|next|prev|previous|has|total|page|paging|pagination|pagelen|max|continuation)($|[^a-z])|` +
		`(^|[_.-])(?i:links?|pages?|count|cursor|token|offset|limit|truncated)$|[a-z](Links?|Pages?|Count|Cursor|Token|Offset|Limit|Truncated)$|` +
		`^[@_$]?(?i:meta|metadata|size|start|end|skip|first|last|self|more|kind|object|etag|url|href|success|ok|errors?|warnings?|message|request_?id|api_?version|schema)$`)
})

// isPage reports whether a schema is an array, or little more than one: beside
// the fields of paging, it has a single property, and that is a page too.
func isPage(schema *spec.Schema, envelopes int) bool {
	if schema.Items() != nil || schema.Types().Has("array") {
		return true
	}
	if envelopes == 0 {
		return false
	}
	names, isContent := schema.PropertyNames(), func(name string) bool { return !pagingField().MatchString(name) }
	first := slices.IndexFunc(names, isContent)
	if first < 0 || slices.ContainsFunc(names[first+1:], isContent) {
		return false
	}
	inner, ok := schema.Property(names[first])
	return ok && isPage(inner.Schema, envelopes-1)
}

// isPlural reports whether a segment names many things. A few plurals name one,
// and a short word such as "dns" is an acronym.
func isPlural(segment string) bool {
	name := Normalize(segment)
	return len(name) > 3 && strings.HasSuffix(name, "s") && !slices.ContainsFunc(
		[]string{"ss", "us", "sis", "settings", "preferences", "details", "stats", "statistics"},
		func(ending string) bool { return strings.HasSuffix(name, ending) },
	)
}
