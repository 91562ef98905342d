package lro

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"lrolint/internal/glob"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Options are what a team says about its own API.
type Options struct {
	RolesExtension string
	BasePath       string
	NotOperations  *glob.Index[PathGlob]
}

// API is a spec, classified under one convention.
type API struct {
	Options
	Doc        *spec.Document
	Convention *Convention

	Paths       []*Path
	Endpoints   []*Path // the Operations paths
	LongRunning []Operation
	Schemas     []*spec.Schema // the Operation's schemas, each once
	IsFragment  bool           // it has only Operations paths, so their parents may be in another document

	// Failures are the document's own, and what else Discover needed and could not read.
	Failures []*source.Error

	signals    map[*spec.Operation]*tree.Node
	routes     map[Shape]*route
	startCodes []string // of Convention.Start
	pollShape  Shape    // of Convention.Poll

	// The caches of ByName, segmentsBeneathParameters and mayBeNamed.
	named        map[*spec.Schema]*spec.Schema
	scoped       map[string]bool
	inheritsName func(*spec.Schema) bool
}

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
	Parent   string // of a list or an item: what precedes /operations

	api *API
}

// Operation is an operation with its classified path.
type Operation struct {
	*spec.Operation
	Route *Path

	code string // set by Starts
}

// route holds the paths of one shape. Each prefix of a path has a route too, so
// that the routes form a tree.
type route struct {
	paths       []*Path
	hasChildren bool
	hasLRO      bool
	get         *spec.Operation // the first GET that is not a custom method
	isUnread    bool            // a path item that could hold that GET could not be read
}

func (r *route) add(path *Path) {
	r.paths = append(r.paths, path)
	if path.Verb == "" {
		r.get, r.isUnread = cmp.Or(r.get, path.Operation("GET")), r.isUnread || path.Item.Unread() != nil
	}
}

// Discover classifies a spec.
func Discover(doc *spec.Document, convention *Convention, options Options) *API {
	api := &API{
		Options: options, Doc: doc, Convention: convention, IsFragment: true, Failures: doc.Failures(),
		routes: make(map[Shape]*route, len(doc.Paths)), named: map[*spec.Schema]*spec.Schema{},
		signals: map[*spec.Operation]*tree.Node{}, startCodes: convention.Start.Codes(), pollShape: ShapeOf(convention.Poll.Path),
	}
	start := spec.Start{Codes: api.startCodes}
	for _, marker := range convention.Start.Markers {
		start.Markers = append(start.Markers, marker.Name)
	}
	api.Failures = append(api.Failures, doc.Mistakes(start)...)
	for _, written := range doc.Paths {
		path := api.classify(written)
		here := api.insert(path.Shape)
		here.add(path)
		api.Paths = append(api.Paths, path)
		api.IsFragment = api.IsFragment && path.Role != Ordinary
		if path.Role == Item || path.Role == List && convention.Poll.ListField != "" {
			api.Endpoints = append(api.Endpoints, path)
		}
		for _, op := range written.Operations {
			if signal := api.signalOf(op); signal != nil {
				api.signals[op] = signal
			}
			if spec.Mutates(op.Method) && api.signals[op] != nil {
				api.LongRunning, here.hasLRO = append(api.LongRunning, Operation{Operation: op, Route: path}), true
				api.need(Operation{Operation: op, Route: path}.Accepted().Node().Unread())
			}
		}
	}
	api.findPollsBySchema()
	api.findSchemas()
	return api
}

// need records why something could not be read, and reports whether it could.
func (a *API) need(unread *source.Error) bool {
	if unread != nil {
		a.Failures = append(a.Failures, unread)
	}
	return unread == nil
}

func (a *API) classify(written *spec.Path) *Path {
	path := &Path{Path: written, Shape: ShapeOf(written.Name), api: a}
	path.Resource, path.Verb = Split(written.Name)
	segment := a.Convention.Poll.Segment()
	if segment == "" || !strings.Contains(string(path.Shape), segment) {
		return path
	}
	segments := strings.Split(string(path.Shape), "/")
	if a.isExcluded(path) {
		segments = segments[slices.Index(segments, segment)+1:]
	}
	at := slices.Index(segments, segment)
	if at < 0 || isProviderCatalog(segments[:at], segments[at+1:]) {
		return path
	}
	if !a.Convention.Poll.Reserved {
		if a.endsInPollPath(path) {
			path.Role = Item
			path.Parent, _ = a.Convention.Poll.ParentOf(path.Resource)
		}
		return path
	}
	switch rest := segments[at+1:]; {
	case len(rest) > 1 || len(rest) == 1 && rest[0] != parameter:
		path.Role = Nested
	case path.Verb != "":
		path.Role = CustomMethod
	case len(rest) == 0:
		path.Role, path.Parent = List, Up(path.Resource)
	default:
		path.Role, path.Parent = Item, Up(Up(path.Resource))
	}
	return path
}

// isProviderCatalog recognises /providers/Some.Namespace/operations, where Azure
// Resource Manager has every service list its methods.
func isProviderCatalog(before, after []string) bool {
	last := len(before) - 1
	return len(after) == 0 && last > 0 && before[last-1] == "providers" && strings.Contains(before[last], ".")
}

// insert returns the route of a shape, and adds it and its prefixes if they are new.
func (a *API) insert(shape Shape) *route {
	here, known := a.routes[shape]
	if !known {
		here = &route{}
		a.routes[shape] = here
	}
	for up := shape; !known && up != ""; {
		up = up.Up()
		if _, known = a.routes[up]; !known {
			a.routes[up] = &route{}
		}
		a.routes[up].hasChildren = true
	}
	return here
}

// Operations yields the operations of all paths in some roles; with no role, of all paths.
func (a *API) Operations(roles ...Role) iter.Seq[Operation] {
	return func(yield func(Operation) bool) {
		for _, path := range a.Paths {
			for _, op := range path.Operations {
				if (len(roles) == 0 || slices.Contains(roles, path.Role)) && !yield(Operation{Operation: op, Route: path}) {
					return
				}
			}
		}
	}
}

// Polls returns the GET of each Operations path that has one.
func (a *API) Polls() []Operation {
	var polls []Operation
	for _, path := range a.Endpoints {
		if get := path.Operation("GET"); get != nil {
			polls = append(polls, Operation{Operation: get, Route: path})
		}
	}
	return polls
}
