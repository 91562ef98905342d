package fix

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

const jsonType = "application/json"

// addEndpoint writes the path item of one Operations endpoint.
func (p *planner) addEndpoint(plan *Plan, s scope, path string, role lro.Role, schema *patch.Value) error {
	if err := p.checkPathIsFree(path); err != nil {
		return err
	}
	from := &copier{doc: p.Doc, into: s.paths}
	get := patch.Map().
		With("operationId", patch.Text(p.operationID(s, role))).
		With("summary", patch.Text(p.summary(s, role))).
		With("description", patch.Text(p.description(s, role))).
		With("tags", cmp.Or(from.copy(s.model.Node.Get("tags")), from.copy(s.spelling.Node.Get("tags")))).
		With("parameters", p.parameters(from, s, path, role)).
		With("produces", p.produces()).
		With("responses", p.responses(from, s, path, role, schema))
	for _, key := range append([]string{"security", p.RolesExtension, "servers"}, p.habits().extensions...) {
		get.With(key, from.copy(s.model.Node.Get(key)))
	}
	get.OrderLike(mapped(s.model.Node.Entries(), (*tree.Node).Name))
	item := patch.Map().With("servers", from.copy(s.spelling.Path.Item.Get("servers"))).With("get", get)
	plan.newPaths = append(plan.newPaths, path)
	return p.addSteps(plan, everyone, patch.Step{At: s.paths.Get(path), Value: item, After: s.after})
}

// parameters returns the path's own parameters, then those that all reads take,
// and for a list those for paging.
func (p *planner) parameters(from *copier, s scope, path string, role lro.Role) *patch.Value {
	// The parent's own declaration is the closest, since an api-version's values may differ by resource.
	// Its read comes first if it spells the path alike, because a write may describe a parameter by its own effect.
	declared := append(p.parametersOf(s.spelling), p.parametersOf(s.model)...)
	if strings.HasPrefix(s.model.Path.Name, s.Parent) {
		declared = append(p.parametersOf(s.model), p.parametersOf(s.spelling)...)
	}
	closest := func(key string) *tree.Node {
		if at := slices.IndexFunc(declared, func(parameter *tree.Node) bool { return p.parameterKey(parameter) == key }); at >= 0 {
			return declared[at]
		}
		return nil
	}
	var values []*patch.Value
	names := lro.ParameterNames(path)
	for i, name := range names {
		isID := role == lro.Item && i == len(names)-1
		if parameter := closest("path " + name); parameter != nil && !isID {
			values = append(values, from.copy(parameter))
			continue
		}
		value := patch.Map().With("name", patch.Text(name)).With("in", patch.Text("path")).With("required", patch.True())
		if isID {
			value.With("description", patch.Text(cmp.Or(p.Convention.Field(lro.IDRole).Description, "Identifies the "+p.noun(role)+".")))
		}
		values = append(values, p.withType(value, tree.String, ""))
	}
	others := mapped(p.habits().parameters, func(usual *tree.Node) *tree.Node { return cmp.Or(closest(p.parameterKey(usual)), usual) })
	others = append(others, slices.DeleteFunc(slices.Clone(declared), func(parameter *tree.Node) bool { return !isAPIVersion(p.parameterKey(parameter)) })...)
	if role == lro.List {
		others = append(others, p.pagingParameters()...)
	}
	for _, same := range groupBy(others, p.parameterKey) {
		values = append(values, from.copy(same[0]))
	}
	if values == nil {
		return nil
	}
	return patch.List(values...)
}

// isAPIVersion recognises the one parameter that even a spec with few reads must pass on.
func isAPIVersion(key string) bool {
	return isQueryOrHeader(key) && strings.HasSuffix(lro.Normalize(key), "apiversion")
}

// produces returns nil unless a Swagger document needs to be told of JSON.
func (p *planner) produces() *patch.Value {
	if !p.isSwagger() || slices.Contains(p.Doc.Root.Get("produces").Texts(), jsonType) {
		return nil
	}
	return patch.Texts(jsonType)
}

// writeOnly are the errors that only a request with a body or an effect can get.
var writeOnly = []string{"409", "411", "412", "413", "415", "422", "423", "428"}

// responses returns the success, the errors of the model, and those that all reads have.
func (p *planner) responses(from *copier, s scope, path string, role lro.Role, schema *patch.Value) *patch.Value {
	byCode := map[string]*patch.Value{}
	for _, entry := range slices.Concat(errorEntries(s.model), p.habits().errors) {
		if code := entry.Name(); byCode[code] == nil && code != "404" && !slices.Contains(writeOnly, code) {
			byCode[code] = p.errorResponse(from, entry, s.model.IsRead())
		}
	}
	own := cmp.Or(written(s.model.Response("404").Entry), written(s.spelling.Response("404").Entry))
	notFound := cmp.Or(own, p.habits().notFound)
	if role == lro.Item {
		byCode["404"] = from.response(notFound, lro.Expired)
	} else if lro.ShapeOf(path).HasParameter() && (own != nil || notFound != nil && notFound.Has("$ref")) {
		byCode["404"] = p.errorResponse(from, notFound, s.model.IsRead())
	}
	responses := patch.Map().With("200", p.success(from, s, role, schema))
	for _, code := range slices.Sorted(maps.Keys(byCode)) {
		responses.With(code, byCode[code])
	}
	return responses
}

// errorResponse copies another operation's error response. Its description may give
// causes that only that operation has, so the spec's standard wording replaces it.
func (p *planner) errorResponse(from *copier, entry *tree.Node, isOfRead bool) *patch.Value {
	standard := p.habits().standard[entry.Name()]
	switch status, _ := strconv.Atoi(entry.Name()); { // 0 for a range or the default
	case standard != nil && standard.Has("$ref") && (!isOfRead || !entry.Has("$ref")):
		return from.copy(standard)
	case standard != nil && standard.Has("description"):
		return from.response(entry, standard.Get("description").Text())
	case http.StatusText(status) != "":
		return from.response(entry, http.StatusText(status)+".")
	}
	return from.copy(entry)
}

// written returns nil for a node that does not exist.
func written(n *tree.Node) *tree.Node {
	if n.Exists() {
		return n
	}
	return nil
}

func (p *planner) success(from *copier, s scope, role lro.Role, schema *patch.Value) *patch.Value {
	habits := p.habits().of(role)
	response := described(cmp.Or(habits.success, "The "+p.noun(role)+"."))
	if len(habits.headers) > 0 {
		headers := patch.Map()
		for _, header := range habits.headers {
			headers.With(header.Name(), from.copy(header))
		}
		response.With("headers", headers)
	}
	if p.isSwagger() {
		return response.With("schema", schema)
	}
	return response.With("content", content(from, s.model, schema))
}

// content gives a schema its media type. If the API carries its version there, it
// takes the model's, with the extensions that repeat the version.
func content(from *copier, model *spec.Operation, schema *patch.Value) *patch.Value {
	var versioned *tree.Node
	payload := patch.Map().With("schema", schema)
	for _, response := range model.Responses("2XX") {
		for _, entry := range response.Node().Get("content").Entries() {
			if name := entry.Name(); name == jsonType {
				return patch.Map().With(jsonType, payload)
			} else if strings.HasPrefix(name, "application/vnd.") && strings.HasSuffix(name, "+json") && strings.ContainsAny(name, "0123456789") {
				versioned = entry
			}
		}
	}
	if versioned == nil {
		return patch.Map().With(jsonType, payload)
	}
	for _, field := range versioned.Entries() {
		if strings.HasPrefix(field.Name(), "x-") && field.Text() != "" && strings.Contains(versioned.Name(), field.Text()) {
			payload.With(field.Name(), from.copy(field))
		}
	}
	return patch.Map().With(versioned.Name(), payload)
}
