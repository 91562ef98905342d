package cli

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"lrolint/internal/probe"
)

// TestMitmproxyAgreesWithProbe has an outside recorder watch each probe. Its
// timestamps are real, so this test really waits, and runs only on request:
//
//	MITMDUMP=$(which mitmdump) go test ./internal/cli -run Mitmproxy -parallel 8
func TestMitmproxyAgreesWithProbe(t *testing.T) {
	mitmdump := os.Getenv("MITMDUMP")
	if mitmdump == "" {
		t.Skip("MITMDUMP does not name mitmproxy's mitmdump")
	}
	for _, c := range conducts() {
		t.Run(c.convention+"/"+c.name, func(t *testing.T) {
			t.Parallel()
			s := c.serve(t)
			s.clock = probe.SystemClock()
			har := filepath.Join(t.TempDir(), "mitmproxy.har")
			origin, stop := startMitmproxy(t, mitmdump, s.url, har)
			probed := s.probe(t, c.request(origin)...)
			stop()
			probed.want(t, min(len(c.rules), exitFindings), c.rules...)

			watched := runOn(t.Context(), s.clock, "traffic", har, "--convention", c.convention, "-f", "json")
			wantEqual(t, "exit status", watched.status, probed.status)
			wantEqual(t, "findings", watched.findings(t), probed.findings(t))
		})
	}
}

// startMitmproxy returns the proxy's origin, and what makes it write the HAR.
func startMitmproxy(t *testing.T, mitmdump, upstream, har string) (origin string, stop func()) {
	t.Helper()
	command := exec.CommandContext(t.Context(), mitmdump, "--mode", "reverse:"+upstream, "--listen-host", "127.0.0.1", "--listen-port", "0",
		"--set", "keep_host_header", "--set", "hardump="+har, "--set", "confdir="+t.TempDir(), "--flow-detail", "0")
	command.Env = append(os.Environ(), "PYTHONUNBUFFERED=1")
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	listening, lines := regexp.MustCompile(`listening at (127\.0\.0\.1:\d+)`), bufio.NewScanner(output)
	for lines.Scan() {
		if match := listening.FindStringSubmatch(lines.Text()); match != nil {
			return "http://" + match[1], func() {
				if err := errors.Join(command.Process.Signal(os.Interrupt), command.Wait()); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	t.Fatal("mitmdump ended before it listened")
	return "", nil
}
