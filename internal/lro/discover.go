package lro

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Options are what a team says about its own API.
type Options struct {
	RolesExtension string
	BasePath       string
	NotOperations  []PathGlob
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

	signals map[*spec.Operation]*tree.Node
	routes  map[Shape]*route

	// The caches of ByName, segmentsBeneathParameters and mayBeNamed.
	named        map[*spec.Schema]*spec.Schema
	scoped       map[string]bool
	inheritsName func(*spec.Schema) bool
}

// Role says how a path relates to the polling path. The examples are for /operations/{id}.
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

	convention *Convention
}

// Operation is an operation with its classified path.
type Operation struct {
	*spec.Operation
	Route *Path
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
		signals: map[*spec.Operation]*tree.Node{},
	}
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
			if signal := signalOf(Operation{op, path}); signal != nil {
				api.signals[op] = signal
			}
			if spec.Mutates(op.Method) && api.signals[op] != nil {
				api.LongRunning, here.hasLRO = append(api.LongRunning, Operation{op, path}), true
				api.need(Operation{op, path}.Accepted().Node().Unread())
			}
		}
	}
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

// Signal returns the response or the marker that declares an operation long-running, or nil.
func (a *API) Signal(op Operation) *tree.Node { return a.signals[op.Operation] }

func signalOf(op Operation) *tree.Node {
	if code := op.StartCode(); op.Declares(code) {
		return op.Response(code).Entry
	}
	for _, marker := range op.Route.convention.Start.Markers {
		if !op.Node.Has(marker.Name) {
			continue
		}
		if mark := op.Node.Get(marker.Name); mark.IsTrue() || marker.MayBeObject && mark.Kind() == tree.Object {
			return mark
		}
	}
	return nil
}

func (a *API) classify(written *spec.Path) *Path {
	path := &Path{Path: written, Shape: ShapeOf(written.Name), convention: a.Convention}
	segment := a.Convention.Poll.Segment()
	path.Resource, path.Verb = Split(written.Name)
	if !strings.Contains(string(path.Shape), segment) {
		return path
	}
	segments := strings.Split(string(path.Shape), "/")
	if slices.ContainsFunc(a.NotOperations, func(glob PathGlob) bool { return glob.Matches(path.Name) || glob.Matches(path.Resource) }) {
		segments = segments[slices.Index(segments, segment)+1:]
	}
	at := slices.Index(segments, segment)
	if at < 0 || isProviderCatalog(segments[:at], segments[at+1:]) {
		return path
	}
	if !a.Convention.Poll.Reserved && len(segments) > 2 && segments[len(segments)-2] == segment {
		at = len(segments) - 2 // the segment is not reserved, so it may occur earlier too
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
				if (len(roles) == 0 || slices.Contains(roles, path.Role)) && !yield(Operation{op, path}) {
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
			polls = append(polls, Operation{get, path})
		}
	}
	return polls
}

// StartCode returns the status with which the operation starts work, or should,
// as a key of its responses.
func (o Operation) StartCode() string { return strconv.Itoa(o.Route.convention.Start.Statuses[0]) }

// Accepted returns the response that starts work, which need not exist.
func (o Operation) Accepted() spec.Response { return o.Response(o.StartCode()) }
