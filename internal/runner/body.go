package runner

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lro"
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

func (c step) isUpdate() bool {
	return !c.isCreate && (c.Method == http.MethodPut || c.Method == http.MethodPatch)
}

const jsonPatch = "application/json-patch+json"

// bodies returns valid bodies for a step, the best first. Stored is the present
// value of what it writes to.
func (p *Plan) bodies(c step, stored sample.Value) ([]body, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	declared := c.RequestBody()
	isUpdate := c.isUpdate()
	switch {
	case c.entry.Body != nil:
		return []body{{sample.Of(c.entry.Body), fromConfig}}, nil
	case declared == nil, !declared.Required && (!declared.IsJSON() || c.Method == http.MethodDelete):
		return []body{{}}, nil
	case !declared.IsJSON():
		return nil, missingError(fmt.Sprintf("%s takes %s, which cannot be made up; put the text of a body in %s", c, declared.MediaType, c.key("body")))
	}
	schema := sample.NewSchema(p.api.Doc, declared.Schema)
	var bodies []body
	example := schema.Example(declared.Examples)
	if isUpdate {
		example = keepIdentity(example, stored, c.owner)
	}
	// An example that changes nothing would prove nothing.
	if example.Exists() && (!isUpdate || !stored.Shows(example)) {
		bodies = append(bodies, body{example, fromExample})
	}
	if isUpdate {
		bodies = append(bodies, p.changes(c, declared, stored)...)
	}
	if valid := p.maker.Valid(schema); valid.Exists() && declared.Schema.Unread() == nil && (!isUpdate || len(bodies) == 0) {
		bodies = append(bodies, body{valid, madeUp})
	}
	if len(bodies) == 0 {
		return nil, missingError(fmt.Sprintf("no body could be made from the schema of %s; put one in %s", c, c.key("body")))
	}
	return bodies, nil
}

// changes returns made-up updates. Those that share their change with the body
// that is meant to fail come last.
func (p *Plan) changes(c step, declared *spec.RequestBody, stored sample.Value) []body {
	schema, isPatchList := declared.Schema, strings.HasPrefix(declared.MediaType, jsonPatch)
	if isPatchList { // its schema describes steps, so the fields come from the resource's
		read, _ := p.api.Get(c.Route.Shape)
		if read == nil || len(read.Success().Schemas()) == 0 {
			return nil
		}
		schema = read.Success().Schemas()[0]
	}
	var likely, unlikely []body
	fails := sample.Of(c.entry.Fails)
	for _, change := range p.maker.Changes(sample.NewSchema(p.api.Doc, schema), stored, c.Method == http.MethodPut, c.owner.isIdentity) {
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

// keepIdentity stops an example from renaming the run's resource, or from
// pointing at another one.
func keepIdentity(example, stored sample.Value, owner *resource) sample.Value {
	for _, name := range example.Names() {
		if owner.isIdentity(name) && stored.Fields[name].IsScalar() {
			example = example.With(name, stored.Fields[name])
		}
	}
	return example
}

// withNewIdentity gives a create a name that nothing has yet. With the name from
// an example, a service might overwrite a resource that exists.
func (p *Plan) withNewIdentity(c step, b body, id string) body {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if b.source != fromExample && b.source != madeUp || b.Kind != tree.Object {
		return b
	}
	schema := sample.NewSchema(p.api.Doc, c.RequestBody().Schema)
	for _, name := range slices.Concat(schema.Writable(), b.Names()) {
		// An optional name is added, because it helps to recognise the resource later.
		if !c.owner.isIdentity(name) || !b.Fields[name].Exists() && lro.Normalize(name) != "name" {
			continue
		}
		unique := p.maker.Unique(schema.Property(name))
		if same := (sample.Value{Kind: unique.Kind, Text: id}); id != "" && schema.Property(name).Accepts(same) {
			unique = same
		}
		if unique.Exists() {
			b.Value = b.With(name, unique)
		}
	}
	return b
}

// String completes the words "the body".
func (b body) String() string { return string(b.source) }
