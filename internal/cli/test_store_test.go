package cli

import (
	"encoding/json"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"lrolint/internal/servicetest"
)

// store is a service of another make than the disks'. It keeps any JSON object
// under any path, names it as the request says, and overwrites without a word.
// Each write ends at once, and those on books are long-running in Operation-Location's way.
type store struct {
	mutex  sync.Mutex
	items  map[string]object
	writes []string
}

func (s *store) serve(_ *disks, w http.ResponseWriter, request *http.Request) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var body object
	_ = json.NewDecoder(request.Body).Decode(&body) // a GET has none
	at, verb, _ := strings.Cut(request.URL.Path, ":")
	if request.Method == http.MethodGet {
		s.read(w, at)
		return true
	}
	s.writes = append(s.writes, request.Method+" "+request.URL.RequestURI()+" "+request.Header.Get("If-Match"))
	switch {
	case verb != "" && s.items[at]["state"] != nil:
		w.WriteHeader(http.StatusConflict)
		return true
	case verb != "":
		s.items[at]["state"] = verb
	case request.Method == http.MethodDelete:
		maps.DeleteFunc(s.items, func(key string, _ object) bool { return key == at || strings.HasPrefix(key, at+"/") })
	case request.Method == http.MethodPost && body["metadata"] != nil:
		s.items[at+"/"+body["metadata"].(object)["name"].(string)] = body
	case request.Method == http.MethodPost:
		s.items[at+"/"+body["name"].(string)] = body
	default:
		s.items[at] = body
	}
	if !strings.Contains(at, "/books/") {
		w.WriteHeader(http.StatusCreated)
		_ = json.NewEncoder(w).Encode(body)
		return true
	}
	w.Header().Set("Operation-Location", "http://"+request.Host+"/v2/operations/"+strings.Repeat("1", len(s.writes)))
	w.Header().Set("Retry-After", "1")
	w.Header().Set("x-ms-request-id", "r1")
	w.WriteHeader(http.StatusAccepted)
	return true
}

func (s *store) read(w http.ResponseWriter, at string) {
	const moment = "2026-07-01T12:00:00Z"
	w.Header().Set("ETag", `"v1"`)
	switch {
	case strings.Contains(at, "/operations/"):
		_ = json.NewEncoder(w).Encode(object{"id": path.Base(at), "status": "Succeeded", "createdAt": moment, "lastUpdatedAt": moment})
	case s.items[at] != nil:
		_ = json.NewEncoder(w).Encode(s.items[at])
	default:
		w.WriteHeader(http.StatusNotFound)
	}
}

const librarySpec = `swagger: "2.0"
info: {title: Library, version: "1"}
parameters:
  version: {name: api-version, in: query, required: true, type: string, enum: ["2026"]}
paths:
  /shelves:
    post:
      operationId: addShelf
      parameters: [{name: body, in: body, required: true, schema: {properties: {name: {type: string}}, example: {name: main}}}]
      responses: {"201": {description: Created}}
  /shelves/{shelf}:
    get: {responses: {"200": {description: OK}}}
    delete: {responses: {"204": {description: Deleted}}}
  /shelves/{shelfName}/books/{book}:
    parameters: [$ref: "#/parameters/version"]
    get: {responses: {"200": {description: OK}}}
    put:
      operationId: putBook
      parameters: [{name: body, in: body, required: true, schema: {required: [pages], properties: {pages: {type: integer}}}}]
      responses: {"202": {description: Accepted}}
  /shelves/{shelfName}/books/{book}:lend:
    post: {responses: {"202": {description: Accepted}}}
  /shelves/{shelfName}/books/{book}:burn:
    post:
      parameters: [{name: If-Match, in: header, required: true, type: string}]
      responses: {"202": {description: Accepted}}
`

// withLibrary runs a test against a store, which must end as it began.
func withLibrary(t *testing.T, config string, test func(*testing.T, *disks, *store)) {
	t.Helper()
	s := &store{items: map[string]object{"/v2/shelves/main": {"name": "main", "floor": 3.0}}}
	withDisks(t, &servicetest.Service{Convention: oploc}, s.serve, func(t *testing.T, d *disks) {
		d.write(t, "api.yaml", librarySpec)
		d.write(t, ".lrolint.yaml", config)
		if test(t, d, s); len(s.items) != 1 || s.items["/v2/shelves/main"]["floor"] != 3.0 {
			t.Errorf("the store has changed to %v by %q", s.items, s.writes)
		}
	})
}

func TestTestMakesItsOwnParentUnderANewName(t *testing.T) {
	withLibrary(t, "{}", func(t *testing.T, d *disks, s *store) {
		run := d.test(t, "-f", "text")
		if run.expect(t, exitClean, "Ran 3 of 3"); strings.Contains(run.stdout, "Left behind") {
			t.Errorf("the books went with their shelf:\n%s", run.stdout)
		}
		// A book that is lent cannot be burnt, so the run makes a second one.
		for suffix, want := range map[string]int{"?api-version=2026 ": 3, `:burn "v1"`: 2} {
			if got := len(slices.DeleteFunc(slices.Clone(s.writes), func(write string) bool { return !strings.HasSuffix(write, suffix) })); got != want {
				t.Errorf("got %d writes that end in %q, want %d: %q", got, suffix, want, s.writes)
			}
		}
	})
}

func TestTestDoesNotOverwriteWhatTheConfigNames(t *testing.T) {
	withLibrary(t, "test: {operations: {addShelf: {body: {name: main}}}}", func(t *testing.T, d *disks, _ *store) {
		d.test(t, "-f", "text").expect(t, exitUnchecked, `a resource with the same "name" exists; put another in test.operations.addShelf.body`)
	})
}

func TestTestCreatesOnlyWhatItCanDelete(t *testing.T) {
	withLibrary(t, "test: {params: {shelfName: main, shelf: main}}", func(t *testing.T, d *disks, s *store) {
		d.write(t, "api.yaml", strings.Replace(librarySpec, "    delete:", "    head:", 1))
		if d.test(t, "-f", "text").expect(t, exitUnchecked, "the spec has no DELETE /shelves/{shelfName}/books/{book}"); len(s.writes) > 0 {
			t.Errorf("it sent %q", s.writes)
		}
	})
}

func TestTestReplacesANameInAnEnvelope(t *testing.T) {
	withLibrary(t, "{}", func(t *testing.T, d *disks, _ *store) {
		d.write(t, "api.yaml", strings.Replace(librarySpec, "{properties: {name: {type: string}}, example: {name: main}}", "{type: object, example: {metadata: {name: main}}}", 1))
		d.test(t, "-f", "text").expect(t, exitClean, "Ran 3 of 3")
	})
}

func TestTestDoesNotPutToAFixedID(t *testing.T) {
	withLibrary(t, "{}", func(t *testing.T, d *disks, _ *store) {
		const fixed = `parameters: [$ref: "#/parameters/version", {name: book, in: path, type: string, enum: [atlas]}]`
		d.write(t, "api.yaml", strings.Replace(librarySpec, `parameters: [$ref: "#/parameters/version"]`, fixed, 1))
		d.test(t, "-f", "text").expect(t, exitUnchecked, "leaves no room for a new id", "add `putBook: {}`")
	})
}
