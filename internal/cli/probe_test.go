package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lrolint/internal/probe"
)

const (
	ipa   = "ipa-132"
	oploc = "operation-location"
)

type probeRun struct {
	status         int
	stdout, stderr string
	har            string // its path
}

// runOn runs a command line in which the probe keeps another time.
func runOn(ctx context.Context, clock probe.Clock, args ...string) probeRun {
	var stdout, stderr bytes.Buffer
	a := &app{Stdout: &stdout, Stderr: &stderr, Examples: os.DirFS("../../testdata/rules")}
	root := a.rootCommand()
	registered, _, _ := root.Find([]string{"probe"})
	root.RemoveCommand(registered)
	root.AddCommand(a.probeCommandOn(clock))
	root.SetArgs(args)
	if err := root.ExecuteContext(ctx); err != nil {
		a.status = exitUnchecked
		stderr.WriteString(err.Error())
	}
	return probeRun{status: a.status, stdout: stdout.String(), stderr: stderr.String()}
}

// probe changes the order's quantity, unless args start with another request.
func (s *service) probe(t *testing.T, args ...string) probeRun {
	t.Helper()
	return s.probeUntil(t.Context(), t, args...)
}

func (s *service) probeUntil(ctx context.Context, t *testing.T, args ...string) probeRun {
	t.Helper()
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		args = append([]string{"PATCH", s.url + orderPath, "-d", `{"quantity": 25}`}, args...)
	}
	har := filepath.Join(t.TempDir(), "probe.har")
	run := runOn(ctx, s.clock, slices.Concat([]string{"probe", "--convention", s.convention, "-f", "json", "--har", har}, args)...)
	run.har = har
	return run
}

type wireFinding struct {
	Rule, Severity, Message, Help, Method, Path, Pointer, Fingerprint string
}

func (r probeRun) findings(t *testing.T) []wireFinding {
	t.Helper()
	var report struct{ Findings []wireFinding }
	if err := json.Unmarshal([]byte(r.stdout), &report); err != nil {
		t.Fatalf("no JSON report: %v\n%s%s", err, r.stdout, r.stderr)
	}
	return report.Findings
}

// want checks the exit status, and that exactly the rules that end in these words fired.
func (r probeRun) want(t *testing.T, status int, rules ...string) {
	t.Helper()
	var fired []string
	for _, finding := range r.findings(t) {
		fired = append(fired, finding.Rule)
	}
	fired = slices.Compact(slices.Sorted(slices.Values(fired)))
	if r.status != status || !slices.EqualFunc(fired, rules, strings.HasSuffix) {
		t.Errorf("exit %d with %v, want %d with %v\n%s%s", r.status, fired, status, rules, r.stdout, r.stderr)
	}
}

func (r probeRun) wantSaid(t *testing.T, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.stderr, part) {
			t.Errorf("standard error lacks %q:\n%s", part, r.stderr)
		}
	}
}

func (r probeRun) recording(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(r.har)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// conduct is one way in which a server behaves.
type conduct struct {
	name, convention string
	method, path     string // if not PATCH on the order
	fails            bool
	spoil            func(s *service, r *reply)
	rules            []string // the ends of their ids
}

func (c conduct) serve(t *testing.T) *service {
	t.Helper()
	s := newService(t, c.convention, c.spoil)
	s.fails = c.fails
	return s
}

func (c conduct) request(origin string) []string {
	return []string{cmp.Or(c.method, "PATCH"), origin + orderPath + c.path, "-d", `{"quantity": 25}`}
}

func onStart(spoil func(r *reply)) func(*service, *reply) { return onKind('W', spoil) }

func onKind(kind rune, spoil func(r *reply)) func(*service, *reply) {
	return func(_ *service, r *reply) {
		if kindOf(r.request) == kind {
			spoil(r)
		}
	}
}

// onPolls spoils the polls from one number up to another; 0 is no end.
func onPolls(from, to int, spoil func(r *reply)) func(*service, *reply) {
	return func(_ *service, r *reply) {
		if r.poll >= from && (to == 0 || r.poll <= to) {
			spoil(r)
		}
	}
}

func set(field string, value any) func(*reply) { return func(r *reply) { r.body[field] = value } }

func drop(header string) func(*reply) { return func(r *reply) { r.header.Del(header) } }

func answer(status int, header ...string) func(*reply) {
	return func(r *reply) { r.answer(status, header...) }
}

func changesAtOnce(s *service, r *reply) {
	if r.isRead() && r.status == 200 && s.start != nil {
		r.body["quantity"] = 25
	}
}

func statusInResource(_ *service, r *reply) {
	if r.isRead() && r.status == 200 {
		r.body["operationStatus"] = "IDLE"
	}
}

func conducts() []conduct {
	lastState, status, running := []string{"last-successful-state"}, []string{"standard-status-enum"}, []string{"only-non-terminal-status"}
	return []conduct{
		{name: "honest", convention: ipa},
		{name: "honest failure", convention: ipa, fails: true},
		{name: "honest delete", convention: ipa, method: "DELETE"},
		{name: "honest custom method", convention: ipa, method: "POST", path: ":ship"},
		{name: "honest action", convention: ipa, method: "POST", path: "/ship"},
		{name: "honest but busy", convention: ipa, spoil: onPolls(1, 2, answer(429, "Retry-After", "1"))},
		{name: "no Location", convention: ipa, spoil: onStart(drop("Location")), rules: []string{"with-location"}},
		{name: "Location is no HTTP URL", convention: ipa, spoil: onStart(answer(202, "Location", "urn:job:1")), rules: []string{"with-location"}},
		{name: "body on the 202", convention: ipa, spoil: onStart(func(r *reply) { r.raw = "Accepted" }), rules: []string{"must-not-include-content"}},
		{name: "global endpoint", convention: ipa, spoil: onStart(answer(202, "Location", "/v1/operations/op-1")), rules: []string{"must-not-be-global"}},
		{name: "foreign parent", convention: ipa, spoil: onStart(answer(202, "Location", "/v1/jobs/op-1")), rules: []string{"an-operations-endpoint"}},
		{name: "first poll lost", convention: ipa, spoil: onPolls(1, 0, answer(404)), rules: []string{"an-operations-endpoint"}},
		{name: "poll answered 202", convention: ipa, spoil: onPolls(1, 2, func(r *reply) { r.status = 202 }), rules: []string{"get-method-must-not-be-lro"}},
		{name: "poll is a page", convention: ipa, spoil: onPolls(1, 0, func(r *reply) { r.raw = "<p>Working</p>" }), rules: []string{"return-operation-response"}},
		{name: "unknown end", convention: ipa, spoil: onPolls(3, 0, set("status", "DONE")), rules: status},
		{name: "end is undone", convention: ipa, spoil: onPolls(4, 0, set("status", "CANCELED")), rules: status},
		{name: "no timestamp", convention: ipa, spoil: onPolls(1, 0, set("updatedAt", "yesterday")), rules: []string{"core-metadata"}},
		{name: "failure without error", convention: ipa, fails: true, spoil: onPolls(3, 0, set("error", nil)), rules: []string{"structured-error"}},
		{name: "success without result", convention: ipa, spoil: onPolls(3, 0, set("resultHref", nil)), rules: []string{"result-resource"}},
		{name: "no wait hint", convention: ipa, spoil: onPolls(1, 2, set("retryAfterSeconds", nil)), rules: []string{"retry-after-seconds"}},
		{name: "wait hint stays", convention: ipa, spoil: onPolls(3, 0, set("retryAfterSeconds", 3600)), rules: []string{"retry-after-seconds"}},
		{name: "served after expiry", convention: ipa, spoil: onPolls(1, 0, set("expiresAt", "2020-01-01T00:00:00Z")), rules: []string{"retention-period"}},
		{name: "change shows early", convention: ipa, spoil: changesAtOnce, rules: lastState},
		{name: "action shows early", convention: ipa, method: "POST", path: "/ship", spoil: changesAtOnce, rules: lastState},
		{name: "custom method shows early", convention: ipa, method: "POST", path: ":ship", spoil: changesAtOnce, rules: lastState},
		{name: "failed change stays", convention: ipa, fails: true, rules: lastState, spoil: func(s *service, r *reply) {
			if s.hasEnded() {
				changesAtOnce(s, r)
			}
		}},
		{name: "gone early", convention: ipa, method: "DELETE", rules: lastState, spoil: func(s *service, r *reply) {
			if r.isRead() && s.start != nil {
				r.answer(404)
			}
		}},
		{name: "status in the List", convention: ipa, rules: []string{"convey-operation-status"}, spoil: onKind('l', set("results", []object{{"id": "o1", "operationStatus": "IDLE"}}))},
		{name: "change shows early in the List", convention: ipa, rules: lastState, spoil: func(s *service, r *reply) {
			if kindOf(r.request) == 'l' && s.start != nil {
				r.body["results"] = []object{{"id": "o1", "quantity": 25}}
			}
		}},
		{name: "no list of Operations", convention: ipa, spoil: onKind('o', answer(404)), rules: []string{"an-operations-endpoint"}},
		{name: "dead result", convention: ipa, rules: []string{"result-resource"}, spoil: func(_ *service, r *reply) {
			if r.poll >= 3 {
				r.body["resultHref"] = orderPath + "-gone"
			} else if strings.HasSuffix(r.request.URL.Path, "-gone") {
				r.answer(404)
			}
		}},
		{name: "Operation vanishes", convention: ipa, spoil: onPolls(2, 0, answer(404)), rules: []string{"retention-period"}},
		{name: "Operation in an error", convention: ipa, fails: true, spoil: onPolls(3, 0, func(r *reply) { r.status = 500 }), rules: []string{"return-operation-response"}},
		{name: "status in the resource", convention: ipa, rules: []string{"convey-operation-status"}, spoil: statusInResource},

		{name: "honest", convention: oploc},
		{name: "honest failure", convention: oploc, fails: true},
		{name: "honest cancellation", convention: oploc, spoil: onPolls(3, 0, func(r *reply) {
			r.body["status"] = "Canceled"
			r.header.Set("Retry-After", "1")
		})},
		{name: "honest but busy", convention: oploc, spoil: onPolls(2, 2, answer(503, "Retry-After", "3"))},
		{name: "no Operation-Location", convention: oploc, spoil: onStart(drop("Operation-Location")), rules: []string{"return-operation-location"}},
		{name: "relative URL", convention: oploc, spoil: onStart(func(r *reply) { r.header.Set("Operation-Location", "../op-1") }), rules: []string{"return-operation-location"}},
		{name: "first poll lost", convention: oploc, spoil: onPolls(1, 0, answer(405)), rules: []string{"return-operation-location"}},
		{name: "no Retry-After", convention: oploc, spoil: onStart(drop("Retry-After")), rules: []string{"return-retry-after"}},
		{name: "Retry-After in fractions", convention: oploc, spoil: onStart(func(r *reply) { r.header.Set("Retry-After", "1.5") }), rules: []string{"return-retry-after"}},
		{name: "no request id", convention: oploc, spoil: onStart(drop("x-ms-request-id")), rules: []string{"return-request-id"}},
		{name: "no timestamp", convention: oploc, spoil: onPolls(1, 0, set("lastUpdatedAt", nil)), rules: []string{"core-fields"}},
		{name: "another unfinished state", convention: oploc, spoil: onPolls(1, 2, set("status", "NotStarted")), rules: running},
		{name: "unknown state with a hint", convention: oploc, rules: running, spoil: onPolls(1, 2, func(r *reply) {
			r.body["status"] = "PhaseOne"
			r.header.Set("Retry-After", "1")
		})},
		{name: "end is undone", convention: oploc, spoil: onPolls(4, 4, set("status", "Running")), rules: running},
		{name: "failure without error", convention: oploc, fails: true, spoil: onPolls(3, 0, set("error", nil)), rules: []string{"standard-error"}},
	}
}

func TestProbeFindsEachFault(t *testing.T) {
	for _, c := range conducts() {
		t.Run(c.convention+"/"+c.name, func(t *testing.T) {
			s := c.serve(t)
			run := s.probe(t, c.request(s.url)...)
			run.want(t, min(len(c.rules), exitFindings), c.rules...)
			wantEqual(t, "writes", strings.Count(s.log(), "W"), 1)

			replayed := runOn(t.Context(), s.clock, "traffic", run.har, "--convention", c.convention, "-f", "json")
			wantEqual(t, "the report of traffic on the recording", replayed.stdout, run.stdout)
		})
	}
}
