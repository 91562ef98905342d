package lro

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Poll describes where and how often clients poll.
type Poll struct {
	// Path is the end of a polling path, such as /jobs/{id}. Any prefix may precede it.
	Path string
	// Root is a prefix such as /v3, for an API whose requests show none.
	Root string
	// Anywhere says that any other GET that returns the Operation is a poll too.
	Anywhere bool
	// Opaque says that clients never build the polling URL. So a spec may have its
	// poll at another path, which findOpaquePolls looks for.
	Opaque bool
	// PerParent says that each parent resource has Path beneath it. Otherwise
	// one endpoint serves the whole API.
	PerParent bool
	// ListField is set if Path without its last segment must list the
	// Operations. It is the property that fix puts the list in.
	ListField string
	// Reserved says that no other resource may use the path's Segment.
	Reserved bool

	Wait Carrier // the seconds to wait before the next poll, if the convention has that
}

// Segment returns the segment before the Operation's id, such as "jobs". It is ""
// for a path such as /{name}, which says nothing about what is behind it.
func (p Poll) Segment() string {
	before, _, hasID := strings.Cut(p.Path, "{")
	if hasID {
		before = Up(before)
	}
	return Last(before)
}

// ParentOf returns what precedes Path in the path of a URL, and whether it ends in Path.
func (p Poll) ParentOf(path string) (parent string, ok bool) {
	parent = trim(path)
	for pattern := p.Path; pattern != ""; pattern, parent = Up(pattern), Up(parent) {
		if wanted := Last(pattern); parent == "" || !strings.EqualFold(wanted, Last(parent)) && !strings.Contains(wanted, "{") {
			return "", false
		}
	}
	return parent, true
}

// PollReference returns the URL reference that a handle stands for. A header holds
// one already. A body's field may instead hold an id, which goes into the polling
// path, or a name such as "operations/7", which follows the API's root.
func (c *Convention) PollReference(start *url.URL, handle string) string {
	if c.Start.Handle.Field == "" || handle == "" || c.Start.AbsoluteURL || strings.HasPrefix(handle, "/") || strings.Contains(handle, "://") {
		return handle
	}
	parent, _ := Split(start.EscapedPath())
	root := cmp.Or(RootOf(parent), c.Poll.Root)
	if strings.Contains(handle, "/") {
		return root + "/" + handle
	}
	if !c.Poll.PerParent {
		parent = root
	}
	return parent + templateParameter().ReplaceAllLiteralString(c.Poll.Path, url.PathEscape(handle))
}

// RootOf returns the first run of "api" and versions in a path with all before it,
// such as /shop/api/v1, or "" if it has none.
func RootOf(path string) string {
	segments := strings.Split(path, "/")
	end := slices.IndexFunc(segments, prefixSegment().MatchString) + 1
	for end > 0 && end < len(segments) && prefixSegment().MatchString(segments[end]) {
		end++
	}
	return strings.Join(segments[:end], "/")
}

// isExcluded reports whether the team has said that a path serves no polls.
func (a *API) isExcluded(path *Path) bool {
	return slices.ContainsFunc(a.NotOperations.Candidates(IndexName(path.Name), path.Resource, Expand(path.Resource)), func(glob PathGlob) bool {
		return glob.Matches(path.Name) || glob.Matches(path.Resource)
	})
}

// endsInPollPath reports whether a path is the convention's polling path, after any prefix.
func (a *API) endsInPollPath(path *Path) bool {
	return path.Verb == "" && strings.HasSuffix(string(a.fold(path.Shape)), string(a.pollShape))
}

// findPollsBySchema adds the endpoints that their path does not give away: those
// whose GET returns something like the Operation.
func (a *API) findPollsBySchema() {
	poll := a.Convention.Poll
	if len(a.LongRunning) == 0 || !poll.Anywhere && poll.Segment() != "" {
		return
	}
	isStarted := map[*spec.Schema]bool{}
	for _, op := range a.LongRunning {
		for _, schema := range op.Response(acceptedCode).Schemas() {
			isStarted[schema.Home()] = true
		}
	}
	isOperation := func(schema *spec.Schema) bool {
		return a.looksPolled(schema) || isStarted[schema.Home()] && a.HasShape(schema)
	}
	var others []*spec.Schema
	for _, path := range a.Paths {
		get := path.Operation("GET")
		if get == nil || path.Role == Item || !poll.Anywhere && !a.endsInPollPath(path) || a.isExcluded(path) {
			continue
		}
		if schemas := get.Success().Schemas(); slices.ContainsFunc(schemas, isOperation) {
			path.Role, a.Endpoints = Item, append(a.Endpoints, path)
		} else {
			others = append(others, schemas...)
		}
	}
	if len(a.Endpoints) == 0 { // then a schema that cannot be read may be the one
		for _, schema := range others {
			a.need(schema.Unread())
		}
	}
}

// looksPolled reports whether a schema's state field has, in any spelling, both an
// unfinished state of the convention and its success. If the field is missing or
// is a flag, the other fields decide.
func (a *API) looksPolled(schema *spec.Schema) bool {
	field := a.Convention.Field(StateRole)
	state, ok := schema.Property(field.Name)
	switch {
	case !ok:
		return a.Convention.isIncompleteOperation(schema)
	case field.Type == tree.Boolean:
		return a.Convention.resemblesOperation(schema)
	}
	hasOneOf := func(states []string) bool {
		return slices.ContainsFunc(state.Enum().Values, func(value string) bool {
			return slices.ContainsFunc(states, func(wanted string) bool { return Normalize(wanted) == Normalize(value) })
		})
	}
	return hasOneOf(a.Convention.States.Unfinished) && hasOneOf(a.Convention.States.Succeeded)
}

// SharesPollPath reports whether a polling path such as /v1/{name} has a GET that is
// described as another resource's. OpenAPI can hold only one of the GETs there.
func (a *API) SharesPollPath() bool {
	return a.Convention.Poll.Segment() == "" && slices.ContainsFunc(a.Paths, func(path *Path) bool {
		get := path.Operation("GET")
		return strings.HasSuffix(path.Name, a.Convention.Poll.Path) && get != nil && len(get.Success().Schemas()) > 0
	})
}
