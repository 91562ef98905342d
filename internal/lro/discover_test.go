package lro

import (
	"fmt"
	"slices"
	"testing"

	"lrolint/internal/glob"
	"lrolint/internal/spectest/memory"
)

var perResource = &Convention{
	Start: Start{Statuses: []int{202}, Markers: []string{"x-xgen-long-running-operation", "x-ms-long-running-operation"}},
	Poll:  Poll{Path: "/operations/{id}", PerParent: true, ListField: "results", Reserved: true}, FixedSchemaName: true,
	Operation: Field{Component: "OperationResponse", Fields: []Field{{Name: "operationId", Role: IDRole}, {Name: "status", Role: StateRole}}},
}

func discover(t *testing.T, convention *Convention, options Options, text string) *API {
	t.Helper()
	doc, err := memory.Load(map[string]string{"api.yaml": "openapi: 3.2.0\n" + text}, "api.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return Discover(doc, convention, options)
}

func TestRoles(t *testing.T) {
	own := Options{NotOperations: new(glob.Index[PathGlob]).Extend()}
	own.NotOperations.Add("/clinics/operations/**", "/clinics/operations/**")
	for _, c := range []struct {
		path       string
		convention *Convention
		role       Role
		parent     string
	}{
		{"/videos/operationsLog", perResource, Ordinary, ""},
		{"/videos/{operations}", perResource, Ordinary, ""},
		{"/providers/Acme.Media/operations", perResource, Ordinary, ""},
		{"/providers/Acme.Media/operations/{op}", perResource, Item, "/providers/Acme.Media"},
		{"/providers/{id}/operations", perResource, List, "/providers/{id}"},
		{"/operations", perResource, List, ""},
		{"/videos/operations/", perResource, List, "/videos"},
		{"/videos/{id}/operations/{op}?view=full", perResource, Item, "/videos/{id}"},
		{"/videos/operations:purge", perResource, CustomMethod, ""},
		{"/videos/operations/{op}:cancel", perResource, CustomMethod, ""},
		{"/videos/operations/latest", perResource, Nested, ""},
		{"/videos/operations/{op}/logs:tail", perResource, Nested, ""},
		{"/operations/{id}/operations/{op}", perResource, Nested, ""},
		{"/operations/{id}/operations/{op}", &Convention{Poll: Poll{Path: "/operations/{id}"}}, Item, "/operations/{id}"},
		{"/clinics/operations/{id}", perResource, Ordinary, ""},
		{"/clinics/operations/{id}/operations", perResource, List, "/clinics/operations/{id}"},
	} {
		path := discover(t, c.convention, own, fmt.Sprintf("paths: {%q: {}}", c.path)).Paths[0]
		if path.Role != c.role || path.Parent != c.parent {
			t.Errorf("%s has role %d and parent %q, want %d and %q", c.path, path.Role, path.Parent, c.role, c.parent)
		}
	}
}

func TestLongRunning(t *testing.T) {
	api := discover(t, perResource, Options{}, `
paths:
  /yes:
    post: {responses: {202: {}}}
    put: {x-xgen-long-running-operation: {legacy: true}}
    additionalOperations: {COPY: {responses: {"202": {}}}}
  /no:
    get: {responses: {"202": {}}}
    query: {responses: {"202": {}}}
    post: {responses: {2XX: {}, default: {}}}
    put: {x-ms-long-running-operation: false}
    patch: {callbacks: {done: {"{$url}": {post: {responses: {"202": {}}}}}}}
x-ms-paths:
  /yes?force:
    delete: {x-ms-long-running-operation: true}
webhooks:
  done: {post: {responses: {"202": {}}}}
`)
	if got, want := fmt.Sprint(api.LongRunning), "[POST /yes PUT /yes COPY /yes DELETE /yes?force]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestExposureOf(t *testing.T) {
	api := discover(t, perResource, Options{}, `
paths:
  /videos/{id}:encode: {post: &lro {responses: {"202": {}}}}
  /videos/{id}/publish: {post: *lro}
  /videos/{id}/poster: {put: *lro, get: {}}
  /videos/{id}/clips: {post: *lro}
  /videos/{id}/clips/operations: {get: {}}
  /videos/{video}/operations/: {get: {}}
  /videos/{video}/operations/{op}: {get: {}}
`)
	var got []string
	for _, op := range api.LongRunning {
		exposure := api.ExposureOf(op)
		got = append(got, fmt.Sprint(exposure.Parent, " ", exposure.IsComplete))
	}
	want := []string{"/videos/{id} true", "/videos/{id} true", "/videos/{id}/poster false", "/videos/{id}/clips false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIsNamedList(t *testing.T) {
	for want, ids := range map[bool][]string{
		true:  {"listVideos", "list_videos", "LIST_VIDEOS", "media.videos.list", "Videos_ListByTag"},
		false: {"", "getVideo", "drives.list.GetItem", "Lists_Get", "listingById", "read_clips_get"},
	} {
		for _, id := range ids {
			if isNamedList(id) != want {
				t.Errorf("isNamedList(%q) is not %v", id, want)
			}
		}
	}
}

func TestByName(t *testing.T) {
	const shaped, foreign = "{properties: {operationId: {}, status: {}}}", "{properties: {name: {}, permission: {}}}"
	for _, c := range []struct {
		name, schema string
		want         bool
	}{
		{"OperationResponse", "{}", true},
		{"operation_response", "{properties: {state: {}, name: {}}}", true},
		{"media.v1.OperationResponse", "{}", true},
		{"OperationResponse.yaml", "{}", true},
		{"VideoOperationResponse", shaped, true},
		{"Job", "{allOf: [{$ref: '#/x-base/OperationResponse'}]}", true},
		{"Job", shaped, false},
		{"HoursOfOperationResponse", "{properties: {status: {}}}", false},
		{"OperationResponse", foreign, false},
	} {
		api := discover(t, perResource, Options{}, fmt.Sprintf("x-base: {OperationResponse: {}}\ncomponents: {schemas: {%s: %s}}", c.name, c.schema))
		if got := api.ByName(api.Doc.Schema(api.Doc.SchemaComponents().Get(c.name))) != nil; got != c.want {
			t.Errorf("%s: %s is the Operation by name: %v", c.name, c.schema, got)
		}
	}
}
