package cli

import (
	"flag"
	"io"
	"os"
	"strings"
	"testing"
)

var profiled = flag.String("command", "lint ../../testdata/examples/orders.yaml", "the `arguments` that BenchmarkCommand runs with")

// BenchmarkCommand runs in this process, so that -cpuprofile sees it.
func BenchmarkCommand(b *testing.B) {
	for b.Loop() {
		if status := (Program{Stdout: io.Discard, Stderr: io.Discard, Examples: os.DirFS("../../testdata/rules")}).Run(strings.Fields(*profiled)); status == exitUnchecked {
			b.Fatal("something could not be checked")
		}
	}
}
