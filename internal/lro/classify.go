package lro

import (
	"slices"
	"strings"

	"lrolint/internal/spec"
)

// Role says how a path relates to the polling path. The examples are for
// /operations/{id}. Unless its segment is reserved, a path is Ordinary or an Item.
type Role int

// The roles.
const (
	Ordinary     Role = iota // no operations segment
	List                     // …/operations
	Item                     // …/operations/{id}
	CustomMethod             // either of those, plus :verb
	Nested                   // any other path with the segment
)

// Path is a classified path.
type Path struct {
	*spec.Path
	Shape    Shape
	Resource string // as spelled, without the custom method
	Verb     string
	Role     Role
	Parent   string // of a list or an item: what precedes /operations, in OpenAPI's notation

	// IsOwnResource says that it has the segment, but what it returns shows that
	// it belongs to an ordinary resource of that name.
	IsOwnResource bool

	prefix Shape // up to the segment that gave it its role
	api    *API
}

// Prefix returns the path up to the segment that gives it its role.
func (p *Path) Prefix() string {
	prefix := Expand(p.Resource)
	for range strings.Count(string(p.Shape), "/") - strings.Count(string(p.prefix), "/") {
		prefix = Up(prefix)
	}
	return prefix
}

// classifyPaths fills a.Paths.
func (a *API) classifyPaths() {
	a.Paths = make([]*Path, len(a.Doc.Paths))
	for i, written := range a.Doc.Paths {
		path := &Path{Path: written, Shape: ShapeOf(written.Name), api: a}
		path.Resource, path.Verb = Split(written.Name)
		if a.assignRole(path, 0); path.Role != Ordinary && a.isExcluded(path) {
			a.release(path)
		}
		a.Paths[i] = path
	}
	if poll := a.Convention.Poll; poll.Reserved || poll.Anywhere || poll.Opaque {
		a.releaseOwnResources()
	}
}

// release takes the segment that gave a path its role for an ordinary one. A
// later segment may give it a role again.
func (a *API) release(path *Path) { a.assignRole(path, strings.Count(string(path.prefix), "/")+1) }

// assignRole classifies a path by the first polling segment from an index on.
func (a *API) assignRole(path *Path, from int) {
	path.Role, path.Parent = Ordinary, ""
	shape := string(a.fold(path.Shape))
	if a.segment == "" || !strings.Contains(shape, a.segment) {
		return
	}
	segments := strings.Split(shape, "/")
	at := from + slices.Index(segments[from:], a.segment)
	if at < from || isProviderCatalog(segments[:at], segments[at+1:]) {
		return
	}
	path.prefix = Shape(strings.Join(segments[:at+1], "/"))
	resource := Expand(path.Resource)
	switch rest := segments[at+1:]; {
	case !a.Convention.Poll.Reserved:
		if a.endsInPollPath(path) {
			path.Role = Item
			path.Parent, _ = a.Convention.Poll.ParentOf(resource)
		}
	case len(rest) > 1 || len(rest) == 1 && rest[0] != parameter:
		path.Role = Nested
	case path.Verb != "":
		path.Role = CustomMethod
	case len(rest) == 0:
		path.Role, path.Parent = List, Up(resource)
	default:
		path.Role, path.Parent = Item, Up(Up(resource))
	}
}

// fold writes the polling segment in the convention's own case. ASP.NET, for
// one, names a path after its class: /Orders/Operations.
func (a *API) fold(shape Shape) Shape {
	for segment := range strings.SplitSeq(string(shape), "/") {
		if segment != a.segment && strings.EqualFold(segment, a.segment) {
			shape = Shape(strings.TrimSuffix(strings.Replace(string(shape)+"/", "/"+segment+"/", "/"+a.segment+"/", 1), "/"))
		}
	}
	return shape
}

// isProviderCatalog recognises /providers/Some.Namespace/operations, where Azure
// Resource Manager has every service list its methods.
func isProviderCatalog(before, after []string) bool {
	last := len(before) - 1
	return len(after) == 0 && last > 0 && before[last-1] == "providers" && strings.Contains(before[last], ".")
}
