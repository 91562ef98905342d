package cli

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lrolint/internal/servicetest"
	"lrolint/report"
)

func TestTestPassesAConformingService(t *testing.T) {
	for name, service := range map[string]*servicetest.Service{
		ipa: {}, oploc: {Convention: oploc}, "azure": {Convention: "azure"}, "aip-151": {Convention: "aip-151"}, "jobs": {Convention: "jobs"},
		"many": {Collections: 3}, "pages and no link to the result": {Convention: oploc, Traits: "pages-by-token"},
		"pages by number": {Convention: oploc, Traits: "pages-by-skip"}, "pages that cannot be read": {Traits: "pages-by-secret dated"},
		"short retention": {Retention: 50 * time.Second}, "public reads": {Traits: "public-reads"}, "lists for each caller": {Traits: "lists-for-each-caller"},
	} {
		t.Run(name, func(t *testing.T) {
			withDisks(t, service, nil, func(t *testing.T, d *disks) {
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
					d.run(t, "traffic", har, "--fail-on", "warning").expect(t, exitClean, "0 errors")
				}
			})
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
		{ipa, "ignores-step", "validate-before", create, `"sizeGb" is no multiple of 8`},
		{ipa, "parses-late", "validate-before", resize, "lacks its closing brace"},
		{ipa, "ignores-enum bad-example", "validate-before", create, `"tier" is not in its enum`},
		{ipa, "crashes-on-wrong-type", "validate-before", create, "was answered 500"},
		{ipa, "anonymous-reads-operation", "authorization", remove, "was answered 200, but its parent"},
		{ipa, "stranger-lists-operations", "authorization", create, "/operations was answered 200"},
		{ipa, "operations-are-stricter", "authorization", resize, "was answered 401, but its parent"},
		{ipa, "only-admins-list-operations", "authorization", wipe, "403 to the caller who started"},
		{ipa, "updates-at-once", "other-than-202", resize, "answered 200 and not 202"},
		{"jobs", "updates-at-once", "one-success-status", resize, "answered 200 and not 202"},
		{oploc, "updates-at-once", "operation-location", resize, "answered 200 with no"},
		{"aip-151", "updates-at-once", "LRO-start", resize, "200"},
		{"azure", "unknown-state", "agreed-states", create, "PROCESSING"},
		{ipa, "early-create", "last-successful-state", create, "new item"},
		{ipa, "early-update", "last-successful-state", resize, `requested "sizeGb"`},
		{ipa, "midway-update", "last-successful-state", resize, `requested "sizeGb"`},
		{ipa, "hidden-during-work", "last-successful-state", resize, "gone"},
		{ipa, "early-custom", "last-successful-state", wipe, `"wiped"`},
		{ipa, "early-delete", "last-successful-state", remove, "gone"},
		{ipa, "failed-create-stays", "last-successful-state", create, "ended as FAILED"},
		{ipa, "failed-update-stays", "last-successful-state", resize, "ended as FAILED"},
		{ipa, "lost-update", "last-successful-state", resize, "SUCCEEDED"},
		{ipa, "list-shows-status", "convey", "GET /disks", "operationStatus"},
		{ipa, "no-operations-list", "expose", create, "404"},
		{ipa, "operation-takes-DELETE", "read-only", wipe, "DELETE"},
		{ipa, "lists-bare-ids", "return-operation-response", create, "is no Operation"},
		{ipa, "lists-expired", "finite-retention", create, "still lists"},
		{ipa, "result-is-another-disk", "reference-the-result", create, "another resource"},
		{ipa, "update-result-is-another-disk", "reference-the-result", resize, "another resource"},
		{ipa, "result-is-the-operation", "reference-the-result", wipe, "the Operation itself"},
		{ipa, "operation-takes-PUT", "read-only", resize, "PUT"},
		{ipa, "operation-takes-PATCH", "read-only", create, "PATCH"},
		{ipa, "operations-go-with-disk", "finite-retention", resize, "404"},
		{ipa, "never-expires", "finite-retention", remove, "after"},
		{ipa, "no-handle", "with-location", create, "Location"},
		{"jobs", "unknown-state", "agreed-states", create, "PROCESSING"},
	} {
		t.Run(c.convention+"/"+c.bug, func(t *testing.T) {
			service := &servicetest.Service{Convention: c.convention, Traits: c.bug}
			if strings.Contains(c.bug, "expire") {
				service.Retention = 50 * time.Second
			}
			withDisks(t, service, nil, func(t *testing.T, d *disks) {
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
		})
	}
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
			withDisks(t, &servicetest.Service{}, nil, func(t *testing.T, d *disks) {
				d.write(t, ".lrolint.yaml", c.config)
				d.test(t, "-f", "text").expect(t, c.status, c.message)
				if writes := d.Writes(); len(writes) > 0 {
					t.Errorf("it sent %s", writes)
				}
			})
		})
	}
}

func TestTestWritesToAnExistingResourceOnlyWithAnEntry(t *testing.T) {
	withDisks(t, &servicetest.Service{}, nil, func(t *testing.T, d *disks) {
		d.write(t, ".lrolint.yaml", "test: {operations: {create-disks: {skip: No.}, wipe-disks: {}}}")
		d.test(t, "-f", "text", "--param", "region=north", "--param", "id=precious", "--param", "diskId=precious").expect(t, exitUnchecked, "Ran 1 of 4")
		for _, write := range d.Writes() {
			if !strings.HasSuffix(write, "/precious:wipe") && !strings.Contains(write, "/operations/") {
				t.Errorf("it sent %s", write)
			}
		}
	})
}

func TestTestPrefersItsOwnResourceToANamedOne(t *testing.T) {
	withDisks(t, &servicetest.Service{}, nil, func(t *testing.T, d *disks) {
		d.test(t, "--param", "diskId=precious", "--param", "id=precious").expect(t, exitClean)
		d.checkSafety(t)
	})
}

func TestTestNamesTheKeyForABodyThatDoesNotWork(t *testing.T) {
	withDisks(t, &servicetest.Service{Traits: "has-unstated-rule"}, nil, func(t *testing.T, d *disks) {
		run := d.test(t)
		if run.expect(t, exitUnchecked, "made from the schema; put a valid one in test.operations.create-disks.body"); len(run.findings(t)) > 0 {
			t.Errorf("a refusal became a finding: %s", run.stdout)
		}
		d.write(t, ".lrolint.yaml", "test: {params: {region: north}, operations: {create-disks: {body: {sizeGb: 16, tier: hot}}}}")
		d.test(t).expect(t, exitClean)
		d.write(t, ".lrolint.yaml", "test: {params: {region: north}, operations: {create-disks: {body: {sizeGb: 4000, tier: hot}, fails: {sizeGb: 8, tier: hot}}}}")
		d.test(t).expect(t, exitUnchecked, "whose work fails in test.operations.create-disks.fails", "whose work succeeds in test.operations.create-disks.body")
		d.checkSafety(t)
	})
}

func TestTestKeepsItsFingerprintsAndSharesABaselineWithLint(t *testing.T) {
	withDisks(t, &servicetest.Service{Traits: "early-update"}, nil, func(t *testing.T, d *disks) {
		first, second := d.test(t).findings(t), d.test(t).findings(t)
		if len(first) != 1 || len(second) != 1 || first[0].Fingerprint != second[0].Fingerprint || first[0].Message == second[0].Message {
			t.Fatalf("want one fault on two disks, got %+v and %+v", first, second)
		}
		spec, baseline := filepath.Join(d.dir, "api.yaml"), "--baseline="+filepath.Join(d.dir, "accepted.json")
		d.run(t, "lint", spec, baseline, "--write-baseline").expect(t, exitClean)
		d.test(t, baseline, "--write-baseline").expect(t, exitClean)
		d.run(t, "lint", spec, baseline, "--prune-baseline").expect(t, exitClean)
		d.test(t, baseline, "-f", "text").expect(t, exitClean, "1 baselined")
		d.Traits = ""
		d.test(t, baseline, "--prune-baseline").expect(t, exitClean, "dropped 1")
	})
}

func TestExceptionsApplyToATestRun(t *testing.T) {
	const rule = "IPA-132-resource-must-reflect-last-successful-state"
	withDisks(t, &servicetest.Service{Traits: "early-update"}, nil, func(t *testing.T, d *disks) {
		d.write(t, ".lrolint.yaml", failingBodies+"exceptions: [{rule: "+rule+", path: '/regions/{r}/disks/{d}', reason: Known.}]")
		d.test(t, "-f", "text").expect(t, exitClean, "1 excepted")
		d.write(t, ".lrolint.yaml", failingBodies)
		d.write(t, "api.yaml", strings.Replace(d.Spec(), "    patch:\n", "    patch:\n      x-xgen-IPA-exception: {"+rule+": Known.}\n", 1))
		d.test(t, "-f", "text").expect(t, exitClean, "1 excepted")
	})
}

func TestTestWritesEachFormat(t *testing.T) {
	withDisks(t, &servicetest.Service{Traits: "early-update"}, nil, func(t *testing.T, d *disks) {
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
	})
}

func TestTestListsWhatItCannotDelete(t *testing.T) {
	withDisks(t, &servicetest.Service{Traits: "refuses-deletes"}, nil, func(t *testing.T, d *disks) {
		run := d.test(t, "-f", "text")
		run.expect(t, exitUnchecked, "Left behind: "+strings.Join(d.Created(), "")+" (its DELETE was answered 409 Conflict).")
	})
}

func TestTestSendsNothingIfTheBaselineCannotBeRead(t *testing.T) {
	withDisks(t, &servicetest.Service{}, nil, func(t *testing.T, d *disks) {
		d.write(t, "merged.json", `{"version": 2}`)
		d.test(t, "--baseline", filepath.Join(d.dir, "merged.json")).expect(t, exitUnchecked, "not a baseline")
		d.test(t, "--baseline", filepath.Join(d.dir, "misspelt.json")).expect(t, exitUnchecked, "the baseline is missing")
		if writes := d.Writes(); len(writes) > 0 {
			t.Errorf("it sent %s", writes)
		}
		d.test(t, "-f", "text", "--baseline", filepath.Join(d.dir, "new.json"), "--write-baseline").expect(t, exitClean, "Ran 4 of 4")
	})
}

// The service accepts a stranger's create, and the run cannot follow the DELETE that takes it back.
func TestTestFailsIfAnOperationIsNeverReached(t *testing.T) {
	intercept := func(d *disks, w http.ResponseWriter, request *http.Request) bool {
		if request.Method == http.MethodPost && request.Header.Get("Authorization") == servicetest.Stranger {
			request.Header.Set("Authorization", servicetest.Owner)
		}
		if request.Method != http.MethodDelete || strings.Contains(request.URL.Path, "/operations/") {
			return false
		}
		d.ServeHTTP(httptest.NewRecorder(), request)
		w.WriteHeader(http.StatusAccepted)
		return true
	}
	withDisks(t, &servicetest.Service{}, intercept, func(t *testing.T, d *disks) {
		d.write(t, ".lrolint.yaml", "test: {params: {region: north}}")
		d.test(t, "-f", "text", "--fail-on", "never").expect(t, exitUnchecked, "Ran 1 of 4", "stopped early")
	})
}
