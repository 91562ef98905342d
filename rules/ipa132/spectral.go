package ipa132

import (
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// MongoDB's Spectral ruleset reports some things that lrolint accepts. A team
// that runs both needs an exception for each, so it must not be called unused.
// Each function here returns the objects on which the ruleset looks for one.
var spectralNeeds = map[string]func(*lro.API) []*tree.Node{
	acceptedWithLocation.ID:     withLocationInAnotherCase,
	exposesEndpoint.ID:          withoutLiteralEndpoints,
	readOnly.ID:                 notFlaggedReadOnly,
	returnsOperationResponse.ID: notPlainReferences,
	noCustomMethods.ID:          ordinaryOperationsPaths,
	notGlobal.ID:                beneathNoPath,
	leafResource.ID:             nestedOtherwise,
	statusFields.ID:             withIndirect("", "statusMessage", "estimatedCompletionTime", "progress.completed", "progress.total", "progress.unit"),
}

// withLocationInAnotherCase returns the LROs whose header is not spelled Location.
func withLocationInAnotherCase(api *lro.API) (holders []*tree.Node) {
	for _, op := range api.LongRunning {
		if op.Accepted().Header(location.Name).Entry.Name() != location.Name {
			holders = append(holders, op.Node)
		}
	}
	return holders
}

// withoutLiteralEndpoints returns the LROs whose Operations paths do not start
// with their own path, letter for letter.
func withoutLiteralEndpoints(api *lro.API) (holders []*tree.Node) {
	for _, op := range api.LongRunning {
		list, exposure := op.Route.Resource+"/operations", api.ExposureOf(op)
		if !exposure.IsComplete || exposure.List.Path.Name != list || !strings.HasPrefix(exposure.Item.Path.Name, list+"/{") {
			holders = append(holders, op.Node)
		}
	}
	return holders
}

// ordinaryOperationsPaths returns the paths in which lrolint, unlike the
// ruleset, takes "operations" for an ordinary segment, and their responses.
func ordinaryOperationsPaths(api *lro.API) (holders []*tree.Node) {
	for _, path := range api.Paths {
		if path.IsOwnResource || path.Role == lro.Ordinary && strings.Contains(string(path.Shape)+"/", "/operations/") {
			holders = append(holders, path.Key, path.Item)
			if get := path.Operation("GET"); get != nil {
				for _, response := range get.Responses("2") {
					holders = append(holders, response.Entry)
				}
			}
		}
	}
	return holders
}

// beneathNoPath returns the Operations paths whose parent, if any, is in the server's URL.
func beneathNoPath(api *lro.API) []*tree.Node {
	holders := ordinaryOperationsPaths(api)
	for _, path := range api.Endpoints {
		if path.Parent == "" {
			holders = append(holders, path.Key, path.Item)
		}
	}
	return holders
}

// nestedOtherwise returns the Operations paths that end in a parameter which the
// ruleset does not take for one, such as /:id.
func nestedOtherwise(api *lro.API) []*tree.Node {
	holders := ordinaryOperationsPaths(api)
	for _, path := range api.Endpoints {
		if path.Role == lro.Item && !strings.HasPrefix(lro.Last(path.Resource), "{") {
			holders = append(holders, path.Key, path.Item)
		}
	}
	return holders
}

// notFlaggedReadOnly returns the Operations paths that have a method beside
// GET, or that return one Operation with a property that is not readOnly.
func notFlaggedReadOnly(api *lro.API) []*tree.Node {
	holders := ordinaryOperationsPaths(api)
	lacksFlag := func(schema *spec.Schema) bool {
		properties := schema.Declarations(map[*spec.Schema]bool{})
		return len(properties) == 0 || slices.ContainsFunc(properties, func(property *tree.Node) bool {
			return !api.Doc.Resolve(property).Get("readOnly").IsTrue()
		})
	}
	for op := range api.Operations(lro.List, lro.Item) {
		if op.Method != "GET" || op.Route.Role == lro.Item && slices.ContainsFunc(op.Success().Schemas(), lacksFlag) {
			holders = append(holders, op.Path.Key, op.Path.Item)
		}
	}
	return holders
}

// notPlainReferences returns the polls' responses that do not refer straight to
// the OperationResponse, or to a component with a "results" array of it.
func notPlainReferences(api *lro.API) []*tree.Node {
	holders := ordinaryOperationsPaths(api)
	for _, poll := range api.Polls() {
		for _, response := range poll.Responses("2") {
			payloads := slices.DeleteFunc(response.Entry.Get("content").Entries(), func(payload *tree.Node) bool { return !strings.HasSuffix(payload.Name(), "json") })
			if len(payloads) == 0 || slices.ContainsFunc(payloads, func(payload *tree.Node) bool { return !isPlainReference(api, poll, payload.Get("schema")) }) {
				holders = append(holders, response.Entry)
			}
		}
	}
	return holders
}

func isPlainReference(api *lro.API, poll lro.Operation, schema *tree.Node) bool {
	if poll.Route.Role == lro.List && schema.Has("$ref") {
		schema = api.Doc.Follow(schema).Get("properties").Get("results").Get("items")
	}
	return lro.Last(schema.Get("$ref").Text()) == api.Convention.Operation.Component
}

// withIndirect returns a function that finds the OperationResponse if one of
// some fields has a keyword only through composition, which the ruleset does
// not read. With no keyword, it is about the field's own declaration.
func withIndirect(keyword string, fields ...string) func(*lro.API) []*tree.Node {
	return func(api *lro.API) []*tree.Node {
		component := api.Doc.Get(api.Doc.SchemaComponents(), api.Convention.Operation.Component)
		for _, field := range fields {
			property := component
			for name := range strings.SplitSeq(field, ".") {
				property = api.Doc.Get(property.Get("properties"), name)
			}
			if keyword == "" && !property.Exists() || keyword != "" && property.Exists() && !property.Has(keyword) {
				return []*tree.Node{component}
			}
		}
		return nil
	}
}
