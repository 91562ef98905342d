package lro

import (
	"strings"
	"unicode"
)

// IsList reports whether a read is a List method and not a Get.
func (a *API) IsList(op Operation) bool {
	verb := readVerb(op.ID())
	if verb == "list" {
		return true
	}
	if op.Route.Shape.IsInstance() || op.Route.Verb != "" {
		return false
	}
	return len(a.PathsAt(op.Route.Shape.Instance())) > 0 || op.ID() != "" && verb != "get"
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
