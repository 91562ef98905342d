package lro

import (
	"regexp"
	"slices"
	"sync"

	"lrolint/internal/spec"
)

// An API may have a resource of its own that is called "operations": surgeries,
// say, or the methods of a managed API. This file tells it from the Operations
// of LROs by what its paths return.

// evidence is what the paths under one .../operations prefix show.
type evidence struct {
	describesBody bool
	mayBePolled   bool // a GET of the list or of an item could return an Operation
	isEdited      bool // clients PUT or PATCH there
}

// releaseOwnResources classifies again, with the segment as an ordinary one, the
// paths under each prefix that is the API's own resource.
func (a *API) releaseOwnResources() {
	for pending := a.Paths; len(pending) > 0; {
		prefixes := map[Shape]*evidence{}
		for _, path := range pending {
			if path.Role == Ordinary {
				continue
			}
			if prefixes[path.prefix] == nil {
				prefixes[path.prefix] = &evidence{}
			}
			a.gather(prefixes[path.prefix], path)
		}
		// Where any path may be the poll, the API's only candidate is more likely a faulty
		// Operation than something else, and its faults must not go unreported.
		hasOtherPoll := a.Convention.Poll.Reserved
		for _, shown := range prefixes {
			hasOtherPoll = hasOtherPoll || shown.mayBePolled
		}
		var released []*Path
		for _, path := range pending {
			if shown := prefixes[path.prefix]; path.Role != Ordinary && shown.describesBody && !shown.mayBePolled && (hasOtherPoll || shown.isEdited) {
				a.release(path)
				path.IsOwnResource, released = true, append(released, path)
			}
		}
		pending = released // they may have real Operations further down
	}
}

func (a *API) gather(shown *evidence, path *Path) {
	isEndpoint := path.Role == List || path.Role == Item
	shown.mayBePolled = shown.mayBePolled || isEndpoint && path.Item.Unread() != nil
	for _, op := range path.Operations {
		if shown.mayBePolled {
			return
		}
		bodies := op.Success().Schemas()
		if isEndpoint && op.Method == "GET" {
			shown.mayBePolled = !slices.ContainsFunc(bodies, func(body *spec.Schema) bool { return isDescribed(body, path.Role) }) || slices.ContainsFunc(bodies, a.mayHoldOperation)
		} else if a.Convention.FixedSchemaName { // a :cancel may be all that a faulty spec has
			shown.mayBePolled = slices.ContainsFunc(bodies, func(body *spec.Schema) bool { return a.ByName(body) != nil })
		}
		shown.isEdited = shown.isEdited || op.Method == "PUT" || op.Method == "PATCH"
		shown.describesBody = shown.describesBody || op.RequestBody() != nil ||
			slices.ContainsFunc(op.Responses("2XX"), func(response spec.Response) bool { return len(response.Schemas()) > 0 })
	}
}

// isDescribed reports whether a body has named fields or, if it is a list, whether its
// items do. A bare list of strings counts too, such as the names of a calculator's operations.
func isDescribed(body *spec.Schema, role Role) bool {
	described := []*spec.Schema{body}
	if elements := body.Elements(); len(elements) > 0 && (role == List || body.Items() != nil) {
		described = elements
	}
	return slices.ContainsFunc(described, func(schema *spec.Schema) bool { return len(schema.PropertyNames()) > 0 }) ||
		role == List && body.Items() != nil && body.Items().Types().Has("string")
}

// mayHoldOperation looks for an Operation in a body, in an envelope around it,
// and in a list in either.
func (a *API) mayHoldOperation(body *spec.Schema) bool {
	candidates := append([]*spec.Schema{body}, a.propertiesOf([]*spec.Schema{body})...)
	for _, holder := range candidates {
		for _, element := range holder.Elements() {
			candidates = append(candidates, element)
			if own, ok := element.Property("properties"); ok { // where Azure keeps an item's fields
				candidates = append(candidates, own.Schema)
			}
		}
	}
	return slices.ContainsFunc(candidates, func(schema *spec.Schema) bool {
		return schema.Unread() != nil || hasState(schema) || a.isStatelessOperation(schema)
	})
}

// stateField matches status, jobStatus, job_state and isDone. It leaves out
// realEstate, and statusCode, which is usually HTTP's.
var stateField = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`((?i:status)|(^|[^a-zA-Z])(?i:state|done)|[a-z](State|Done))$`)
})

// hasState reports whether a schema has a field named like status, state or done.
func hasState(schema *spec.Schema) bool {
	return slices.ContainsFunc(schema.PropertyNames(), stateField().MatchString)
}

// isStatelessOperation recognises an Operation whose very fault is that it has no
// state: by the convention's name for it, or by three quarters of its fields.
func (a *API) isStatelessOperation(schema *spec.Schema) bool {
	operation := a.Convention.Operation
	return 4*operation.CountIn(schema) >= 3*len(operation.Fields) || a.Convention.FixedSchemaName && a.ByName(schema) != nil
}
