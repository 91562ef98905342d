package engine_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"lrolint/internal/engine"
	"lrolint/internal/lint"
)

func referring(ref string) string {
	return "openapi: 3.1.0\npaths: {'/a/{id}': {$ref: '" + ref + "'}}\n"
}

const faultyPathItem = "get: {responses: {202: {}}}\n"

func lintAll(t *testing.T, e *engine.Engine, arguments ...string) lint.Result {
	t.Helper()
	return lint.Merge(e.EachSpec(t.Context(), arguments, (*engine.Spec).Lint))
}

func TestAURLIsFetchedOnlyAsAnArgument(t *testing.T) {
	var partReads atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch _, password, _ := r.BasicAuth(); {
		case r.URL.Path == "/v1/api.yaml" && r.URL.RawQuery == "key=secret" && password == "secret":
			fmt.Fprint(w, referring("part.yaml"))
		case r.URL.Path == "/v1/part.yaml":
			partReads.Add(1)
		case r.URL.Path == "/docs":
			fmt.Fprint(w, "<!DOCTYPE html>")
		case r.URL.Path == "/huge":
			w.Header().Set("Content-Length", "300000000")
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	defer server.Close()
	address := strings.Replace(server.URL, "://", "://me:secret@", 1) + "/v1/api.yaml?key=secret"

	// A local file of the same name must not stand in for the remote one.
	e := unsaved(t, engine.Options{}, map[string]string{"part.yaml": faultyPathItem})
	for argument, want := range map[string]string{
		address:                         server.URL + "/v1/api.yaml:2: ",
		server.URL + "/none?key=secret": "the server answered 404",
		server.URL + "/docs":            "it is a web page",
		server.URL + "/huge":            "the limit of 256 MiB",
		"http://me:secret@[?key=secret": "cannot fetch it",
	} {
		got := fmt.Sprint(lintAll(t, e, argument).Failures)
		if !strings.Contains(got, want) || strings.Contains(got, "secret") {
			t.Errorf("%s: got %s, want %s", argument, got, want)
		}
	}

	mapped := unsaved(t, engine.Options{}, map[string]string{".lrolint.yaml": "ref-map: {'" + server.URL + "/v1': copy}", "copy/part.yaml": faultyPathItem})
	if result := lintAll(t, mapped, address); len(result.Failures) > 0 || len(result.Diagnostics) != 1 {
		t.Errorf("with a local copy: got %v and %d findings", result.Failures, len(result.Diagnostics))
	}
	if partReads.Load() > 0 {
		t.Error("a $ref was fetched")
	}
}

func TestRefMapReadsALocalCopyWithinTheRoot(t *testing.T) {
	e := unsaved(t, engine.Options{}, map[string]string{
		".lrolint.yaml":     "ref-map: {'https://example.com/v1/': copy}",
		"copy/my part.yaml": "$ref: inner.yaml", "copy/inner.yaml": faultyPathItem,
		"mapped.yaml":   referring("https://example.com/v1/my%20part.yaml"),
		"unmapped.yaml": referring("https://example.com/v2/part.yaml"),
		"escaping.yaml": referring("https://example.com/v1/%2E%2E/%2E%2E/private.yaml"),
	})
	if result := lintAll(t, e, "mapped.yaml"); len(result.Failures) > 0 || len(result.Diagnostics) != 1 {
		t.Errorf("got %v and %d findings", result.Failures, len(result.Diagnostics))
	}
	for name, want := range map[string]string{"unmapped.yaml": "ref-map", "escaping.yaml": "outside the root"} {
		if got := fmt.Sprint(lintAll(t, e, name).Failures); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
