package spec_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"lrolint/internal/spec"
)

const marker = "x-ms-long-running-operation"

func mistakesIn(t *testing.T, text string, codes ...string) string {
	t.Helper()
	files := folder{"main": "openapi: 3.1.0\n" + text, "op": "responses: {202: {description: a}}"}
	doc := files.mustLoad(t)
	var messages []string
	for _, failure := range append(doc.Failures(), doc.Mistakes(spec.Start{Codes: codes, Markers: []string{marker}, Header: "Operation-Location"})...) {
		if message := failure.Error(); !strings.Contains(strings.Join(messages, ""), message) {
			messages = append(messages, message)
		}
	}
	return strings.Join(messages, "\n")
}

func inPath(item string) string { return "paths: {/a: {" + item + "}}" }

func in202(response string) string { return inPath("post: {responses: {202: {" + response + "}}}") }

func TestAMistakeIsNamedWithItsRemedy(t *testing.T) {
	const op = "{responses: {202: {description: a}}}"
	for text, want := range map[string]string{
		"path:\n  /a:\n    post: " + op:                  `main:2: a 202 response is not checked, because "path" is not a key of OpenAPI; did you mean "paths"?`,
		"paths:\n  /a:\n    psot:\n      $ref: op":       `main:4: a 202 response is not checked, because "psot" is not a key of OpenAPI; did you mean "post"?`,
		"x-ms-path: {/a: {post: " + op + "}}":            `did you mean "x-ms-paths"?`,
		"paths: {}\n/a: {post: " + op + "}":              `"/a" is at the top level; indent it under "paths"`,
		"info: {paths: {/a: {post: " + op + "}}}":        `"paths" is under "info"; it belongs at the top level`,
		"components: {/a: {post: " + op + "}}":           `"/a" is under "components"; it belongs directly under "paths"`,
		"definitions: {/a: {post: " + op + "}}":          `"/a" is under "definitions"`,
		"paths: {/a: , post: " + op + "}":                `"post" is under "paths"; it belongs directly under a path`,
		"x-op: &op " + op + "\n" + inPath("create: *op"): `"responses" is under "create"; it belongs directly under a method`,
		"paths: {Fn::Transform: {Name: AWS::Include}}":   `"Fn::Transform" needs a preprocessor`,
		"paths: {{ paths }}":                             `"paths" needs a preprocessor`,

		"path: {'{base}/a': {post: " + op + "}}": `did you mean "paths"?`,
		"paths: {}\n202: {description: a}":       `"202" is at the top level`,
		"ref: api.yaml":                          `did you mean "$ref"?`,
		"paths: <%= paths %>":                    "needs a preprocessor",
		"paths: {Ref: Paths}":                    "needs a preprocessor",
		"paths:\n  /a: {}\n  {{ more }}: {}":     "needs a preprocessor",

		inPath("post: {x-a: {" + marker + ": true}}"):                                 `is under "x-a"`,
		inPath("post: {xms-long-running-operation: true}"):                            `did you mean "` + marker,
		inPath("psot: {responses: {201: {headers: {operation-location: {}}}}}"):       `did you mean "post"?`,
		inPath("include: a.yaml"):                                                     `did you mean "$ref"?`,
		inPath("$ref: {{ file }}"):                                                    "needs a preprocessor",
		inPath("post: !include {file: a.yaml}"):                                       "needs a preprocessor",
		inPath("post: {responses: [202, 400]}"):                                       `its status is the value of "responses"`,
		inPath("post: {responses: {code: 202}}"):                                      `its status is the value of "code"`,
		inPath("put: " + op + ", /b: {post: " + op + "}"):                             `"/b" is under "/a"`,
		inPath("get: {post: " + op + "}"):                                             `"post" is under "get"`,
		inPath("post: {Responses: {202: Accepted}}"):                                  `did you mean "responses"?`,
		inPath("post: {202: {}}"):                                                     `"202" is under "post"; it belongs directly under "responses"`,
		inPath("post: {responses: {default: {202: {}}}}"):                             `"202" is under "default"`,
		inPath("post: {responses: {202: {}}, 200: {}}"):                               `"200" is under "post"`,
		inPath("post: {parameters: [{name: a, responses: {202: {}}}]}"):               `"responses" is under "parameters"`,
		inPath("post: {x-code: {lang: go, responses: {202: {}}}}"):                    `"responses" is under "x-code"`,
		inPath(`post: {description: "Starts.\nresponses:\n  202:\n    headers: {}"}`): `"responses" is indented into the text of "description"`,
		inPath("post: {$ref: op, responses: {202: {}}}"):                              `"responses" stands beside a $ref`,
		inPath("post: {responses: {202 Accepted: {}}}"):                               `"202 Accepted" is not a status code, so this response is not checked; did you mean "202"?`,
		inPath("post: {responses: {2O2: {}}}"):                                        `did you mean "202"?`,
		inPath("post: {responses: !Ref Started}"):                                     `"responses" needs a preprocessor`,
		inPath("post: {ref: '#/x-op'}"):                                               `did you mean "$ref"?`,
		inPath("post: {x-ms-long-runing-operation: true}"):                            `did you mean "` + marker,
		inPath("post: {}, " + marker + ": true"):                                      `a long-running operation is not checked`,

		in202("contnet: {a/b: {schema: {}}}"):                   `did you mean "content"?`,
		in202("content: {a/b: {shema: {}}}"):                    `did you mean "schema"?`,
		in202("content: {a/b: {type: object}}"):                 `"type" belongs directly under "schema"`,
		in202("content: , a/b: {schema: {}}"):                   `"a/b" belongs directly under "content"`,
		in202("headers: {content: {a/b: {schema: {}}}}"):        `"content" is under "headers"; it belongs directly under "202"`,
		in202("content: [a/b: {schema: {}}]"):                   `"content" is a list`,
		in202("content: {Fn::Transform: {Name: AWS::Include}}"): "needs a preprocessor",
		in202("content: body.yaml"):                             `"content" is text`,
		in202("content: {type: object}"):                        `"type" belongs under the "schema" of a media type`,
		in202("content: {a/b: [schema: {}]}"):                   `"a/b" is a list`,
		in202("body: {type: object}"):                           `did you mean "content"?`,
		in202("content: {a/b: {model: {$ref: op}}}"):            `did you mean "schema"?`,
		in202("content: !include body.yaml"):                    "needs a preprocessor",
	} {
		if got := mistakesIn(t, text, "202"); !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestWhatHidesNothingPasses(t *testing.T) {
	const op = "{responses: {202: {description: a}}}"
	for _, text := range []string{
		"webhooks: {/a: {post: " + op + "}}",
		"x-webhooks: {/a: {post: " + op + "}}",
		"components: {pathItems: {a: {post: " + op + "}}, responses: {202: {}}}",
		"responses: {202: {description: a}}",
		"templates: {unused: &a " + op + "}",
		"shared: {/a: &a {post: " + op + "}}\npaths: {/b: *a}",
		"x-op: &op " + op + "\n" + inPath("post: {<<: *op}, put: *op, patch: {$ref: op}, POST2: {}"),
		"Transform: AWS::Serverless\npaths: {}\nFn::Transform: {Name: a}",
		inPath("psot: {responses: {200: {}}}, colour: red, x-old: {post: " + op + "}"),
		inPath("post: {callbacks: {a: {/b: {post: " + op + "}}}, responses: {200: {}, 2XX: {}, OK: {}}}"),
		inPath("post: {x-amazon-apigateway-integration: " + op + "}"),
		inPath("post: {codes: {202: accepted}, requestBody: {content: {a/b: {example: {202: {}}}}}}"),
		inPath("x-amazon-apigateway-any-method: " + op + ", additionalOperations: {COPY: " + op + "}"),
		inPath("post: {ref: JIRA-1.2, href: 'https://example.com/a', responses: {602: {}, 40202: {}}}"),
		inPath("post: {parameters: [{type: object, default: {202: {}}}], responses: {200: {links: {a: {requestBody: {202: {}}}}}}}"),
		inPath("post: !custom {responses: {202: !custom {description: a}}}"),
		in202("header: {Location: {schema: {}}}, Location: {schema: {}}"),
		in202("content: {a/b: , c/d: {x-version: 1}}, headers: {content: {schema: {}}, schema: {schema: {}}}, colour: red"),
	} {
		if got := mistakesIn(t, text, "202"); got != "" {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestMistakesFollowTheStartingStatuses(t *testing.T) {
	text := inPath("psot: {responses: {201: {}}}, put: {responses: {200 OK: {}}}")
	if got := mistakesIn(t, text, "202"); got != "" {
		t.Errorf("under 202: %s", got)
	}
	if got := mistakesIn(t, text, "200", "201"); !strings.Contains(got, "a 201 response") || !strings.Contains(got, `did you mean "200"?`) {
		t.Errorf("under 200 and 201: %s", got)
	}
	text = inPath("get: {responses: {200: {contnet: {a/b: {schema: {}}}}}}, put: {x-ms-long-runing-operation: true, responses: {200: {}}}")
	if got := mistakesIn(t, text, "200"); !strings.HasSuffix(got, `did you mean "`+marker+`"?`) || strings.Contains(got, "contnet") {
		t.Errorf("a misspelt marker beside a 200: %s", got)
	}
}

func TestASchemaInTheWrongPlaceIsABody(t *testing.T) {
	for text, want := range map[string]string{
		"openapi: 3.0.3\n" + in202("schema: {type: object}"):                  "schema",
		"openapi: 3.0.3\n" + in202("content: {a/b: , schema: {type: array}}"): "content",
		"swagger: '2.0'\n" + in202("content: {a/b: {schema: {}}}"):            "content",
	} {
		response := folder{"main": text}.mustLoad(t).Paths[0].Operations[0].Response("202")
		if len(response.BodyParts()) != 1 || response.Body().Name() != want {
			t.Errorf("%s: got %v under %s", text, response.BodyParts(), response.Body().Name())
		}
	}
}

func TestSniff(t *testing.T) {
	const (
		yamlPaths = "paths:\n  /a:\n    post:\n      responses: {}\n"
		jsonPaths = `"paths": {"\/a": {"post": {"responses": {}}}}`
		other     = "false false"
		version   = "true false"
		paths     = "false true"
	)
	for text, want := range map[string]string{
		"# c\n---\n  openapi: '3.0.0'\n  a: [":                                 version,
		"{openapi: 3.1.0, a: b}":                                               version,
		"a: b\rswagger: 2.0\r":                                                 version,
		"o\x00p\x00e\x00n\x00a\x00p\x00i\x00:\x00 \x003\x00":                   version,
		`{"a": [{"paths": 1}], "openapi": "3.1.0"}`:                            version,
		"Generating...\n{\n  \"openapi\": \"3.0.3\"\n}":                        version,
		"/* c */ {\"openapi\": \"3.0.3\"}":                                     version,
		"// c\n{\n  \"openapi\": \"3.0.3\"}":                                   version,
		"openpai: 3.0.3\n" + yamlPaths:                                         paths,
		"paths:\n  /a: {$ref: a.yaml}":                                         paths,
		"{" + jsonPaths + "}":                                                  paths,
		`{"paths": {"/a": {"post": {"responses": {`:                            paths,
		"--- {openapi: 3.0.3}":                                                 version,
		"spec = {\n  \"openapi\": \"3.0.3\"}":                                  version,
		"paths:\n  a: {post: {responses: {}}}":                                 paths,
		`{"paths": {"/a": {"hits": 1, "responses": [200]}}}`:                   other,
		`{"dependencies": {"swagger": "0.7.5"},}`:                              other,
		"openapi: {path: schema.json}":                                         other,
		"kind: A\ndata:\n  api: |\n    {\"openapi\": \"3.0.0\"}\n---\nkind: [": other,
		"{{- if .on }}\nspec:\n  openapi: 3.0.0\n  " + yamlPaths[:6]:           other,
		"paths:\n  - src\nresponses: [":                                        other,
		`{"swagger": true, "nested": {"openapi": "3.0.0", ` + jsonPaths + `}}`: other,
		`{"paths": [{"/a": 1}], "responses": {}}`:                              other,
		`[{"openapi": "3.0.0"}]`:                                               other,
		strings.Repeat("x", 200_000):                                           other,
	} {
		signs, err := spec.Sniff(func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil })
		if got := fmt.Sprint(signs.HasVersion(), signs.HasOperations()); got != want || err != nil {
			t.Errorf("%.100q: got %s (%v), want %s", text, got, err, want)
		}
	}
}
