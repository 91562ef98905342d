package fix

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

const jsonType = "application/json"

// addEndpoint writes the path item of one Operations endpoint.
func (p *planner) addEndpoint(plan *Plan, s scope, path string, role lro.Role, returned *tree.Node) error {
	if others := p.PathsAt(lro.ShapeOf(path)); slices.ContainsFunc(others, func(other *lro.Path) bool { return other.Verb == "" }) {
		return fmt.Errorf("the path %s is taken (%s), and has no GET", others[0].Name, others[0].Key)
	}
	from := &copier{doc: p.Doc, into: s.paths.Document()}
	id, summary := p.nameEndpoint(s, role)
	get := patch.Map().
		With("operationId", patch.Text(id)).
		With("summary", patch.Text(summary)).
		With("tags", cmp.Or(from.copy(s.model.Node.Get("tags")), from.copy(s.spelling.Node.Get("tags")))).
		With("parameters", p.parameters(from, s, path, role)).
		With("produces", p.produces()).
		With("responses", p.responses(from, s, role, reference(returned, from.into))).
		With("security", from.copy(s.model.Node.Get("security"))).
		With(p.RolesExtension, from.copy(s.model.Node.Get(p.RolesExtension))).
		With("servers", from.copy(s.model.Node.Get("servers")))
	item := patch.Map().With("servers", from.copy(s.spelling.Path.Item.Get("servers"))).With("get", get)
	plan.newPaths = append(plan.newPaths, path)
	return cmp.Or(from.err, p.addSteps(plan, everyone, patch.Step{At: s.paths.Get(path), Value: item, After: s.after}))
}

func (p *planner) parameters(from *copier, s scope, path string, role lro.Role) *patch.Value {
	declared := append(p.Doc.Get(s.spelling.Node, "parameters").Items(), p.Doc.Resolve(s.spelling.Path.Parameters).Items()...)
	names := parameterNames(path)
	if len(names) == 0 {
		return nil
	}
	values := make([]*patch.Value, len(names))
	for i, name := range names {
		at := slices.IndexFunc(declared, func(parameter *tree.Node) bool {
			parameter = p.Doc.Resolve(parameter)
			return parameter.Get("in").Text() == "path" && parameter.Get("name").Text() == name
		})
		isOwn := role == lro.Item && i == len(names)-1
		if at >= 0 && !isOwn {
			values[i] = from.copy(declared[at])
			continue
		}
		values[i] = patch.Map().With("name", patch.Text(name)).With("in", patch.Text("path")).With("required", patch.True())
		if isOwn {
			values[i].With("description", patch.Text(p.Convention.Field(lro.IDRole).Description))
		}
		p.withType(values[i], tree.String, "")
	}
	return patch.List(values...)
}

func parameterNames(path string) []string {
	var names []string
	for _, rest := range strings.Split(path, "{")[1:] {
		if name, _, closed := strings.Cut(rest, "}"); closed && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// produces returns nil unless a Swagger document needs to be told of JSON.
func (p *planner) produces() *patch.Value {
	if !p.isSwagger() || slices.Contains(p.Doc.Root.Get("produces").Texts(), jsonType) {
		return nil
	}
	return patch.Texts(jsonType)
}

// writeOnly are the refusals that only a request with a body or an effect can get.
var writeOnly = []string{"409", "411", "412", "413", "415", "422", "423", "428"}

func (p *planner) responses(from *copier, s scope, role lro.Role, schema *patch.Value) *patch.Value {
	ok := described("The operation.")
	if role == lro.List {
		ok = described("The operations.")
	}
	if p.isSwagger() {
		ok.With("schema", schema)
	} else {
		ok.With("content", patch.Map().With(mediaType(s.model), patch.Map().With("schema", schema)))
	}
	byCode := map[string]*patch.Value{}
	for _, response := range s.model.Responses("45d") {
		if s.model.IsRead() || !slices.Contains(writeOnly, response.Code()) {
			byCode[response.Code()] = from.copy(response.Entry)
		}
	}
	if role == lro.Item && byCode["404"] == nil {
		byCode["404"] = cmp.Or(from.copy(s.spelling.Response("404").Entry), described(lro.Expired))
	}
	responses := patch.Map().With("200", ok)
	for _, code := range slices.Sorted(maps.Keys(byCode)) {
		responses.With(code, byCode[code])
	}
	return responses
}

// mediaType follows an API that carries its version in the media type.
func mediaType(model *spec.Operation) string {
	chosen := jsonType
	for _, response := range model.Responses("2") {
		for _, payload := range response.Node().Get("content").Entries() {
			if name := payload.Name(); name == jsonType {
				return jsonType
			} else if strings.HasPrefix(name, "application/vnd.") && strings.HasSuffix(name, "+json") && strings.ContainsAny(name, "0123456789") {
				chosen = name
			}
		}
	}
	return chosen
}
