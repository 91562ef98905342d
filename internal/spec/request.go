package spec

import (
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// Parameter is a parameter of an operation, with references followed.
type Parameter struct {
	Name, In string
	Required bool
	Schema   *Schema
	Examples []*tree.Node
}

// Parameters returns the operation's own parameters, and those of its path
// that it does not replace.
func (o *Operation) Parameters() []Parameter {
	var parameters []Parameter
	for _, item := range append(o.doc.Get(o.Node, "parameters").Items(), o.doc.Resolve(o.Path.Parameters).Items()...) {
		node := o.doc.Resolve(item)
		parameter := Parameter{
			Name: node.Get("name").Text(), In: node.Get("in").Text(), Required: node.Get("required").IsTrue(),
			Schema: o.doc.Schema(node.Get("schema")), Examples: o.doc.examplesIn(node),
		}
		if o.doc.Version == Swagger2 && parameter.In != "body" {
			parameter.Schema = o.doc.Schema(node)
		}
		if !slices.ContainsFunc(parameters, func(other Parameter) bool { return other.Name == parameter.Name && other.In == parameter.In }) {
			parameters = append(parameters, parameter)
		}
	}
	return parameters
}

// RequestBody is the body that an operation takes, in one media type.
type RequestBody struct {
	MediaType string
	Required  bool
	Schema    *Schema
	Examples  []*tree.Node
}

// RequestBody returns the operation's body in its first JSON media type, or
// else in its first. It returns nil if the operation takes no body.
func (o *Operation) RequestBody() *RequestBody {
	if o.doc.Version == Swagger2 {
		return o.swaggerBody()
	}
	body := o.doc.Get(o.Node, "requestBody")
	content := o.doc.Get(body, "content")
	if content.Unread() != nil {
		return &RequestBody{MediaType: jsonMediaType, Required: true, Schema: o.doc.Schema(content)}
	}
	var types []string
	for _, entry := range content.Entries() {
		types = append(types, entry.Name())
	}
	if len(types) == 0 {
		return nil
	}
	mediaType := preferJSON(types)
	payload := o.doc.Get(content, mediaType)
	if strings.Contains(mediaType, "*") {
		mediaType = jsonMediaType
	}
	return &RequestBody{
		MediaType: mediaType, Required: body.Get("required").IsTrue(),
		Schema: o.doc.Schema(payload.Get("schema")), Examples: o.doc.examplesIn(payload),
	}
}

func (o *Operation) swaggerBody() *RequestBody {
	for _, parameter := range o.Parameters() {
		fallback, isBody := map[string]string{"body": jsonMediaType, "formData": "application/x-www-form-urlencoded"}[parameter.In]
		if isBody {
			types := o.Node.Get("consumes").Texts()
			if parameter.In == "body" {
				types = append(types, o.doc.Root.Get("consumes").Texts()...)
			}
			if len(types) == 0 || types[0] == "*/*" {
				types = []string{fallback}
			}
			return &RequestBody{MediaType: preferJSON(types), Required: parameter.Required, Schema: parameter.Schema, Examples: parameter.Examples}
		}
	}
	return nil
}

const jsonMediaType = "application/json"

func preferJSON(types []string) string {
	if slices.Contains(types, jsonMediaType) {
		return jsonMediaType
	}
	return types[max(slices.IndexFunc(types, isJSON), 0)]
}

func isJSON(mediaType string) bool {
	essence, _, _ := strings.Cut(mediaType, ";")
	return strings.HasSuffix(strings.ToLower(strings.TrimSpace(essence)), "json")
}

// IsJSON reports whether the body is sent as JSON.
func (b *RequestBody) IsJSON() bool { return isJSON(b.MediaType) }

// Part is a mapping of schema keywords that a value has to satisfy.
type Part struct {
	*tree.Node
	IsChoice bool // it lies in a branch of oneOf or anyOf, so other values need not satisfy it
}

// Parts returns what one kind of valid value has to satisfy: the keywords of the
// schema, of all that it extends, and of the first branch of each oneOf and anyOf.
func (s *Schema) Parts() []Part {
	var (
		parts []Part
		seen  = map[*Schema]bool{}
		visit func(s *Schema, isChoice bool)
	)
	visit = func(s *Schema, isChoice bool) {
		if seen[s] {
			return
		}
		seen[s] = true
		if s.keywords != nil {
			parts = append(parts, Part{s.keywords, isChoice})
		}
		for _, part := range s.all {
			visit(part, isChoice)
		}
		for _, branches := range s.unions {
			// A subtype that its base lists in a oneOf has chosen its own branch.
			if !slices.ContainsFunc(branches, func(branch *Schema) bool { return seen[branch] || seen[branch.ref] }) {
				visit(branches[0], true)
			}
		}
	}
	visit(s, false)
	return parts
}
