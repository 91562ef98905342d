package spectest

import (
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// Specs generates Swagger 2.0 and OpenAPI 3.0 and 3.1 documents whose
// long-running operations follow either convention, with faults of many kinds.
// Every reference in them resolves.
func Specs() *rapid.Generator[Value] {
	return rapid.Custom(func(t *rapid.T) Value {
		b := builder{t: t, version: rapid.SampledFrom([]string{"3.0.3", "3.1.0", swagger}).Draw(t, "version")}
		b.isIPA = !b.rarely("follows Operation-Location")
		return b.document()
	})
}

const swagger = "2.0"

type builder struct {
	t       *rapid.T
	version string
	isIPA   bool

	paths, schemas, responses []Value
}

func (b *builder) maybe(label string) bool { return rapid.Bool().Draw(b.t, label) }

// rarely holds about one time in four, and shrinks to false.
func (b *builder) rarely(label string) bool { return b.maybe(label) && b.maybe(label+" indeed") }

func (b *builder) oneOf(label string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(b.t, label)
}

func (b *builder) description() Value {
	return text("description", b.oneOf("description",
		"Done.", "It's \"on its way\": see #2, or a/b.", "Größe 注文 🚚", "Two lines.\nThe second: {x}\n", "true"))
}

func (b *builder) document() Value {
	for _, noun := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"order", "cluster", "report"}), 1, 3, rapid.ID).Draw(b.t, "nouns") {
		b.resource(noun)
	}
	if !b.isIPA && b.maybe("has the endpoint") || b.rarely("has a global endpoint") {
		b.path("/operations/{operationId}", b.poll(b.operation("schema")))
	}
	root := mapping("", text("openapi", b.version), mapping("info", text("title", "Generated"), text("version", "1.0.0")), mapping("paths", b.paths...))
	sections := []Value{mapping("responses", b.responses...), mapping("schemas", b.schemas...)}
	if b.version == swagger {
		root.Children[0].Key, sections[1].Key = "swagger", "definitions"
	}
	sections = slices.DeleteFunc(sections, func(section Value) bool { return len(section.Children) == 0 })
	if b.version == swagger {
		root.add(sections...)
	} else if len(sections) > 0 {
		root.add(mapping("components", sections...))
	}
	return root
}

func (b *builder) resource(noun string) {
	name := strings.ToUpper(noun[:1]) + noun[1:]
	collection := b.oneOf("prefix", "", "/v1", "/groups/{groupId}") + "/" + noun + "s"
	instance := collection + "/{" + noun + "Id}"
	b.path(collection, b.write("post", "create"+name))
	methods := []Value{b.read(name)}
	if b.maybe("has another write") {
		methods = append(methods, b.write(b.oneOf("method", "delete", "patch", "put"), "change"+name))
	}
	b.path(instance, methods...)
	if b.rarely("has an action") {
		b.path(instance+b.oneOf("action", ":restart", "/restart"), b.write("post", "restart"+name))
	}
	for _, parent := range []string{collection, instance} {
		if b.isIPA && b.maybe("has endpoints") {
			b.endpoints(parent + "/operations")
		}
	}
}

func (b *builder) endpoints(path string) {
	if !b.rarely("lacks the list") {
		results := mapping("results", text("type", "array"), b.operation("items"))
		b.path(path, b.poll(mapping("schema", text("type", "object"), mapping("properties", results))))
	}
	path += "/{operationId}"
	methods := []Value{b.poll(b.operation("schema"))}
	if b.rarely("can be deleted") {
		methods = append(methods, mapping("delete", mapping("responses", b.response("204"))))
	}
	b.path(path, methods...)
	if b.rarely("has a path beneath") {
		b.path(path+b.oneOf("beneath", ":cancel", "/logs"), mapping("post", mapping("responses", b.response("200"))))
	}
}

func (b *builder) path(template string, methods ...Value) {
	parameters := list("parameters")
	for _, rest := range strings.Split(template, "{")[1:] {
		name, _, _ := strings.Cut(rest, "}")
		parameters.add(b.typed(mapping("", text("name", name), text("in", "path"), boolean("required", true)), "string"))
	}
	if len(parameters.Children) > 0 {
		methods = append([]Value{parameters}, methods...)
	}
	b.paths = append(b.paths, mapping(template, methods...))
}

// typed gives a parameter or a header its type.
func (b *builder) typed(holder Value, kind string) Value {
	if b.version == swagger {
		holder.add(text("type", kind))
	} else {
		holder.add(mapping("schema", text("type", kind)))
	}
	return holder
}

func (b *builder) write(method, id string) Value {
	op, responses := mapping(method, text("operationId", id)), mapping("responses")
	if !b.rarely("has no 202") {
		responses.add(b.accepted())
	}
	if len(responses.Children) == 0 || b.rarely("has another success") {
		responses.add(b.response(b.oneOf("success", "200", "201", "204")))
	}
	if !b.rarely("never refuses") {
		responses.add(b.response(b.oneOf("refusal", "400", "default")))
	}
	if b.rarely("is marked") {
		op.add(boolean("x-xgen-long-running-operation", true))
	}
	if b.rarely("has an exception") {
		rule := b.oneOf("rule", "IPA-132-lros-must-expose-an-operations-endpoint", "IPA-132-lro-202-response-must-not-include-content")
		op.add(mapping("x-xgen-IPA-exception", text(rule, "Clients rely on it.")))
	}
	op.add(responses)
	return op
}

func (b *builder) accepted() Value {
	if b.rarely("shares its 202") {
		return b.component(&b.responses, "responses", "Accepted", b.ownAccepted).under("202")
	}
	return b.ownAccepted()
}

func (b *builder) ownAccepted() Value {
	response, headers := b.response("202"), mapping("headers")
	names := []string{b.oneOf("spelling", "Location", "location")}
	if !b.isIPA {
		names = []string{"Operation-Location", "Retry-After", "x-ms-request-id"}
	}
	for _, name := range names {
		if b.maybe("has " + name) {
			headers.add(b.typed(mapping(name), "string"))
		}
	}
	if len(headers.Children) > 0 || b.rarely("has empty headers") {
		response.add(headers)
	}
	if b.rarely("has a body") {
		response.add(b.body(mapping("schema", text("type", "object"))))
	}
	return response
}

func (b *builder) read(name string) Value {
	schema := b.schema(name, func() Value {
		properties := mapping("properties", mapping("id", text("type", "string")))
		if b.rarely("conveys a status") {
			properties.add(mapping("operationStatus", text("type", "string"), texts("enum", "IN_PROGRESS", "SUCCEEDED")))
		}
		return mapping("", text("type", "object"), properties)
	})
	responses := mapping("responses", b.response("200", b.body(schema.under("schema"))))
	if b.rarely("is long-running") {
		responses.add(b.response("202"))
	}
	return mapping("get", text("operationId", "get"+name), responses)
}

func (b *builder) poll(schema Value) Value {
	responses := mapping("responses", b.response("200", b.body(schema)))
	if !b.rarely("never expires") {
		responses.add(b.response("404"))
	}
	return mapping("get", responses)
}

func (b *builder) response(code string, fields ...Value) Value {
	return mapping(code, append([]Value{b.description()}, fields...)...)
}

func (b *builder) body(schema Value) Value {
	if b.version == swagger {
		return schema
	}
	return mapping("content", mapping("application/json", schema))
}

// component returns a reference to a component, which it builds on first use.
func (b *builder) component(section *[]Value, sectionName, name string, build func() Value) Value {
	if !slices.ContainsFunc(*section, func(known Value) bool { return known.Key == name }) {
		built := build().under(name) // building it may add to the section
		*section = append(*section, built)
	}
	if b.version != swagger {
		sectionName = "components/" + sectionName
	}
	return mapping("", text("$ref", "#/"+sectionName+"/"+name))
}

func (b *builder) schema(name string, build func() Value) Value {
	if b.version == swagger {
		return b.component(&b.schemas, "definitions", name, build)
	}
	return b.component(&b.schemas, "schemas", name, build)
}
