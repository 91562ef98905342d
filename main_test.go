package main

import (
	"errors"
	"flag"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite expected output instead of comparing with it")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"lrolint": main})
}

// TestCommands runs the scripts in testdata/cli. $EXAMPLES is testdata/examples.
func TestCommands(t *testing.T) {
	examples, err := filepath.Abs("testdata/examples")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/cli",
		UpdateScripts: *update,
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			return nil
		},
	})
}

// exits runs a command and wants an exact status: "exits 2 lrolint lint missing.yaml".
func exits(script *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		script.Fatalf("usage: exits STATUS COMMAND [ARGUMENT...]")
	}
	status, err := 0, script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("exit status %d, want %s", status, args[0])
	}
}
