package lint_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/rules"
)

const (
	bodyRule   = "IPA-132-lro-202-response-must-not-include-content"
	resultRule = "IPA-132-successful-lros-must-reference-the-result-resource"
	withBody   = "{content: {a/b: {schema: {type: string}}}}"
)

// check lints some of a folder's files with only a few rules, and merges the results.
func check(t *testing.T, folder map[string]string, specs ...string) lint.Result {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range folder {
		if slices.Contains(specs, name) {
			text = "openapi: 3.1.0\n" + text
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	settings := &lint.Settings{Ruleset: rules.Catalog[0], Catalog: rules.Catalog, Severities: map[string]lint.Severity{}}
	for _, entry := range rules.Catalog.Entries() {
		if entry.ID != bodyRule && entry.ID != resultRule && !entry.InEveryConvention() {
			settings.Severities[entry.ID] = lint.Off
		}
	}
	e, _ := engine.New(files.At(dir), engine.Options{})
	return lint.Merge(e.EachSpec(t.Context(), specs, func(s *engine.Spec) lint.Result { return lint.Run(s.API, settings) }))
}

func checkOne(t *testing.T, text string) lint.Result {
	t.Helper()
	return check(t, map[string]string{"a.yaml": text}, "a.yaml")
}

// outcome gives each finding's clause, and its reason if it is excepted.
func outcome(result lint.Result) string {
	var parts []string
	for _, d := range result.Diagnostics {
		if d.Suppression == nil {
			parts = append(parts, d.Clause)
		} else {
			parts = append(parts, d.Clause+"="+d.Suppression.Reason)
		}
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}

func except(key, reason string) string {
	return fmt.Sprintf("x-xgen-IPA-exception: {%s: %s}", key, reason)
}

func TestWhatAnExceptionCovers(t *testing.T) {
	var (
		ours   = except("xgen-"+bodyRule, "why")
		post   = "post: {responses: {202: " + withBody + "}}"
		shared = func(more string) string {
			return "\ncomponents: {responses: {R: {" + more + ", content: {a/b: {schema: {type: string}}}}}}"
		}
		beside = func(more string) string { return "paths: {/a: {" + more + ", " + post + "}}" }
		ref    = `$ref: "#/components/responses/R"`
	)
	for name, test := range map[string]struct{ spec, want string }{
		"the root":                {ours + "\n" + beside("summary: s"), "body=why"},
		"the path item":           {beside(ours), "body=why"},
		"the nearest gives why":   {except(bodyRule, "far") + "\n" + beside(ours), "body=why"},
		"a path above":            {"paths: {'/a/{x}': {" + ours + "}, '/a/{y}/b': {" + post + "}}", "body=why"},
		"a custom method":         {"paths: {/a: {" + ours + "}, '/a:go': {" + post + "}}", "body=why"},
		"not a longer name":       {"paths: {/a: {" + ours + "}, /ab: {" + post + "}}", "body unused"},
		"not a sibling method":    {beside("put: {" + ours + "}"), "body unused"},
		"the component":           {"paths: {/a: {post: {responses: {202: {" + ref + "}}}}}" + shared(ours), "body=why"},
		"beside one reference":    {"paths: {/a: {post: {responses: {202: {" + ref + ", " + ours + "}}}, put: {responses: {202: {" + ref + "}}}}}" + shared("summary: s"), "body body=why"},
		"the legacy marker":       {"paths: {/a: {post: {x-xgen-long-running-operation: {legacy: true}, responses: {202: " + withBody + "}}}}", "body=legacy"},
		"not another rule":        {beside(except(resultRule, "why")), "body unused"},
		"not the bare key":        {beside(except("xgen-IPA-132", "why")), "body"},
		"not another IPA":         {beside(except("xgen-IPA-104-resource-has-GET", "''")), "body"},
		"not a blank reason":      {beside(except(bodyRule, "' '")), "body reason"},
		"not true for a reason":   {beside(except(bodyRule, "true")), "body reason"},
		"not a list of keys":      {beside("x-xgen-IPA-exception: [" + bodyRule + "]"), "body reason"},
		"not a misspelt key":      {beside(except(bodyRule+"s", "why")), "body key"},
		"not one in an example":   {beside("example: {" + ours + "}"), "body"},
		"unused needs a rule run": {except("IPA-132-get-method-must-not-be-lro", "why"), ""},
		"unused needs all read":   {"paths: {/a: {$ref: gone.yaml}}\n" + ours, ""},
		"a schema that reaches it": {
			"components: {schemas: {Base: {properties: {resultHref: {type: integer}}}, OperationResponse: {" +
				except(resultRule, "why") + `, allOf: [{$ref: "#/components/schemas/Base"}]}}}`,
			"type:resultHref=why",
		},
	} {
		if got := outcome(checkOne(t, test.spec)); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestAFindingInASharedFileIsSaidOnce(t *testing.T) {
	const user = "paths: {/a: {$ref: item.yaml}}\n"
	folder := map[string]string{"item.yaml": "post: {responses: {202: " + withBody + "}}", "a.yaml": user + except(bodyRule, "why"), "b.yaml": user}
	forward, backward := check(t, folder, "a.yaml", "b.yaml"), check(t, folder, "b.yaml", "a.yaml")
	if outcome(forward) != "body" || outcome(backward) != "body" {
		t.Fatalf("one spec's exception must not hide the other's finding: %q, %q", outcome(forward), outcome(backward))
	}
	if forward.Diagnostics[0].Fingerprint != backward.Diagnostics[0].Fingerprint {
		t.Error("the fingerprint follows the order of the specs")
	}
}

func TestASharedExceptionIsUsedIfAnySpecNeedsIt(t *testing.T) {
	folder := map[string]string{
		"response.yaml": "content: {a/b: {schema: {type: string}}}\n" + except(bodyRule, "why"),
		"a.yaml":        "paths: {/a: {post: {responses: {202: {$ref: response.yaml}}}}}",
		"b.yaml":        "paths: {/b/operations: {get: {responses: {200: {$ref: response.yaml}}}}}",
	}
	if alone, both := outcome(check(t, folder, "b.yaml")), outcome(check(t, folder, "a.yaml", "b.yaml")); alone != "unused" || both != "body=why" {
		t.Errorf("got %q alone and %q together", alone, both)
	}
}

func TestFingerprintsFollowTheSubjectAndNotThePlace(t *testing.T) {
	fingerprint := func(text string) string { return checkOne(t, text).Diagnostics[0].Fingerprint }
	plain := fingerprint("paths: {/a: {post: {responses: {202: " + withBody + "}}}}")
	if moved := fingerprint("x-r: &r " + withBody + "\npaths:\n  /a:\n    post:\n      responses: {'202': *r}"); moved != plain {
		t.Error("reformatting changed the fingerprint")
	}
	if fingerprint("paths: {/a: {put: {responses: {202: "+withBody+"}}}}") == plain {
		t.Error("another method has the same fingerprint")
	}
}

func TestFindTakesTheNamesThatUsersType(t *testing.T) {
	for _, id := range []string{bodyRule, "xgen-" + bodyRule, strings.ToLower(bodyRule), strings.TrimPrefix(bodyRule, "IPA-132-")} {
		if entry, err := rules.Catalog.Find(id); err != nil || entry.ID != bodyRule {
			t.Errorf("%s: %v", id, err)
		}
	}
	if _, err := rules.Catalog.Find("include-content"); err == nil || !strings.Contains(err.Error(), bodyRule) {
		t.Errorf("got %v", err)
	}
}
