package lro

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// findOpaquePolls adds the endpoints at other paths than the convention's that return a
// state: those that match an example of the handle, or end in a parameter such as
// {operationId}. If the API declares the handle and still has no poll, the handle is
// taken to lead to its jobs.
func (a *API) findOpaquePolls() {
	if !a.Convention.Poll.Opaque || len(a.LongRunning) == 0 {
		return
	}
	isExample := map[*Path]bool{}
	for op := range a.Starts() {
		for _, example := range op.Accepted().Header(a.Convention.Start.Handle.Header.Name).Examples() {
			for _, path := range a.matching(example, Ordinary) {
				isExample[path] = true
			}
		}
	}
	a.addPolls(func(path *Path) bool {
		return isExample[path] && path.Shape.HasParameter() || path.Shape.IsInstance() && Normalize(Last(path.Resource)) == Normalize(a.Convention.Noun())+"id"
	})
	if a.declaresHandle() && len(a.Endpoints) == 0 {
		a.addPolls(isJob)
	}
}

func (a *API) declaresHandle() bool {
	for op := range a.Starts() {
		if a.Convention.DeclaresHandle(op.Accepted()) {
			return true
		}
	}
	return false
}

var statusWords = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(job|task|status|operation|request|result|progress|async|execution|batch)[^/]*(/\{[^/]*)?/?$`)
})

// MayHaveUnlinkedPoll reports whether the API has a GET that is named or summarised like a poll,
// while it declares no handle that would say whether clients are sent there.
func (a *API) MayHaveUnlinkedPoll() bool {
	return a.Convention.Poll.Opaque && !a.declaresHandle() && slices.ContainsFunc(a.Paths, func(path *Path) bool {
		get := path.Operation("GET")
		isList := Last(path.Resource) == a.Convention.Poll.Segment()
		if get == nil || path.Role != Ordinary || isList || a.isExcluded(path) || len(get.Success().Schemas()) == 0 {
			return false
		}
		return statusWords().MatchString(path.Name) || strings.Contains(strings.ToLower(get.Node.Get("summary").Text()), "status")
	})
}

// addPolls makes an endpoint of each candidate whose GET returns a state, bare or under "data".
func (a *API) addPolls(isCandidate func(*Path) bool) {
	for op := range a.Operations(Ordinary) {
		path := op.Route
		if op.Method != "GET" || path.Verb != "" || !isCandidate(path) || a.isExcluded(path) {
			continue
		}
		bodies := op.Success().Schemas()
		for _, body := range bodies {
			if data, ok := body.Property("data"); ok {
				bodies = append(bodies, data.Schema)
			}
		}
		if slices.ContainsFunc(bodies, hasState) {
			path.Role, a.Endpoints = Item, append(a.Endpoints, path)
		}
	}
}

var jobShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(job|task|operations?[-_]?(result|status|statuse))s?/\{\}(/status)?$`)
})

// isJob recognises /jobs/{id} and /import-tasks/{id}/status. A task that clients edit is a resource.
func isJob(path *Path) bool {
	return jobShape().MatchString(string(path.Shape)) && path.Operation("PUT") == nil && path.Operation("PATCH") == nil
}
