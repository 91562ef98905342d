package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lrolint/internal/servicetest"
)

const failingBodies = `test:
  params: {region: north}
  operations:
    create-disks: {fails: {sizeGb: 4000}}
    PATCH /regions/{region}/disks/{diskId}: {fails: {sizeGb: 4000}}
`

// disks is a running test service, and a folder with its spec and a config.
type disks struct {
	*servicetest.Service
	server  *httptest.Server
	dir     string
	signals chan os.Signal
}

// withDisks runs a test against a service. The network is in memory and the clock
// is synctest's, so that waits take no real time. If intercept is not nil, it sees
// each request first, and returns true if it has dealt with it.
func withDisks(t *testing.T, service *servicetest.Service, intercept func(*disks, http.ResponseWriter, *http.Request) bool, test func(*testing.T, *disks)) {
	t.Helper()
	t.Parallel()
	// The runtime sets up signals on first use, which must not be inside a bubble.
	_, stop := signal.NotifyContext(t.Context(), os.Interrupt)
	stop()
	synctest.Test(t, func(t *testing.T) {
		d := &disks{Service: service, dir: t.TempDir(), signals: make(chan os.Signal, 2)}
		service.Convention = cmp.Or(service.Convention, ipa)
		d.server = httptest.NewTestServer(t, http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			time.Sleep(time.Millisecond) // so that exchanges have an order in time
			if intercept == nil || !intercept(d, w, request) {
				service.ServeHTTP(w, request)
			}
		}))
		d.write(t, "api.yaml", service.Spec())
		d.write(t, "jobs.yaml", servicetest.ConventionFile)
		d.write(t, ".lrolint.yaml", failingBodies)
		test(t, d)
	})
}

// run carries out a command line whose every connection goes to the service.
func (d *disks) run(t *testing.T, args ...string) probeRun {
	t.Helper()
	var stdout, stderr bytes.Buffer
	a := &app{Stdout: &stdout, Stderr: &stderr, Examples: os.DirFS("../../testdata/rules")}
	a.signals, a.dial = d.signals, d.server.Client().Transport.(*http.Transport).DialContext
	if a.dial == nil {
		t.Fatal("the server has no network of its own")
	}
	root := a.rootCommand()
	if root.SetArgs(args); root.ExecuteContext(t.Context()) != nil {
		t.Fatalf("%q is no valid command line", args)
	}
	return probeRun{status: a.status, stdout: stdout.String(), stderr: stderr.String()}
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
	d.server.Client() // it sets the URL
	if d.server.URL == "" {
		t.Fatal("the server has no address")
	}
	run := d.run(t, slices.Concat([]string{
		"test", filepath.Join(d.dir, "api.yaml"), "--url", d.server.URL + "/v2", "--convention", convention, "-f", "json",
		"-H", "Authorization: " + servicetest.Owner, "--stranger", "Authorization: " + servicetest.Stranger,
	}, args)...)
	if strings.Contains(run.stdout+run.stderr, "key-of-") {
		t.Errorf("a credential is in the output:\n%s%s", run.stdout, run.stderr)
	}
	return run
}

func (d *disks) checkUntouched(t *testing.T) {
	t.Helper()
	if writes := strings.Join(d.Writes(), "\n"); strings.Contains(writes, servicetest.Existing) {
		t.Errorf("it wrote to a disk that it did not create:\n%s", writes)
	}
}

// checkSafety fails if the run wrote to a disk that was there, or left one of its own.
func (d *disks) checkSafety(t *testing.T) {
	t.Helper()
	d.checkUntouched(t)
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
