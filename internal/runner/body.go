package runner

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/sample"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// body is a request's body, and where it comes from.
type body struct {
	sample.Value
	source bodySource
}

// bodySource completes the words "the body".
type bodySource string

const (
	noBody      bodySource = ""
	fromConfig  bodySource = "from the config"
	fromFails   bodySource = "that is meant to fail"
	fromExample bodySource = "from the spec's example"
	madeUp      bodySource = "made from the schema"
)

func (s step) isUpdate() bool {
	return !s.isCreate && (s.Method == http.MethodPut || s.Method == http.MethodPatch)
}

const jsonPatch = "application/json-patch+json"

// bodies returns valid bodies for a step, the best first. Stored is the present
// value of what it writes to.
func (p *Plan) bodies(s step, stored sample.Value) ([]body, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	declared := s.RequestBody()
	isUpdate := s.isUpdate()
	switch {
	case s.entry.Body != nil:
		return []body{{sample.Of(s.entry.Body), fromConfig}}, nil
	case declared == nil, !declared.Required && (!declared.IsJSON() || s.Method == http.MethodDelete):
		return []body{{}}, nil
	case !declared.IsJSON():
		return nil, missingError(fmt.Sprintf("%s takes %s, which cannot be made up; put the text of a body in %s", s, declared.MediaType, s.key("body")))
	}
	schema := sample.NewSchema(p.api.Doc, declared.Schema)
	var bodies []body
	example := schema.Example(declared.Examples)
	if isUpdate {
		example, stored = s.owner.keepIdentity(example, s.owner.flatten(stored)), inShapeOf(schema, stored, s.owner)
	}
	// An example that changes nothing would prove nothing.
	if example.Exists() && (!isUpdate || !stored.Shows(example)) {
		bodies = append(bodies, body{example, fromExample})
	}
	if isUpdate {
		bodies = append(bodies, p.changes(s, declared, stored)...)
	}
	if valid := p.maker.Valid(schema); valid.Exists() && declared.Schema.Unread() == nil && (!isUpdate || len(bodies) == 0) {
		bodies = append(bodies, body{valid, madeUp})
	}
	if len(bodies) == 0 {
		return nil, missingError(fmt.Sprintf("no body could be made from the schema of %s; put one in %s", s, s.key("body")))
	}
	return bodies, nil
}

// changes returns made-up updates. Those that share their change with the body
// that is meant to fail come last.
func (p *Plan) changes(s step, declared *spec.RequestBody, stored sample.Value) []body {
	schema, isPatchList := declared.Schema, strings.HasPrefix(declared.MediaType, jsonPatch)
	if isPatchList { // its schema describes steps, so the fields come from the resource's
		read, _ := p.api.Get(s.Route.Shape)
		if read == nil || len(read.Success().Schemas()) == 0 {
			return nil
		}
		schema = read.Success().Schemas()[0]
	}
	var likely, unlikely []body
	fails := sample.Of(s.entry.Fails)
	for _, change := range p.maker.Changes(sample.NewSchema(p.api.Doc, schema), stored, s.Method == http.MethodPut, s.owner.isIdentity) {
		changed := slices.DeleteFunc(change.Names(), func(name string) bool { return stored.Fields[name].Shows(change.Fields[name]) })
		mayFail := slices.ContainsFunc(changed, func(name string) bool { return fails.Fields[name].Shows(change.Fields[name]) })
		if isPatchList {
			change = patchList(change, changed)
		}
		if mayFail {
			unlikely = append(unlikely, body{change, madeUp})
		} else {
			likely = append(likely, body{change, madeUp})
		}
	}
	return append(likely, unlikely...)
}

func patchList(change sample.Value, names []string) sample.Value {
	steps := sample.Value{Kind: tree.Array}
	for _, name := range names {
		step := sample.Value{}.With("op", sample.String("add")).With("path", sample.String(tree.Pointer([]string{name})))
		steps.Items = append(steps.Items, step.With("value", change.Fields[name]))
	}
	return steps
}

// inShapeOf takes what is stored out of an envelope that requests do not have.
func inShapeOf(schema sample.Schema, stored sample.Value, owner *resource) sample.Value {
	for _, name := range []string{"data", owner.noun()} {
		if inner := stored.Fields[name]; inner.Kind == tree.Object && !stored.Fields["id"].Exists() && !slices.Contains(schema.Writable(), name) {
			return inner
		}
	}
	return stored
}

// failingBody returns the config's body whose work fails. The required fields that
// it lacks come from a valid body, unless the request is a PATCH.
func (p *Plan) failingBody(s step, valid body) body {
	if s.isCreate {
		valid = p.withNewIdentity(s, valid, "")
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	failing, declared := sample.Of(s.entry.Fails), s.RequestBody()
	if declared != nil && failing.Kind == tree.Object && s.Method != http.MethodPatch {
		for _, name := range sample.NewSchema(p.api.Doc, declared.Schema).Required() {
			if !failing.Fields[name].Exists() {
				failing = failing.With(name, valid.Fields[name])
			}
		}
	}
	return body{failing, fromFails}
}

// String completes the words "the body".
func (b body) String() string { return string(b.source) }
