package spec_test

import (
	"slices"
	"testing"
)

// Each spec has a schema called Start, whose enum shows where its references led.
func TestReferencesAreRelativeToTheirResource(t *testing.T) {
	for name, test := range map[string]struct{ top, schemas, other string }{
		"a pointer starts at the $id": {schemas: `
    Start: {$id: "https://example.com/start", $ref: "#/$defs/a", $defs: {a: {const: right}}}`, top: "$defs: {a: {const: wrong}}"},
		"an address is relative to the $id": {schemas: `
    Start: {$id: "https://example.com/v2/start", $ref: other}
    Old: {$id: "https://example.com/v1/other", const: wrong}
    New: {$id: "https://example.com/v2/other", const: right}`, other: "const: wrong"},
		"an $id is relative to the one around it": {schemas: `
    Start: {$ref: "https://example.com/v2/inner"}
    Outer: {$defs: {a: {$id: inner, const: right}}, $id: "https://example.com/v2/outer"}`},
		"relative $ids": {schemas: `
    Start: {$id: schemas/start, $ref: state}
    State: {$id: schemas/state, const: right}`},
		"a URN": {schemas: `
    Start: {$id: "urn:example:start", $ref: "urn:example:state#/$defs/a"}
    State: {$id: "urn:example:state", $defs: {a: {$ref: "#/$defs/b"}, b: {const: right}}}`},
		"an anchor belongs to its $id": {schemas: `
    First: {$id: first, $defs: {a: {$anchor: state, const: wrong}}}
    Start: {$id: start, $ref: "#state", $defs: {a: {$anchor: state, const: right}}}`},
		"a $dynamicAnchor is an anchor too": {schemas: `
    Start: {$ref: "#state"}
    State: {$dynamicAnchor: state, const: right}`},
		"$self is the base of an $id": {top: "$self: https://example.com/api/openapi", schemas: `
    Start: {$ref: "https://example.com/api/state"}
    State: {$id: state, $ref: "openapi#/components/schemas/Value"}
    Value: {const: right}`},
		"a neighbour by its $self": {top: "$self: https://example.com/api/main", schemas: `
    Start: {$ref: "https://example.com/api/other#/a"}`, other: "{$self: 'https://example.com/api/other', a: {const: right}}"},
		"an $id in a file that a component names": {schemas: `
    Start: {$ref: "https://example.com/state"}
    State: {$ref: other}`, other: "{$id: 'https://example.com/state', const: right}"},
		"a pointer that only the file has": {schemas: `
    Start: {$id: "https://example.com/start", $ref: "#/components/schemas/State"}
    State: {const: right}`},
		"a file beside one with an $id": {schemas: `
    Start: {$id: "https://example.com/start", $ref: other}`, other: "const: right"},
		"the outermost $dynamicAnchor": {schemas: `
    Before: {$id: before, $ref: generic, $defs: {a: {$dynamicAnchor: item, const: wrong}}}
    Start: {$id: start, $ref: before, $defs: {a: {$dynamicAnchor: item, const: right}}}
    Generic: {$id: generic, allOf: [{$dynamicRef: "#item"}], $defs: {a: {$dynamicAnchor: item, const: wrong}}}`},
		"a $dynamicAnchor with no $id": {schemas: `
    Before: {$ref: "#/components/schemas/Generic", $defs: {a: {$dynamicAnchor: item, const: wrong}}}
    Start: {$ref: "#/components/schemas/Generic", $defs: {a: {$dynamicAnchor: item, const: right}}}
    Generic: {allOf: [{$dynamicRef: "#item"}], $defs: {a: {$dynamicAnchor: item, const: wrong}}}`},
		"a $dynamicRef to a plain anchor": {schemas: `
    Start: {$id: start, $ref: generic, $defs: {a: {$dynamicAnchor: item, const: wrong}}}
    Generic: {$id: generic, $dynamicRef: "#item", $defs: {a: {$anchor: item, const: right}}}`},
	} {
		doc := folder{"main": "openapi: 3.2.0\n" + test.top + "\ncomponents:\n  schemas:" + test.schemas, "other": test.other}.mustLoad(t)
		doc.Schema(doc.SchemaComponents().Get("Before")).Enum() // another use of a generic schema must not matter
		start := doc.Schema(doc.SchemaComponents().Get("Start"))
		if got := start.Enum().Values; !slices.Equal(got, []string{"right"}) {
			t.Errorf("%s: got %v, unread: %v", name, got, start.Unread())
		}
	}
}

func TestGenericPageHasTheItemsOfItsUser(t *testing.T) {
	doc := folder{"main": `openapi: 3.1.0
components:
  schemas:
    Page: {$id: page, properties: {results: {items: {$dynamicRef: "#item"}}}, $defs: {item: {$dynamicAnchor: item}}}
    Videos: {$id: videos, $ref: page, $defs: {item: {$dynamicAnchor: item, $ref: video}}}
    Clips: {$id: clips, $ref: page, $defs: {item: {$dynamicAnchor: item, $ref: clip}}}
    Video: {$id: video, properties: {}}
    Clip: {$id: clip, properties: {}}`}.mustLoad(t)
	for page, want := range map[string]string{"Videos": "Video", "Clips": "Clip"} {
		if elements := doc.Schema(doc.SchemaComponents().Get(page)).Elements(); len(elements) != 1 || elements[0].Home().Name() != want {
			t.Errorf("%s does not list %s", page, want)
		}
	}
}

func TestIDAround(t *testing.T) {
	const schemas = "\ncomponents: {schemas: {A: {$id: a}, B: {$id: '#b', properties: {$id: {}}}}}"
	for _, test := range []struct{ version, schema, want string }{{"3.1.0", "A", "a"}, {"3.1.0", "B", ""}, {"3.0.3", "A", ""}} {
		doc, got := folder{"main": "openapi: " + test.version + schemas}.mustLoad(t), ""
		if id := doc.IDAround(doc.SchemaComponents().Get(test.schema).Get("properties").Get("new")); id != nil {
			got = id.Text()
		}
		if got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
