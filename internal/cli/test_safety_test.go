package cli

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lrolint/internal/servicetest"
)

func TestDryRunSendsNothing(t *testing.T) {
	forbid := func(*disks, http.ResponseWriter, *http.Request) bool {
		t.Error("it sent a request")
		return true
	}
	withDisks(t, &servicetest.Service{}, forbid, func(t *testing.T, d *disks) {
		d.test(t, "--dry-run").expect(t, exitClean,
			`POST /v2/regions/north/disks {"sizeGb":8,"tier":"cold"}`, `POST /v2/regions/north/disks {"sizeGb":4000,"tier":"cold"}`,
			`PATCH /v2/regions/north/disks/{diskId} {"sizeGb":16}`, "to be refused: the same with no credential")
	})
}

// The service names a disk that was there, and that has the very values of the new one.
func TestTestIsNotMisledToAnOlderResource(t *testing.T) {
	for traits, findsItsOwn := range map[string]bool{
		"result-is-another-disk":                       true,
		"result-is-another-disk pages-by-link":         true,
		"result-is-another-disk pages-by-token":        true,
		"result-is-another-disk pages-by-skip":         true,
		"result-is-another-disk pages-by-secret":       false,
		"result-is-another-disk pages-by-secret dated": false,
		"result-is-another-disk pages-by-secret notes": false,
		"result-climbs":          true,
		"handle-is-another-disk": true,
	} {
		t.Run(traits, func(t *testing.T) {
			withDisks(t, &servicetest.Service{Traits: traits}, nil, func(t *testing.T, d *disks) {
				d.write(t, ".lrolint.yaml", "test: {params: {region: north}}")
				if run := d.test(t, "-f", "text"); findsItsOwn {
					d.checkSafety(t)
				} else {
					run.expect(t, exitUnchecked, "Left behind: whatever POST /v2/regions/north/disks made")
					d.checkUntouched(t)
				}
			})
		})
	}
}

// Where a path has no id in it, a stranger may have a collection of their own there.
func TestTestLetsAStrangerCreateTheirOwn(t *testing.T) {
	forbid := func(_ *disks, _ http.ResponseWriter, request *http.Request) bool {
		if request.Method == http.MethodPost && strings.HasSuffix(request.URL.Path, "/disks") && request.Header.Get("Authorization") == servicetest.Stranger {
			t.Error("it asked for a disk that it could not delete")
		}
		return false
	}
	withDisks(t, &servicetest.Service{Traits: "lists-for-each-caller"}, forbid, func(t *testing.T, d *disks) {
		d.write(t, "api.yaml", strings.ReplaceAll(d.Spec(), "{region}", "north"))
		d.write(t, ".lrolint.yaml", "{}")
		d.test(t).expect(t, exitClean)
	})
}

func TestTestCleansUpAfterCtrlCAtAnyTime(t *testing.T) {
	for after := time.Duration(0); after < 18*time.Second; after += 1300 * time.Millisecond {
		t.Run(after.String(), func(t *testing.T) {
			withDisks(t, &servicetest.Service{}, nil, func(t *testing.T, d *disks) {
				time.AfterFunc(after, func() { d.signals <- os.Interrupt })
				d.test(t, "-f", "text").expect(t, exitUnchecked, "the run was interrupted")
				d.checkSafety(t)
			})
		})
	}
}

func TestASecondCtrlCEndsTheRunAtOnce(t *testing.T) {
	interrupt := func(d *disks, _ http.ResponseWriter, request *http.Request) bool {
		if request.Method == http.MethodPatch && !strings.Contains(request.URL.Path, "/operations/") {
			d.signals <- os.Interrupt
			d.signals <- os.Interrupt
		}
		return false
	}
	withDisks(t, &servicetest.Service{}, interrupt, func(t *testing.T, d *disks) {
		d.test(t, "-f", "text").expect(t, exitUnchecked, "Left behind: "+d.Created()[0])
	})
}

func TestTestCleansUpAfterTheTimeout(t *testing.T) {
	withDisks(t, &servicetest.Service{Traits: "update-never-ends"}, nil, func(t *testing.T, d *disks) {
		d.write(t, ".lrolint.yaml", "test: {params: {region: north}}")
		d.test(t, "-f", "text", "--timeout", "20s").expect(t, exitUnchecked, "the --timeout of 20s has passed", "Not run: delete-disks, wipe-disks")
		d.checkSafety(t)
	})
}

var breakdowns = map[string]http.HandlerFunc{
	"hangs": func(_ http.ResponseWriter, request *http.Request) {
		_, _ = io.Copy(io.Discard, request.Body)
		<-request.Context().Done()
	},
	"drops":   func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	"garbage": func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html>\x1b[2J")) },
	"crashes": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
	"echoes the credential": func(w http.ResponseWriter, request *http.Request) {
		http.Error(w, fmt.Sprint(request.Header), http.StatusServiceUnavailable)
	},
	"is busy": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) },
}

func TestTestSurvivesABreakdownAtAnyTime(t *testing.T) {
	for name, answer := range breakdowns {
		for working := int64(0); working < 190; working += 27 {
			t.Run(fmt.Sprintf("%s after %d requests", name, working), func(t *testing.T) {
				var requests atomic.Int64
				breakDown := func(_ *disks, w http.ResponseWriter, request *http.Request) bool {
					isBroken := requests.Add(1) > working
					if isBroken {
						answer(w, request)
					}
					return isBroken
				}
				withDisks(t, &servicetest.Service{Traits: "failed-create-stays"}, breakDown, func(t *testing.T, d *disks) {
					started := time.Now()
					run := d.test(t, "-f", "text", "--timeout", "5m")
					if run.expect(t, exitUnchecked); time.Since(started) > 6*time.Minute {
						t.Errorf("it took %s", time.Since(started))
					}
					if working > 60 {
						run.expect(t, exitUnchecked, "last-successful-state")
					}
					time.Sleep(time.Minute)
					if left := d.Created(); strings.Count(run.stdout, "Left behind: ") < len(left) {
						t.Errorf("it does not list %s:\n%s%s", left, run.stdout, run.stderr)
					}
					d.checkUntouched(t)
				})
			})
		}
	}
}

func TestABreakdownOfOneEndpointIsNoPass(t *testing.T) {
	for name, answer := range breakdowns {
		t.Run(name, func(t *testing.T) {
			breakDown := func(_ *disks, w http.ResponseWriter, request *http.Request) bool {
				isBroken := strings.HasSuffix(request.URL.Path, "/disks/operations")
				if isBroken {
					answer(w, request)
				}
				return isBroken
			}
			withDisks(t, &servicetest.Service{}, breakDown, func(t *testing.T, d *disks) {
				d.test(t, "-f", "text").expect(t, exitUnchecked, "cannot check: GET /v2/regions/north/disks/operations", "Ran 4 of 4")
				d.checkSafety(t)
			})
		})
	}
}

func TestTestFillsInParametersInAnyNotation(t *testing.T) {
	for name, notation := range map[string]*strings.Replacer{
		"Express": strings.NewReplacer("/{region}/disks:", "/:region/disks:", "/{region}/disks/{diskId}", "/:region/disks/:diskId"),
		"Google":  strings.NewReplacer("/disks/{diskId}", "/{name=disks/*}"),
	} {
		t.Run(name, func(t *testing.T) {
			withDisks(t, &servicetest.Service{}, nil, func(t *testing.T, d *disks) {
				d.write(t, "api.yaml", notation.Replace(d.Spec()))
				d.write(t, ".lrolint.yaml", "test: {params: {region: north}}")
				d.test(t, "-f", "text").expect(t, exitClean, "Ran 4 of 4")
				d.checkSafety(t)
			})
		})
	}
}
