// Command lrolint holds HTTP APIs to one contract for long-running operations.
package main

import (
	"embed"
	"io/fs"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"

	"lrolint/internal/cli"
)

// The rules' fixtures are also their examples in "lrolint explain".
//
//go:embed testdata/rules/*/*/bad.* testdata/rules/*/*/good.*
var testdata embed.FS

// version is set by release builds.
var version string

func main() {
	if !slices.Contains(os.Args, "lsp") { // a server runs for hours, and must stay small
		collectLess(os.Args[1:])
	}
	signal.Ignore(syscall.SIGPIPE)                    // a closed standard output must not cost the other reports
	examples, _ := fs.Sub(testdata, "testdata/rules") // it fails only on a malformed name
	program := cli.Program{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Examples: examples, Version: version}
	os.Exit(program.Run(os.Args[1:]))
}

// collectLess makes garbage collections rarer, unless the user has set GOGC. A
// parsed file stays in use until it has been checked, so collecting during a short
// run frees almost nothing, and costs a tenth of the time. The first collection
// waits until there has been room to parse the largest file among the arguments,
// and each later one for five times the memory in use.
func collectLess(args []string) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const (
		usualHeap, minHeap, maxHeap = 4 << 20, 128 << 20, 512 << 20 // the runtime scales the first by the percentage
		maxTrafficHeap              = 320 << 20
		heapPerByte                 = 20
	)
	heap := int64(minHeap)
	for _, arg := range args {
		if info, err := os.Stat(arg); err == nil {
			heap = max(heap, min(heapPerByte*info.Size(), maxHeap))
		}
	}
	if slices.Contains(args, "traffic") { // a third of what that allocates is garbage
		heap = min(heap, maxTrafficHeap)
	}
	debug.SetGCPercent(int(100 * heap / usualHeap))
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, 400)
}
