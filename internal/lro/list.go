package lro

import (
	"strings"
	"unicode"
)

// IsList reports whether a read is a List method and not a Get.
func (a *API) IsList(op Operation) bool {
	return a.IsSurelyList(op) || op.Route.mayBeCollection() && op.ID() != "" && readVerb(op.ID()) != "get"
}

// IsSurelyList leaves out the reads that may be a singleton's with an unusual operationId.
func (a *API) IsSurelyList(op Operation) bool {
	return op.Route.mayBeCollection() && len(a.PathsAt(op.Route.Shape.Instance())) > 0 || readVerb(op.ID()) == "list"
}

func (p *Path) mayBeCollection() bool { return !p.Shape.IsInstance() && p.Verb == "" }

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
