package convention_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/cli"
	"lrolint/internal/convention"
	"lrolint/internal/spectest"
	"lrolint/internal/spectest/schematest"
	"lrolint/rules"
)

// object is a mapping of a convention file, which is written as JSON.
type object = map[string]any

func oneOf[T any](t *rapid.T, label string, values ...T) T {
	return rapid.SampledFrom(values).Draw(t, label)
}

func someOf(t *rapid.T, label string, least int, values ...string) []string {
	return rapid.Permutation(values).Draw(t, label)[:rapid.IntRange(least, len(values)).Draw(t, "how many")]
}

func drawFields(t *rapid.T, depth int) object {
	fields := object{}
	for _, name := range someOf(t, "fields", 0, "code", "type", "odd name", "null", "a/b") {
		field := object{"type": oneOf(t, "type", "string", "integer", "number", "boolean", "object", "array"), "required": rapid.Bool().Draw(t, "required")}
		switch kind := field["type"]; {
		case kind == "string":
			field[oneOf(t, "keyword", "format", "description")], field["enum"] = "date-time", someOf(t, "enum", 1, "on", "1", "a: b")
		case (kind == "object" || kind == "array") && depth > 0:
			field["fields"] = drawFields(t, depth-1)
		}
		fields[name] = field
	}
	return fields
}

// drawConvention returns a convention that loads, and a status with which it starts work.
func drawConvention(t *rapid.T) (object, int) {
	if rapid.IntRange(0, 5).Draw(t, "kind") == 0 {
		return object{
			"name": "variation", "extends": oneOf(t, "base", "ipa-132", "operation-location", "azure"), "start": object{"markers": []string{"x-async"}},
			"operation": object{"schema": oneOf(t, "schema", "Job", "task_status"), "rename": object{"status": "state", "error": "problem", "error.code": "kind"}},
			"states":    object{"unfinished": []string{"running"}, "succeeded": []string{"done"}},
		}, 202
	}
	id := oneOf(t, "id", "id", "job_id")
	fields := drawFields(t, 1)
	fields[id] = object{"type": "string", "role": "id", "required": rapid.Bool().Draw(t, "required")}
	fields["problem"] = object{"type": oneOf(t, "error", "object", "array"), "role": "error", "fields": drawFields(t, 0)}
	statuses := oneOf(t, "statuses", []int{202}, []int{201}, []int{200}, []int{202, 201})
	start := object{
		"status": statuses, "markers": []string{"x-async"}, "headers": someOf(t, "headers", 0, "X-Trace", "Retry-After"),
		"handle": object{"header": "Location"}, "body": oneOf(t, "body", "required", "forbidden", "allowed"), "other-success": oneOf(t, "others", "forbidden", "allowed"),
	}
	if rapid.Bool().Draw(t, "the handle is a field") {
		start["handle"], start["body"] = object{"field": oneOf(t, "handle", id, "task_url")}, oneOf(t, "body", "required", "allowed")
	}
	file := object{"name": "generated", "start": start, "operation": object{"schema": oneOf(t, "schema", "Job", "task_status"), "fields": fields}}
	if path := oneOf(t, "path", "", "/jobs/{id}", "/v1/jobs/{id}/status", "{parent}/tasks/{id}", "{parent}/task", "/v1/{name}"); path != "" {
		file["poll"] = object{"path": path}
	} else if start["handle"].(object)["header"] != nil && rapid.Bool().Draw(t, "scoped") {
		file["poll"] = object{"path": "/projects/{project}/jobs/{id}"}
	}
	if fields["state"] = (object{"type": "boolean", "role": "state"}); rapid.Bool().Draw(t, "has states") {
		fields["state"] = object{"type": "string", "role": "state", "required": true}
		file["states"] = object{"unfinished": someOf(t, "unfinished", 1, "queued", "no"), "succeeded": []string{"done"}, "failed": someOf(t, "failed", 0, "broken", "500")}
	}
	return file, statuses[0]
}

func write(t *rapid.T, dir, name, text string) string {
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func asText(t *rapid.T, file object) string {
	text, err := json.Marshal(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func run(arguments ...string) (status int, output string) {
	var out bytes.Buffer
	return cli.Program{Stdout: &out, Stderr: &out, Examples: os.DirFS("../../testdata/rules")}.Run(arguments), out.String()
}

func bareSpec(t *rapid.T, status int) string {
	return fmt.Sprintf(`%s
info: {title: Exports, version: "1"}
paths:
  %s:
    %s:
      x-async: true
      responses:
        "%d":
          description: Started.
        "400":
          description: Refused.
`, oneOf(t, "version", "openapi: 3.0.3", "openapi: 3.1.0", `swagger: "2.0"`), oneOf(t, "resource", "/exports", "/v1/exports"), oneOf(t, "method", "post", "delete"), status)
}

func TestFixMakesABareStartPassUnderAnyConvention(t *testing.T) {
	dir, validate := t.TempDir(), schematest.Validator(t, convention.Schema)
	spectest.Check(t, func(t *rapid.T) {
		generated, status := drawConvention(t)
		text := asText(t, generated)
		if err := validate(text); err != nil {
			t.Fatalf("%s\n%v", text, err)
		}
		flag, spec := "--convention="+write(t, dir, "convention.json", text), write(t, dir, "api.yaml", bareSpec(t, status))
		if status, output := run("lint", spec, flag); status != 1 {
			t.Fatalf("%s\nbefore fix, lint exits %d:\n%s", text, status, output)
		}
		_, fixed := run("fix", spec, flag, "--unsafe")
		if status, output := run("lint", spec, flag, "--fail-on=warning"); status != 0 || !strings.Contains(output, "1 long-running operation") {
			after, _ := os.ReadFile(spec)
			t.Fatalf("%s\n%s\n%s\nafter fix, lint exits %d:\n%s", text, fixed, after, status, output)
		}
	})
}

// damage removes one value at some depth of a mapping, or puts another in its place.
func damage(t *rapid.T, mapping object) {
	key := oneOf(t, "key", append(slices.Sorted(maps.Keys(mapping)), "extends", "fields", "role", "rename", "states", "")...)
	if inner, ok := mapping[key].(object); ok && rapid.IntRange(0, 4).Draw(t, "depth") > 0 {
		damage(t, inner)
	} else if mapping[key] = oneOf[any](t, "value", "gone", nil, "", true, 204, "state", "boolean", "azure", "aip-151", "/", "{parent}", "é\n\x1b", []string{}, []string{"x-a"}, object{}); mapping[key] == "gone" {
		delete(mapping, key)
	}
}

func TestNoConventionFileCausesAPanic(t *testing.T) {
	dir, loaded := t.TempDir(), 0
	spectest.Check(t, func(t *rapid.T) {
		// Few damaged files load, so each case tries several.
		for range 8 {
			generated, status := drawConvention(t)
			damage(t, generated)
			text := asText(t, generated)
			if _, faults := rules.Load(file(text)); len(faults) > 0 {
				continue
			}
			loaded++
			flag, spec := "--convention="+write(t, dir, "convention.json", text), write(t, dir, "api.yaml", bareSpec(t, status))
			for _, command := range [][]string{
				{"list", "../../testdata/examples"}, {"fix", spec, "--unsafe"}, {"traffic", "../../testdata/examples"}, {"explain", "LRO-operation-must-use-the-agreed-states"},
			} {
				if _, output := run(append(command, flag)...); strings.Contains(output, "lrolint has a bug") {
					t.Fatalf("%s\n%s: %s", text, command, output)
				}
			}
		}
	})
	if loaded == 0 {
		t.Error("no damaged file loaded, so no command was tried")
	}
}
