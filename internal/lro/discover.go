package lro

import (
	"cmp"
	"iter"
	"slices"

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

	signals        map[*spec.Operation]*tree.Node
	routes         map[Shape]*route // by folded shape
	startCodes     []string         // of Convention.Start
	markers        tree.Filter      // of Convention.Start
	pollShape      Shape            // of Convention.Poll
	segment        string           // of Convention.Poll
	rootIsResource bool             // the servers' URLs end in a collection

	// The caches of ByName, segmentsBeneathParameters and mayBeNamed.
	named        map[*spec.Schema]*spec.Schema
	scoped       map[string]bool
	inheritsName func(*spec.Schema) bool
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
		segment: convention.Poll.Segment(), markers: convention.Start.markerFilter(),
	}
	start := spec.Start{
		Codes:   slices.Compact(slices.Sorted(slices.Values(append(convention.Start.Codes(), acceptedCode)))),
		Markers: convention.Start.Markers, MarkerSuffix: convention.Start.MarkerSuffix,
	}
	if convention.Start.HandleMarks {
		start.Header = convention.Start.Handle.Header.Name
	}
	api.Failures = append(api.Failures, doc.Mistakes(start)...)
	api.classifyPaths()
	for _, path := range api.Paths {
		here := api.insert(path.Shape)
		here.add(path)
		api.IsFragment = api.IsFragment && path.Role != Ordinary
		if path.Role == Item || path.Role == List && convention.Poll.ListField != "" {
			api.Endpoints = append(api.Endpoints, path)
		}
		for _, op := range path.Operations {
			if signal := api.signalOf(op); signal != nil {
				api.signals[op] = signal
			}
			if spec.Mutates(op.Method) && api.signals[op] != nil {
				api.LongRunning, here.hasLRO = append(api.LongRunning, Operation{Operation: op, Route: path}), true
				api.need(Operation{Operation: op, Route: path}.Accepted().Node().Unread())
			}
		}
	}
	api.rootIsResource = api.serversNameResource()
	api.findPollsBySchema()
	api.findOpaquePolls()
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

// insert returns the route of a shape, and adds it and its prefixes if they are new.
func (a *API) insert(shape Shape) *route {
	shape = a.fold(shape)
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
