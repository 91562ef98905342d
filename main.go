// Command lrolint holds HTTP APIs to one contract for long-running operations.
package main

import (
	"embed"
	"io/fs"
	"os"
	"os/signal"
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
	signal.Ignore(syscall.SIGPIPE)                    // a closed standard output must not cost the other reports
	examples, _ := fs.Sub(testdata, "testdata/rules") // it fails only on a malformed name
	program := cli.Program{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Examples: examples, Version: version}
	os.Exit(program.Run(os.Args[1:]))
}
