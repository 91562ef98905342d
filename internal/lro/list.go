package lro

import (
	"strings"
	"unicode"
)

// IsList reports whether a read is a List method and not a Get. If isSure is
// false, it may instead be the Get of a singleton with an unusual operationId.
func (a *API) IsList(op Operation) (isList, isSure bool) {
	id, mayBeCollection := op.ID(), !op.Route.Shape.IsInstance() && op.Route.Verb == ""
	verb := readVerb(id)
	if verb == "list" || mayBeCollection && len(a.PathsAt(op.Route.Shape.Instance())) > 0 {
		return true, true
	}
	return mayBeCollection && id != "" && verb != "get", false
}

// readVerb returns "get" or "list" if an operationId starts with one, after a
// namespace or at once: videos/get-stats, videos.list, Videos_Get, getVideo.
func readVerb(id string) string {
	own := id[strings.LastIndexAny(id, "./")+1:]
	// A lower-case word after an underscore is where generators put the HTTP method.
	if _, rest, _ := strings.Cut(own, "_"); strings.IndexFunc(rest, unicode.IsUpper) == 0 {
		own = rest
	}
	for _, name := range []string{strings.ToLower(own), strings.ToLower(id)} {
		switch {
		case strings.HasPrefix(name, "get"):
			return "get"
		case strings.HasPrefix(name, "list") && !strings.HasPrefix(name, "listing") && !strings.HasPrefix(name, "listener"):
			return "list"
		}
	}
	return ""
}
