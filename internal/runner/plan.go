// Package runner runs each long-running operation (LRO) of a spec on a live
// service. Like the probe, whose client it uses, it judges nothing: the rules
// read the exchanges.
//
// NewPlan sorts the LROs by the resource that they change. Run.Do then takes
// each resource through its lifecycle: it creates one, runs the LROs beneath it and
// on it, and deletes it. The plan is where safety is decided: a write either
// goes to a resource that the run has created, or has an entry in the config.
package runner

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/probe"
	"lrolint/internal/sample"
	"lrolint/internal/source"
	"lrolint/internal/spec"
)

// Options are what the user says about the service.
type Options struct {
	Params   map[string]string // they win over the config's
	BaseURL  *url.URL
	Owner    probe.Caller
	Stranger http.Header // the stranger's credentials; empty if there are none
	Seed     uint64      // for made-up names
}

// Plan says which requests a run sends. It serves one run.
type Plan struct {
	Options
	api      *lro.API
	settings *lint.Settings

	lros      []*call     // in the spec's order
	resources []*resource // those with no parent that the run creates
	permitted []*call     // writes to what the run did not create
	outsiders []outsider

	calls     map[string]*call // by method and path
	byShape   map[lro.Shape]*resource
	obstacles map[lro.Shape]error // why a resource may not be created

	reads map[string]*spec.Operation // the GET behind each path that was read
	mutex sync.Mutex                 // guards reads, and the spec and the maker, which are not safe for concurrent use
	maker *sample.Maker
}

// call is an operation of the spec that writes, and what became of it.
type call struct {
	lro.Operation
	name     string // its key in the config
	entry    lint.TestOperation
	hasEntry bool
	isLRO    bool

	coverage lint.Coverage
	problem  error // why the plan cannot run it
}

// resource is a kind of resource that the run can create and remove.
type resource struct {
	shape          lro.Shape // of an instance
	path           string    // of an instance, in OpenAPI's notation
	create, remove *call     // remove is nil if the resource goes with its parent, or stays
	writes         []*call
	parent         *resource
	children       []*resource
	isPlanned      bool
}

// step is a call at its point in the run. A PUT can be two steps: a create and an update.
type step struct {
	*call
	owner    *resource // what it creates or writes to; nil if the run did not create that
	isCreate bool
	choice   int // how many of its bodies the service has refused
}

// NewPlan plans a run. It returns the entries of the config that name no
// operation as failures, since a misspelt "skip" must not let a request through.
func NewPlan(api *lro.API, settings *lint.Settings, options Options) (*Plan, []*source.Error) {
	p := &Plan{
		Options: options, api: api, settings: settings, maker: sample.NewMaker(options.Seed),
		calls: map[string]*call{}, reads: map[string]*spec.Operation{}, byShape: map[lro.Shape]*resource{}, obstacles: map[lro.Shape]error{},
	}
	p.Params = map[string]string{}
	maps.Copy(p.Params, settings.Test.Params)
	maps.Copy(p.Params, options.Params)
	p.outsiders = p.findOutsiders()
	failures := p.findCalls()
	for _, op := range api.LongRunning {
		c := p.calls[op.String()]
		c.isLRO, p.lros = true, append(p.lros, c)
	}
	for _, c := range p.lros {
		if c.entry.Skip == "" {
			c.problem = p.place(c)
		}
	}
	return p, failures
}

// findCalls pairs the spec's writes with the config's entries.
func (p *Plan) findCalls() []*source.Error {
	byName := map[string][]*call{}
	for op := range p.api.Operations() {
		c := &call{Operation: op, name: cmp.Or(op.ID(), op.String())}
		p.calls[op.String()] = c
		for _, name := range slices.Compact([]string{c.name, op.String()}) {
			byName[name] = append(byName[name], c)
		}
	}
	var failures []*source.Error
	for _, name := range slices.Sorted(maps.Keys(p.settings.Test.Operations)) {
		entry := p.settings.Test.Operations[name]
		switch calls := byName[name]; {
		case len(calls) == 0:
			failures = append(failures, entry.Entry.Error(fmt.Sprintf("the spec has no operation %q; did you mean %q?", name, lint.Nearest(name, slices.Sorted(maps.Keys(byName))))))
		case len(calls) > 1:
			failures = append(failures, entry.Entry.Error(fmt.Sprintf("several operations have the id %q; name one by its method and path, as in %q", name, calls[0].String())))
		case calls[0].hasEntry:
			failures = append(failures, entry.Entry.Error(fmt.Sprintf("%q and %q are the same operation; join the two entries", calls[0].name, name)))
		default:
			calls[0].name, calls[0].entry, calls[0].hasEntry = name, entry, true
		}
	}
	return failures
}

// place finds the point in the run at which an LRO is sent, or says why there is none.
func (p *Plan) place(c *call) error {
	shape := c.Route.Shape
	if made := p.resourceAt(shape.Instance()); made != nil && made.create == c {
		p.include(made)
		return nil
	}
	owner := p.ownerOf(lro.Expand(c.Route.Resource))
	// A parameter beneath the owner names something that was there before.
	if !c.hasEntry && (owner == nil || shape[len(owner.shape):].HasParameter()) {
		return p.notPermitted(c)
	}
	if err := p.canSend(c, owner); err != nil {
		return err
	}
	switch {
	case owner == nil:
		p.permitted = append(p.permitted, c)
		return nil
	case c != owner.remove:
		owner.writes = append(owner.writes, c)
	}
	p.include(owner)
	return nil
}

func (p *Plan) include(r *resource) {
	if r.isPlanned {
		return
	}
	if r.isPlanned = true; r.parent == nil {
		p.resources = append(p.resources, r)
		return
	}
	r.parent.children = append(r.parent.children, r)
	p.include(r.parent)
}

// ownerOf returns the innermost resource on a path that the run can create.
func (p *Plan) ownerOf(path string) *resource {
	for ; path != ""; path = lro.Up(path) {
		if r := p.resourceAt(lro.ShapeOf(path)); r != nil {
			return r
		}
	}
	return nil
}

// resourceAt returns the resource whose instances have a shape, or nil if the run
// may not create one.
func (p *Plan) resourceAt(shape lro.Shape) *resource {
	r, known := p.byShape[shape]
	if !known {
		r, p.obstacles[shape] = p.newResource(shape)
		p.byShape[shape] = r
	}
	return r
}

// newResource returns nil and the obstacle, if the run may not create the resource.
func (p *Plan) newResource(shape lro.Shape) (*resource, error) {
	paths := p.api.PathsAt(shape)
	if !shape.IsInstance() || len(paths) == 0 || paths[0].Role != lro.Ordinary || len(lastParameters(paths[0].Resource)) != 1 {
		return nil, nil
	}
	r := &resource{
		shape: shape, path: lro.Expand(paths[0].Resource),
		create: cmp.Or(p.callAt(shape.Up(), http.MethodPost), p.callAt(shape, http.MethodPut)), remove: p.callAt(shape, http.MethodDelete),
	}
	if r.create == nil {
		return nil, nil
	}
	if r.create.entry.Skip != "" {
		return nil, fmt.Errorf("%s, which would create one, is skipped", r.create.name)
	}
	if r.create.Method == http.MethodPut && p.newID(step{call: r.create, owner: r, isCreate: true}) == "" {
		return nil, fmt.Errorf("the schema of %q leaves no room for a new id", r.idName())
	}
	r.parent = p.parentOf(lro.Up(r.path))
	if r.create.Method == http.MethodPost {
		r.parent = p.parentOf(r.create.Route.Resource) // it may name the parameters differently
	}
	if err := p.canSend(r.create, r); err != nil {
		return nil, err
	}
	obstacle := fmt.Errorf("the spec has no DELETE %s, so what %s creates could not be deleted", r.path, r.create.name)
	if r.remove != nil {
		if obstacle = p.canSend(r.remove, r); r.remove.entry.Skip != "" {
			obstacle = fmt.Errorf("%s is skipped, so what %s creates could not be deleted", r.remove.name, r.create.name)
		}
	}
	if obstacle != nil {
		if r.remove = nil; r.parent == nil && !r.create.hasEntry {
			return nil, obstacle
		}
	}
	return r, nil
}

// parentOf returns the resource that must be created before one in a collection
// can be. A parent that the user names is used as it is.
func (p *Plan) parentOf(collection string) *resource {
	isGiven := func(name string) bool { return p.Params[name] != "" }
	for path := lro.Expand(collection); path != ""; path = lro.Up(path) {
		if r := p.resourceAt(lro.ShapeOf(path)); r != nil && !slices.ContainsFunc(lastParameters(path), isGiven) {
			return r
		}
	}
	return nil
}

func (p *Plan) callAt(shape lro.Shape, method string) *call {
	for _, path := range p.api.PathsAt(shape) {
		if op := path.Operation(method); op != nil && path.Verb == "" {
			return p.calls[op.String()]
		}
	}
	return nil
}

// canSend builds a call's request once, to find what is missing before anything is sent.
func (p *Plan) canSend(c *call, owner *resource) error {
	s := step{call: c, owner: owner, isCreate: owner != nil && c == owner.create}
	bodies, err := p.bodies(s, sample.Value{})
	if err == nil {
		_, err = p.request(s, placeholders(owner), attempt{body: bodies[0]}, "")
	}
	return err
}

// notPermitted explains why an LRO has no resource of the run's own to work on.
func (p *Plan) notPermitted(c *call) error {
	why := "it would write to something that this run did not create"
	shapes := []lro.Shape{c.Route.Shape.Instance()}
	if c.Method != http.MethodPost || c.Route.Verb != "" {
		shapes = nil
	}
	for shape := c.Route.Shape; shape != ""; shape = shape.Up() {
		shapes = append(shapes, shape)
	}
	if at := slices.IndexFunc(shapes, func(shape lro.Shape) bool { return p.obstacles[shape] != nil }); at >= 0 {
		obstacle := p.obstacles[shapes[at]]
		if isMissing(obstacle) {
			return obstacle
		}
		why += " (" + obstacle.Error() + ")"
	}
	key := c.name
	if strings.Contains(key, " ") {
		key = fmt.Sprintf("%q", key)
	}
	return fmt.Errorf("%s. Under test.operations in the config, add `%s: {}` to send it anyway, or `%[2]s: {skip: REASON}`", why, key)
}

// key names one of a call's settings in a message.
func (c *call) key(setting string) string {
	if strings.ContainsAny(c.name, " .") {
		return fmt.Sprintf("test.operations.%q.%s", c.name, setting)
	}
	return "test.operations." + c.name + "." + setting
}
