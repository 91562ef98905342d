package ipa132

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

var classifiedAtDesign = &lint.Rule{
	ID:       "IPA-132-lro-classification-must-be-at-design-phase",
	Severity: lint.Warning,
	Suspects: true,
	Summary:  "An operation whose work outlives the request is declared long-running.",
	Why: `A client that gets 200 or 201 believes that the work is done. If it is still
going on, the client reads stale state and never learns of a failure.`,
	Reports: `A mutating operation that is not an LRO, yet has a 2xx response that returns the
OperationResponse or Google's Operation, or that declares Operation-Location or
Azure-AsyncOperation; or whose summary or description says that it runs
asynchronously.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for op := range api.Operations(lro.Ordinary) {
			if !spec.Mutates(op.Method) || op.Signal() != nil {
				continue
			}
			if at, sign := signOfLRO(api, op); at != nil {
				pass.Report(lint.Finding{
					Subject: op, Clause: "undeclared", At: at,
					Message: fmt.Sprintf("%s %s, but declares no 202 response", op, sign),
					Help:    "if the work goes on after the response, answer 202 with a Location header",
				})
			}
		}
	},
}

// signOfLRO returns the first hint that an operation is long-running, or nil. It
// only looks for hints, so a part that cannot be read is no failure.
func signOfLRO(api *lro.API, op lro.Operation) (at *tree.Node, sign string) {
	for _, response := range op.Responses("2") {
		if response.Node().Has("headers") {
			for _, name := range []string{"Operation-Location", "Azure-AsyncOperation"} {
				if header := response.Header(name); header.Exists() {
					return header.Entry, "returns the polling header " + name
				}
			}
		}
		for _, schema := range response.Schemas() {
			if api.ByName(schema) != nil {
				return response.Entry, "returns the " + api.Convention.Operation.Component
			}
			if isGoogleOperation(schema) && !readsOperation(op) && !setsDone(op) {
				return response.Entry, "returns Google's Operation"
			}
		}
	}
	for _, key := range []string{"summary", "description"} {
		if words := saysAsynchronous(op.Node.Get(key).Text()); words != "" {
			return op.Node.Get(key), fmt.Sprintf("says %q", words)
		}
	}
	return nil, ""
}

// isGoogleOperation recognises google.longrunning.Operation. An item of a to-do
// list has "name" and "done" too, so a schema with further fields must be named
// like an Operation, or have one more of its fields.
func isGoogleOperation(schema *spec.Schema) bool {
	has := schema.HasProperty
	return has("done") && has("name") &&
		(len(schema.PropertyNames()) == 2 || strings.Contains(lro.Normalize(schema.Home().Name()), "operation") || slices.ContainsFunc([]string{"metadata", "response", "error"}, has))
}

// setsDone reports whether the client sends "done", which then is no Operation's state.
func setsDone(op lro.Operation) bool {
	body := op.RequestBody()
	return body != nil && body.Schema != nil && slices.Contains(body.Schema.PropertyNames(), "done")
}

// readsOperation recognises a custom method that returns an Operation and starts
// none: :wait, or one such as :fetchPredictOperation.
func readsOperation(op lro.Operation) bool {
	return op.Route.Verb == "wait" || strings.HasSuffix(op.Route.Verb, "Operation")
}
