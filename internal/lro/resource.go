package lro

import (
	"slices"
	"strings"

	"lrolint/internal/spec"
)

// PathsAt returns the paths of one shape, with or without a custom method.
func (a *API) PathsAt(shape Shape) []*Path {
	if here, ok := a.routes[a.fold(shape)]; ok {
		return here.paths
	}
	return nil
}

// IsResource reports whether the document has the shape, or an instance of it,
// outside operations.
func (a *API) IsResource(shape Shape) bool {
	isOrdinary := func(path *Path) bool { return path.Role == Ordinary }
	return slices.ContainsFunc(a.PathsAt(shape), isOrdinary) || slices.ContainsFunc(a.PathsAt(shape.Instance()), isOrdinary)
}

// Get returns the GET at a shape, or nil. If an unread path item could hold
// one, known is false.
func (a *API) Get(shape Shape) (get *spec.Operation, known bool) {
	if here, ok := a.routes[a.fold(shape)]; ok {
		return here.get, here.get != nil || !here.isUnread
	}
	return nil, true
}

// Read returns the operation that reads a parent: its GET, else its instance's.
func (a *API) Read(parent Shape) *spec.Operation {
	get, known := a.Get(parent)
	if get == nil && known {
		get, _ = a.Get(parent.Instance())
	}
	return get
}

// HasLRO reports whether an LRO has the resource, its collection or its
// instance as parent.
func (a *API) HasLRO(shape Shape) bool {
	related := shape.Instance()
	if shape.IsInstance() {
		related = shape.Up()
	}
	return slices.ContainsFunc([]Shape{shape, related}, func(parent Shape) bool {
		here, ok := a.routes[a.fold(parent)]
		return ok && here.hasLRO
	})
}

// IsGlobal reports whether an Operations path has no resource above it.
func (a *API) IsGlobal(path *Path) bool {
	parent := ShapeOf(path.Parent)
	switch {
	case a.NamesNoResource(path.Parent):
		return true
	case parent.HasParameter():
		return false
	case !a.IsFragment:
		return !a.IsResource(parent)
	}
	return a.segmentsBeneathParameters()[Last(path.Parent)]
}

// NamesNoResource reports whether a path is the API's root. Unlike IsAPIRoot, it uses
// the document to see when a last {version} is a resource's id, as in
// /packages/{name}/versions/{version}.
func (a *API) NamesNoResource(path string) bool {
	shape := ShapeOf(path)
	if shape == "" {
		return !a.rootIsResource
	}
	isOwnVersion := shape.IsInstance() && shape != ShapeOf(a.BasePath) && !a.IsAPIRoot(Up(path)) && !shape.Up().IsInstance() && len(a.PathsAt(shape)) > 0
	return a.IsAPIRoot(path) && !isOwnVersion
}

// segmentsBeneathParameters returns the segments that follow a parameter in any path.
func (a *API) segmentsBeneathParameters() map[string]bool {
	if a.scoped == nil {
		a.scoped = map[string]bool{}
		for _, path := range a.Paths {
			_, beneath, _ := strings.Cut(string(path.Shape), parameter)
			for segment := range strings.SplitSeq(beneath, "/") {
				a.scoped[segment] = true
			}
		}
	}
	return a.scoped
}

// serversNameResource reports whether / or /{id} is a path whose server's URL
// ends in a resource, as https://example.com/v1/orders does.
func (a *API) serversNameResource() bool {
	return slices.ContainsFunc(slices.Concat(a.PathsAt(""), a.PathsAt(Shape("").Instance())), func(path *Path) bool {
		return slices.ContainsFunc(a.Doc.BasePaths(path.Path), func(base string) bool { return !a.IsAPIRoot(trim(base)) })
	})
}

// StandsForAnyResource reports whether a path is only a parameter after the
// API's root, as Google's /v1/{name} is.
func (a *API) StandsForAnyResource(path string) bool {
	return ShapeOf(path).IsInstance() && a.NamesNoResource(Up(Expand(path)))
}

// Exposure holds the Operations endpoints that one parent exposes. A missing one is nil.
type Exposure struct {
	Parent     string // as spelled
	List, Item *spec.Operation
	IsComplete bool // it has each endpoint that the convention wants
	IsTaken    bool // an ordinary resource has their paths
	Unknown    bool // an unread path item could hold a missing one
}

// ExposureAt returns the Operations endpoints beneath a path.
func (a *API) ExposureAt(parent string) Exposure {
	shape := ShapeOf(parent) + a.pollShape
	isOrdinary := func(path *Path) bool { return path.Role == Ordinary && path.IsOwnResource }
	if slices.ContainsFunc(a.PathsAt(shape), isOrdinary) || slices.ContainsFunc(a.PathsAt(shape.Up()), isOrdinary) {
		return Exposure{Parent: parent, IsTaken: true}
	}
	item, itemKnown := a.Get(shape)
	exposure := Exposure{Parent: parent, Item: item, IsComplete: item != nil, Unknown: !itemKnown}
	if a.Convention.Poll.ListField != "" {
		list, listKnown := a.Get(shape.Up())
		exposure.List, exposure.IsComplete, exposure.Unknown = list, list != nil && item != nil, !listKnown || !itemKnown
	}
	return exposure
}

// ExposureOf returns the endpoints through which an LRO is polled. An action
// written as a path uses its instance's, unless it has its own.
func (a *API) ExposureOf(op Operation) Exposure {
	if !a.Convention.Poll.PerParent {
		for _, path := range a.Endpoints {
			if get := path.Operation("GET"); get != nil {
				return Exposure{Parent: op.Route.Resource, Item: get, IsComplete: true}
			}
		}
		return Exposure{Parent: op.Route.Resource}
	}
	if a.isAction(op.Route) {
		return a.ExposureAt(Up(op.Route.Resource))
	}
	return a.ExposureAt(op.Route.Resource)
}

// isAction recognises /orders/{id}/ship: a literal after a parameter, with no
// GET and nothing beneath it.
func (a *API) isAction(path *Path) bool {
	get, _ := a.Get(path.Shape)
	return !path.Shape.IsInstance() && path.Shape.Up().IsInstance() && get == nil && !a.routes[a.fold(path.Shape)].hasChildren
}

// Matching returns the single-Operation paths that a URL matches. What precedes
// the longest match is taken for the server's base path.
func (a *API) Matching(url string) []*Path { return a.matching(url, Item) }

func (a *API) matching(url string, role Role) []*Path {
	url = trim(url)
	if _, authority, isAbsolute := strings.Cut(url, "://"); isAbsolute {
		_, url, _ = strings.Cut(authority, "/")
	}
	segments := strings.FieldsFunc(url, func(r rune) bool { return r == '/' })
	for start := range segments {
		shapes := []Shape{""}
		for _, segment := range segments[start:] {
			var next []Shape
			for _, shape := range shapes {
				for _, child := range slices.Compact([]Shape{shape + "/" + Shape(segment), shape.Instance()}) {
					if _, ok := a.routes[a.fold(child)]; ok {
						next = append(next, child)
					}
				}
			}
			shapes = next
		}
		var matches []*Path
		for _, shape := range shapes {
			matches = append(matches, slices.DeleteFunc(slices.Clone(a.PathsAt(shape)), func(path *Path) bool { return path.Role != role })...)
		}
		if len(matches) > 0 {
			return matches
		}
	}
	return nil
}
