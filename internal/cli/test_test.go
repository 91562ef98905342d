package cli

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lrolint/internal/probe"
	"lrolint/internal/servicetest"
	"lrolint/report"
)

const failingBodies = `test:
  params: {region: north}
  operations:
    create-disks: {fails: {sizeGb: 4000, tier: hot}}
    PATCH /regions/{region}/disks/{diskId}: {fails: {sizeGb: 4000}}
`

// disks is a running test service, and a folder with its spec and a config.
type disks struct {
	*servicetest.Service
	url, dir string
	clock    probe.Clock
}

// newDisks starts a service. If intercept is not nil, it sees each request
// first, and returns true if it has dealt with it.
func newDisks(t *testing.T, service *servicetest.Service, intercept func(http.ResponseWriter, *http.Request) bool) *disks {
	t.Helper()
	d := &disks{Service: service, dir: t.TempDir(), clock: &fakeClock{now: time.Date(2026, 7, 1, 12, 0, 0, 0, time.UTC)}}
	service.Now, service.Convention = d.clock.Now, cmp.Or(service.Convention, ipa)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if intercept == nil || !intercept(w, request) {
			service.ServeHTTP(w, request)
		}
	}))
	t.Cleanup(server.Close)
	d.url = server.URL
	d.write(t, "api.yaml", service.Spec())
	d.write(t, "jobs.yaml", servicetest.ConventionFile)
	d.write(t, ".lrolint.yaml", failingBodies)
	return d
}

func (d *disks) write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func (d *disks) test(t *testing.T, args ...string) probeRun {
	t.Helper()
	convention := d.Convention
	if convention == "jobs" {
		convention = filepath.Join(d.dir, "jobs.yaml")
	}
	run := runOn(t.Context(), d.clock, slices.Concat([]string{
		"test", filepath.Join(d.dir, "api.yaml"), "--url", d.url + "/v2", "--convention", convention, "-f", "json",
		"-H", "Authorization: " + servicetest.Owner, "--stranger", "Authorization: " + servicetest.Stranger,
	}, args)...)
	if strings.Contains(run.stdout+run.stderr, "key-of-") {
		t.Errorf("a credential is in the output:\n%s%s", run.stdout, run.stderr)
	}
	return run
}

// checkSafety fails if the run wrote to the disk that was there, or left one of its own.
func (d *disks) checkSafety(t *testing.T) {
	t.Helper()
	if writes := strings.Join(d.Writes(), "\n"); strings.Contains(writes, servicetest.Existing) {
		t.Errorf("it wrote to a disk that it did not create:\n%s", writes)
	}
	if left := d.Created(); len(left) > 0 {
		t.Errorf("it left %s behind", left)
	}
}

type wireTest struct {
	Test struct {
		Coverage   []struct{ Ran, SawFailure, Skipped bool }
		LeftBehind []string
	}
	Summary struct{ Unchecked map[string]int }
}

func (r probeRun) testReport(t *testing.T) (wire wireTest) {
	t.Helper()
	if err := json.Unmarshal([]byte(r.stdout), &wire); err != nil {
		t.Fatalf("no JSON report: %v\n%s%s", err, r.stdout, r.stderr)
	}
	return wire
}

func (r probeRun) expect(t *testing.T, status int, texts ...string) {
	t.Helper()
	output := r.stdout + r.stderr
	if r.status != status || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(output, text) }) {
		t.Errorf("got status %d, want %d and %q:\n%s", r.status, status, texts, output)
	}
}

func TestTestPassesAConformingService(t *testing.T) {
	for name, service := range map[string]*servicetest.Service{
		ipa: {}, oploc: {Convention: oploc}, "jobs": {Convention: "jobs"}, "many": {Collections: 3},
		"short retention": {Retention: 50 * time.Second}, "public reads": {Bug: "public-reads"}, "lists for each caller": {Bug: "lists-for-each-caller"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDisks(t, service, nil)
			har := filepath.Join(d.dir, "run.har")
			run := d.test(t, "--har", har, "--parallel", "2")
			wire := run.testReport(t)
			if run.status != exitClean || len(run.findings(t))+len(wire.Summary.Unchecked)+len(wire.Test.LeftBehind) > 0 {
				t.Fatalf("got status %d:\n%s%s", run.status, run.stdout, run.stderr)
			}
			for i, coverage := range wire.Test.Coverage {
				if !coverage.Ran || coverage.SawFailure != (i < 2) {
					t.Errorf("LRO %d has the coverage %+v", i, coverage)
				}
			}
			d.checkSafety(t)
			if service.Convention == ipa {
				runOn(t.Context(), d.clock, "traffic", har, "--fail-on", "warning").expect(t, exitClean, "0 errors")
			}
		})
	}
}

func TestTestFindsEachBug(t *testing.T) {
	const create, resize, remove, wipe = "POST /disks", "PATCH /disks/{diskId}", "DELETE /disks/{diskId}", "POST /disks/{id}:wipe"
	for _, c := range []struct{ convention, bug, rule, operation, message string }{
		{ipa, "anonymous-writes", "validate-before", wipe, "with no credential was answered 202"},
		{ipa, "stranger-deletes", "validate-before", remove, "with the stranger's credential was answered 202"},
		{ipa, "ignores-maximum", "validate-before", create, `"sizeGb" is above its maximum was answered 202`},
		{ipa, "ignores-enum", "validate-before", resize, `"tier" is not in its enum`},
		{ipa, "crashes-on-wrong-type", "validate-before", create, "was answered 500"},
		{ipa, "anonymous-reads-operation", "authorization", remove, "was answered 200, but its parent"},
		{ipa, "stranger-lists-operations", "authorization", create, "/operations was answered 200"},
		{ipa, "operations-are-stricter", "authorization", resize, "was answered 401, but its parent"},
		{ipa, "only-admins-list-operations", "authorization", wipe, "403 to the caller who started"},
		{ipa, "updates-at-once", "other-than-202", resize, "answered 200 and not 202"},
		{"jobs", "updates-at-once", "one-success-status", resize, "answered 200 and not 202"},
		{oploc, "updates-at-once", "operation-location", resize, "answered 200 with no"},
		{ipa, "early-create", "last-successful-state", create, "new item"},
		{ipa, "early-update", "last-successful-state", resize, `requested "sizeGb"`},
		{ipa, "early-custom", "last-successful-state", wipe, `"wiped"`},
		{ipa, "early-delete", "last-successful-state", remove, "gone"},
		{ipa, "failed-create-stays", "last-successful-state", create, "ended as FAILED"},
		{ipa, "failed-update-stays", "last-successful-state", resize, "ended as FAILED"},
		{ipa, "lost-update", "last-successful-state", resize, "SUCCEEDED"},
		{ipa, "list-shows-status", "convey", "GET /disks", "operationStatus"},
		{ipa, "no-operations-list", "expose", create, "404"},
		{ipa, "operation-takes-DELETE", "read-only", wipe, "DELETE"},
		{ipa, "operation-takes-PATCH", "read-only", create, "PATCH"},
		{ipa, "operations-go-with-disk", "finite-retention", resize, "404"},
		{ipa, "never-expires", "finite-retention", remove, "after"},
		{ipa, "no-handle", "with-location", create, "Location"},
		{"jobs", "unknown-state", "agreed-states", create, "PROCESSING"},
	} {
		t.Run(c.convention+"/"+c.bug, func(t *testing.T) {
			t.Parallel()
			service := &servicetest.Service{Convention: c.convention, Bug: c.bug}
			if c.bug == "never-expires" {
				service.Retention = 50 * time.Second
			}
			d := newDisks(t, service, nil)
			if c.bug == "no-handle" {
				d.write(t, ".lrolint.yaml", "test: {params: {region: north}}")
			}
			run, isFound := d.test(t), false
			for _, f := range run.findings(t) {
				if !strings.Contains(f.Rule, c.rule) {
					t.Errorf("a false alarm: %+v", f)
				}
				operation := f.Method + " " + strings.TrimPrefix(f.Path, "/regions/{region}")
				isFound = isFound || operation == c.operation && strings.Contains(f.Message, c.message) && strings.HasPrefix(f.Pointer, "/paths/")
			}
			if !isFound || run.status == exitUnchecked && c.bug != "no-handle" {
				t.Errorf("got status %d, want %q on %s:\n%s%s", run.status, c.message, c.operation, run.stdout, run.stderr)
			}
			d.checkSafety(t)
		})
	}
}

func TestTestDoesNotTrustALinkToAnOlderResource(t *testing.T) {
	d := newDisks(t, &servicetest.Service{Bug: "result-is-another-disk"}, nil)
	d.test(t, "-f", "text").expect(t, exitClean, "Ran 4 of 4")
	d.checkSafety(t)
}

func TestTestSendsNothingThatTheConfigDoesNotPermit(t *testing.T) {
	const params = "test:\n  params: {region: north, diskId: precious, id: precious}\n  operations:\n"
	for name, c := range map[string]struct {
		config, message string
		status          int
	}{
		"no parameter":   {"{}", "pass --param region=VALUE", exitUnchecked},
		"no create":      {params + "    create-disks: {skip: Too dear.}", "add `resize-disks: {}` to send it anyway", exitUnchecked},
		"no delete":      {params + "    delete-disks: {skip: Broken.}", "so what create-disks creates could not be deleted", exitUnchecked},
		"a misspelt key": {params + "    wipe-disk: {skip: Too slow.}", `did you mean "wipe-disks"?`, exitUnchecked},
		"all skipped": {
			params + "    create-disks: {skip: A.}\n    delete-disks: {skip: B.}\n    wipe-disks: {skip: C.}\n    resize-disks: {skip: D.}",
			"Skipped: wipe-disks (C).", exitClean,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDisks(t, &servicetest.Service{}, nil)
			d.write(t, ".lrolint.yaml", c.config)
			d.test(t, "-f", "text").expect(t, c.status, c.message)
			if writes := d.Writes(); len(writes) > 0 {
				t.Errorf("it sent %s", writes)
			}
		})
	}
}

func TestTestWritesToAnExistingResourceOnlyWithAnEntry(t *testing.T) {
	d := newDisks(t, &servicetest.Service{}, nil)
	d.write(t, ".lrolint.yaml", "test: {operations: {create-disks: {skip: No.}, wipe-disks: {}}}")
	d.test(t, "-f", "text", "--param", "region=north", "--param", "id=precious", "--param", "diskId=precious").expect(t, exitUnchecked, "Ran 1 of 4")
	for _, write := range d.Writes() {
		if !strings.HasSuffix(write, "/precious:wipe") && !strings.Contains(write, "/operations/") {
			t.Errorf("it sent %s", write)
		}
	}
}

func TestTestPrefersItsOwnResourceToANamedOne(t *testing.T) {
	d := newDisks(t, &servicetest.Service{}, nil)
	d.test(t, "--param", "diskId=precious", "--param", "id=precious").expect(t, exitClean)
	d.checkSafety(t)
}

func TestTestNamesTheKeyForABodyThatDoesNotWork(t *testing.T) {
	d := newDisks(t, &servicetest.Service{Bug: "has-unstated-rule"}, nil)
	run := d.test(t)
	if run.expect(t, exitUnchecked, "made from the schema; put a valid one in test.operations.create-disks.body"); len(run.findings(t)) > 0 {
		t.Errorf("a refusal became a finding: %s", run.stdout)
	}
	d.write(t, ".lrolint.yaml", "test: {params: {region: north}, operations: {create-disks: {body: {sizeGb: 16, tier: hot}}}}")
	d.test(t).expect(t, exitClean)
	d.write(t, ".lrolint.yaml", "test: {params: {region: north}, operations: {create-disks: {body: {sizeGb: 4000, tier: hot}, fails: {sizeGb: 8, tier: hot}}}}")
	d.test(t).expect(t, exitUnchecked, "whose work fails in test.operations.create-disks.fails", "whose work succeeds in test.operations.create-disks.body")
	d.checkSafety(t)
}

func TestDryRunSendsNothing(t *testing.T) {
	d := newDisks(t, &servicetest.Service{}, func(http.ResponseWriter, *http.Request) bool {
		t.Error("it sent a request")
		return true
	})
	d.test(t, "--dry-run").expect(t, exitClean,
		`POST /v2/regions/north/disks {"sizeGb":8,"tier":"cold"}`, `PATCH /v2/regions/north/disks/{diskId} {"sizeGb":16}`, "to be refused with no credential")
}

func TestTestKeepsItsFingerprintsAndSharesABaselineWithLint(t *testing.T) {
	d := newDisks(t, &servicetest.Service{Bug: "early-update"}, nil)
	first, second := d.test(t).findings(t), d.test(t).findings(t)
	if len(first) != 1 || len(second) != 1 || first[0].Fingerprint != second[0].Fingerprint || first[0].Message == second[0].Message {
		t.Fatalf("want one fault on two disks, got %+v and %+v", first, second)
	}
	spec, baseline := filepath.Join(d.dir, "api.yaml"), "--baseline="+filepath.Join(d.dir, "accepted.json")
	runOn(t.Context(), d.clock, "lint", spec, baseline, "--write-baseline").expect(t, exitClean)
	d.test(t, baseline, "--write-baseline").expect(t, exitClean)
	runOn(t.Context(), d.clock, "lint", spec, baseline, "--prune-baseline").expect(t, exitClean)
	d.test(t, baseline, "-f", "text").expect(t, exitClean, "1 baselined")
	d.Bug = ""
	d.test(t, baseline, "--prune-baseline").expect(t, exitClean, "dropped 1")
}

func TestExceptionsApplyToATestRun(t *testing.T) {
	const rule = "IPA-132-resource-must-reflect-last-successful-state"
	d := newDisks(t, &servicetest.Service{Bug: "early-update"}, nil)
	d.write(t, ".lrolint.yaml", failingBodies+"exceptions: [{rule: "+rule+", path: '/regions/{r}/disks/{d}', reason: Known.}]")
	d.test(t, "-f", "text").expect(t, exitClean, "1 excepted")
	d.write(t, ".lrolint.yaml", failingBodies)
	d.write(t, "api.yaml", strings.Replace(d.Spec(), "    patch:\n", "    patch:\n      x-xgen-IPA-exception: {"+rule+": Known.}\n", 1))
	d.test(t, "-f", "text").expect(t, exitClean, "1 excepted")
}

func TestTestWritesEachFormat(t *testing.T) {
	d := newDisks(t, &servicetest.Service{Bug: "early-update"}, nil)
	var args []string
	for _, format := range report.FormatNames() {
		args = append(args, "--also", format+"="+filepath.Join(d.dir, "report."+format))
	}
	d.test(t, args...).expect(t, exitFindings)
	for _, format := range report.FormatNames() {
		text, err := os.ReadFile(filepath.Join(d.dir, "report."+format))
		if err != nil || !strings.Contains(string(text), "last-successful-state") || !strings.Contains(string(text), "api.yaml") {
			t.Errorf("%s: %v\n%s", format, err, text)
		}
	}
}

func TestTestListsWhatItCannotDelete(t *testing.T) {
	d := newDisks(t, &servicetest.Service{Bug: "refuses-deletes"}, nil)
	run := d.test(t, "-f", "text")
	run.expect(t, exitUnchecked, "Left behind: "+strings.Join(d.Created(), "")+" (its DELETE was answered 409 Conflict).")
}

func TestTestCleansUpAfterTheTimeout(t *testing.T) {
	t.Parallel()
	d := newDisks(t, &servicetest.Service{Bug: "update-never-ends"}, nil)
	d.write(t, ".lrolint.yaml", "test: {params: {region: north}}")
	d.clock = probe.SystemClock()
	d.Now = time.Now
	d.test(t, "-f", "text", "--timeout", "4s").expect(t, exitUnchecked, "the --timeout of 4s has passed", "Not run: delete-disks, wipe-disks")
	d.checkSafety(t)
}

func TestTestSurvivesABrokenService(t *testing.T) {
	t.Parallel()
	for name, answer := range map[string]func(http.ResponseWriter, *http.Request){
		"hangs": func(_ http.ResponseWriter, request *http.Request) {
			_, _ = io.Copy(io.Discard, request.Body)
			<-request.Context().Done()
		},
		"drops":   func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"garbage": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("\x00<html>\x1b[2J")) },
		"crashes": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var isBroken atomic.Bool
			d := newDisks(t, &servicetest.Service{Bug: "early-create"}, func(w http.ResponseWriter, request *http.Request) bool {
				if strings.HasSuffix(request.URL.Path, ":wipe") || isBroken.Load() {
					isBroken.Store(true)
					answer(w, request)
				}
				return isBroken.Load()
			})
			timeout := map[string]string{"hangs": "3s"}[name]
			run := d.test(t, "-f", "text", "--timeout", cmp.Or(timeout, "10m"))
			run.expect(t, exitUnchecked, "last-successful-state", "Left behind: "+strings.Join(d.Created(), ""))
		})
	}
}
