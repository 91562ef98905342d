package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"lrolint/internal/files"
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// TestAction runs testdata/action.txtar, where ID.sh is the script of each step of action.yml.
func TestAction(t *testing.T) {
	file, err := files.At(".").Open(&source.Names{Path: "action.yml"})
	if err != nil {
		t.Fatal(err)
	}
	action, err := tree.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	scripts := map[string]string{}
	for _, step := range action.Root.Get("runs").Get("steps").Items() {
		if script := step.Get("run").Text(); strings.Contains(script, "${{") {
			t.Errorf("action.yml:%d: an expression in a script runs as code; pass it through env", step.Line())
		} else if script != "" {
			scripts[step.Get("id").Text()+".sh"] = script
		}
	}
	// The service lets in its owner alone, and wrongly answers 200.
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.Header.Get("Authorization") != "Bearer s3cret" || request.URL.Path != "/g1/a" {
			w.WriteHeader(http.StatusForbidden)
		} else if request.Method == http.MethodGet {
			w.WriteHeader(http.StatusMethodNotAllowed)
		}
	}))
	t.Cleanup(service.Close)
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/action.txtar"},
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			cache, _ := exec.Command("go", "env", "GOCACHE").Output() // without Go, the script skips the build
			env.Setenv("GOCACHE", strings.TrimSpace(string(cache)))
			env.Setenv("SERVICE", service.URL)
			for name, script := range scripts {
				if err := os.WriteFile(filepath.Join(env.WorkDir, name), []byte(script), 0o600); err != nil {
					return err
				}
			}
			return nil
		},
	})
}
