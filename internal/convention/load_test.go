package convention_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/tree"
	"lrolint/rules"
)

// The parts of the least file that loads, each on a line of its own.
const (
	name      = "name: jobs\n"
	start     = "start: {handle: {header: Location}}\n"
	operation = "operation: {fields: {state: {type: string, role: state}}}\n"
	states    = "states: {unfinished: [running], succeeded: [done]}\n"
	least     = name + start + operation + states
)

func withStart(keys string) string {
	return name + "start: {handle: {header: Location}, " + keys + "}\n" + operation + states
}

func withFields(fields string) string {
	return name + start + "operation: {fields: {state: {type: string, role: state}, " + fields + "}}\n" + states
}

func file(text string) *source.File {
	return &source.File{Names: &source.Names{Name: "jobs.yaml"}, Text: []byte(text)}
}

func load(t *testing.T, text string) *lint.Ruleset {
	t.Helper()
	ruleset, faults := rules.Load(file(text))
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return ruleset
}

type mistake struct {
	text string
	line int
	want string
}

// malformed are the mistakes that the JSON Schema shows too.
var malformed = []mistake{
	{start + operation + states, 1, `the file has no "name"`},
	{least + "pol: {}", 5, `unknown key "pol"; did you mean "poll"?`},
	{name + start + operation + "states: {unfinshed: [a], succeeded: [b]}", 4, `did you mean "unfinished"?`},
	{name + start + operation + "states: {unfinished: [], succeeded: [b]}", 4, "at least one value"},
	{name + start + operation + "states: {unfinished: [a, a], succeeded: [b]}", 4, "listed twice"},
	{name + "start: {handle: Location}\n" + operation + states, 2, "either {header: NAME} or {field: NAME}"},
	{name + "start: {handle: {header: Location, field: url}}\n" + operation + states, 2, "either {header: NAME} or {field: NAME}"},
	{name + "start: {status: [202]}\n" + operation + states, 2, `"start" has no "handle"`},
	{withStart("status: [303]"), 2, "from 200 to 299"},
	{withStart("status: 202"), 2, "must be a list"},
	{withStart("markers: [async]"), 2, `must start with "x-"`},
	{withStart("headers: ['X Trace']"), 2, "made of letters"},
	{withStart("body: no"), 2, "required, forbidden, allowed"},
	{withStart("other-success: required"), 2, "forbidden, allowed"},
	{least + "poll: {path: 'jobs/{id}'}", 5, "such as /jobs/{id}"},
	{least + "poll: {path: '/jobs?id={id}'}", 5, "no query"},
	{least + "poll: {path: '/../jobs/{id}'}", 5, "such as /jobs/{id}"},
	{withFields("id: string"), 3, "as in id: {type: string}"},
	{withFields("id: {role: id}"), 3, `"id" has no "type"`},
	{withFields("id: {type: text}"), 3, "use one of string"},
	{withFields("id: {type: string, required: yes}"), 3, "true or false"},
	{withFields("id: {type: string, role: key}"), 3, "use one of id, state"},
	{name + "extends: ipa132", 2, "must name a built-in convention"},
	{"openapi: 3.1.0", 1, "an OpenAPI document"},
}

// unworkable are the mistakes that only the table as a whole shows.
var unworkable = []mistake{
	{name + start + "operation: {fields: {id: {type: string}}}\n" + states, 3, `no field has "role: state"`},
	{name + start + operation, 1, `"states" must list the values of "state"`},
	{name + start + operation + "states: {unfinished: [a], succeeded: [b], failed: [a]}", 4, `"a" is in two lists`},
	{name + start + "operation: {fields: {done: {type: boolean, role: state}}}\n" + states, 4, `leave out "states"`},
	{name + start + "operation: {fields: {state: {type: integer, role: state}}}\n" + states, 3, "a string or a boolean"},
	{name + "start: {handle: {field: url}, body: forbidden}\n" + operation + states, 2, "the handle is a field of it"},
	{withStart("status: [204], body: required"), 2, "it has no body"},
	{withStart("headers: [location]"), 2, "named twice"},
	{least + "poll: {path: '/{tenant}/jobs/{id}'}", 5, "must start with a word"},
	{name + "start: {handle: {field: id}}\n" + operation + states + "poll: {path: '/spaces/{space}/jobs/{id}'}", 5, "one parameter at most"},
	{name + start + operation + "states:\n  unfinished: [a]\n  succeeded: [a]", 6, "in two lists"},
	{withFields("id: {type: object, role: id}"), 3, "a string or an integer"},
	{withFields("until: {type: integer, role: expires}"), 3, "RFC 3339"},
	{name + "extends: ipa-132\noperation: {rename: {error.code: error.kind}}", 3, "only the new name"},
	{withFields("phase: {type: string, role: state}"), 3, `both "state" and "phase"`},
	{withFields("a: {type: object, fields: {b: {type: string, role: id}}}"), 3, "at the top"},
	{withFields("a: {type: string, fields: {b: {type: string}}}"), 3, "only an object or an array"},
	{withFields("a: {type: string, required: true, omissible: true}"), 3, "cannot be omissible"},
	{name + start + "operation: {rename: {a: b}, fields: {state: {type: string, role: state}}}\n" + states, 3, `"rename" needs "extends"`},
	{name + "extends: ipa-132\noperation: {rename: {error.retryStrat: x}}", 3, `did you mean "error.retryStrategy"?`},
	{name + "extends: ipa-132\noperation: {rename: {createdAt: updatedAt}}", 3, `another field is called "updatedAt"`},
	{name + "extends: ipa-132\nstart: {status: [201]}", 3, "the rules of ipa-132 rest on it"},
	{name + "extends: aip-151\noperation: {fields: {done: {type: string, role: state}}}", 1, `"states" must list`},
}

func TestEachMistakeGivesOneFaultOnItsLine(t *testing.T) {
	for _, m := range slices.Concat(malformed, unworkable) {
		_, faults := rules.Load(file(m.text))
		if len(faults) != 1 || faults[0].Line != m.line || !strings.Contains(faults[0].Message, m.want) {
			t.Errorf("%s\ngot %v, want line %d: %s", m.text, faults, m.line, m.want)
		}
	}
}

func TestAliasesCannotMultiplyTheFields(t *testing.T) {
	fields := "a0: &a0 {type: string}"
	for level := 'b'; level <= 'z'; level++ {
		fields += strings.NewReplacer("NEW", string(level), "OLD", string(level-1)).Replace(", NEW0: &NEW0 {type: object, fields: {x: *OLD0, y: *OLD0, z: *OLD0}}")
	}
	if _, faults := rules.Load(file(withFields(fields))); len(faults) != 1 || !strings.Contains(faults[0].Message, "at most") {
		t.Errorf("got %v", faults)
	}
}

func TestAVariationLeavesItsBaseAlone(t *testing.T) {
	base := rules.Catalog[0]
	snake := load(t, name+`extends: ipa-132
start: {markers: [x-async]}
operation: {rename: {error: problem, error.retryStrategy: retry_strategy, status: state, retryAfterSeconds: retry_after}}
states: {failed: [failed]}`)
	problem := snake.Field(lro.ErrorRole)
	if problem.Name != "problem" || problem.Field("retryStrategy").Name != "retry_strategy" || snake.Poll.Wait.Field != "retry_after" {
		t.Errorf("not renamed: %+v, %+v", problem, snake.Poll)
	}
	if want := "Why the operation failed. Sent only when state is failed."; problem.Description != want {
		t.Errorf("the description is %q", problem.Description)
	}
	if !slices.Equal(snake.Rules, base.Rules) || len(snake.Start.Markers) != len(base.Start.Markers)+1 || !slices.Contains(snake.Field(lro.StateRole).Enum, "failed") {
		t.Errorf("got %+v", snake.Convention)
	}
	if base.Field(lro.ErrorRole).Field("retryStrategy").Name != "retryStrategy" || slices.Contains(base.Field(lro.StateRole).Enum, "failed") {
		t.Error("the base has changed")
	}
}

func parse(t *testing.T, text string) *tree.Node {
	t.Helper()
	doc, err := tree.Parse(file(text))
	if err != nil {
		t.Fatal(err)
	}
	return doc.Root
}

func TestAFlagAndAnErrorMakeTheState(t *testing.T) {
	google := load(t, name+"extends: aip-151")
	for body, is := range map[string]func(string) bool{
		`{"name": "a"}`:                 google.States.IsUnfinished,
		`{"done": false}`:               google.States.IsUnfinished,
		`{"done": true, "error": null}`: google.States.IsSucceeded,
		`{"done": true, "error": {}}`:   google.States.IsFailed,
		`{"done": "true"}`:              func(state string) bool { return !slices.Contains(google.States.All(), state) },
	} {
		if state := google.StateOf(parse(t, body)); !is(state) {
			t.Errorf("%s has the state %q", body, state)
		}
	}
}

func TestAnOperationStartsWorkAndAResourceDoesNot(t *testing.T) {
	google := load(t, name+"extends: aip-151")
	for body, want := range map[string]bool{
		`{"name": "operations/1"}`:          true,
		`{"name": "1", "metadata": {}}`:     true,
		`{"name": "1", "done": false}`:      true,
		`{"done": false}`:                   true,
		`{"done": true}`:                    false,
		`{"done": false, "title": "A"}`:     false,
		`{"name": "topics/1"}`:              false,
		`{"name": "books/1", "title": "A"}`: false,
		`{}`:                                false,
	} {
		if google.Starts(200, nil, parse(t, body)) != want {
			t.Errorf("%s: want %v", body, want)
		}
	}
}

func TestAHandleInTheBodyLeadsToThePollingPath(t *testing.T) {
	for _, c := range []struct{ path, request, handle, want string }{
		{"/jobs/{id}", "/shop/api/v2/exports", "a b", "/shop/api/v2/jobs/a%20b"},
		{"/v3/jobs/{id}/status", "/exports", "7", "/v3/jobs/7/status"},
		{"{parent}/tasks/{id}", "/v1/disks/1:wipe", "7", "/v1/disks/1/tasks/7"},
		{"/v1/{name}", "/v2/images/v1", "projects/p/operations/7", "/v2/projects/p/operations/7"},
		{"/jobs/{id}", "/v1/exports", "/elsewhere/7", "/elsewhere/7"},
		{"/jobs/{id}", "/v1/exports", "https://example.com/7", "https://example.com/7"},
	} {
		jobs := load(t, name+"start: {handle: {field: job}}\npoll: {path: '"+c.path+"'}\n"+operation+states)
		if got := jobs.PollReference(&url.URL{Path: c.request}, c.handle); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
