package cli

import (
	"flag"
	"io"
	"os"
	"testing"
)

var profiled = flag.String("spec", "../../testdata/examples/orders.yaml", "the `file` that BenchmarkLint checks")

// BenchmarkLint runs in this process, so that -cpuprofile sees it.
func BenchmarkLint(b *testing.B) {
	for b.Loop() {
		if status := (Program{Stdout: io.Discard, Stderr: os.Stderr}).Run([]string{"lint", *profiled}); status == exitUnchecked {
			b.Fatal("the spec could not be checked")
		}
	}
}
