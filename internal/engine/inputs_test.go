package engine_test

import (
	"context"
	"strings"
	"testing"

	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/lint"
)

const emptySpec = "openapi: 3.0.3\npaths: {}\n"

// unsaved returns an engine over an empty folder, with these texts layered on it.
func unsaved(t *testing.T, options engine.Options, texts map[string]string) *engine.Engine {
	t.Helper()
	workspace, layer := files.At(t.TempDir()), map[string][]byte{}
	for name, text := range texts {
		layer[workspace.Abs(name)] = []byte(text)
	}
	e, faults := engine.New(workspace.With(layer), options)
	if len(faults) > 0 {
		t.Fatal(faults[0])
	}
	return e
}

func TestAPanicCostsOnlyItsFileAndLogsItsStack(t *testing.T) {
	stacks := make(chan string, 1)
	e := unsaved(t, engine.Options{Log: func(message string) {
		if strings.HasPrefix(message, "panic") {
			stacks <- message
		}
	}}, map[string]string{"a.yaml": emptySpec, "b.yaml": emptySpec})
	result := lint.Merge(e.EachSpec(t.Context(), []string{"a.yaml", "b.yaml"}, func(s *engine.Spec) lint.Result {
		if s.API.Doc.File().Name == "a.yaml" {
			panic("planted")
		}
		return s.Lint()
	}))
	if len(result.Inputs) != 1 || len(result.Failures) != 1 || !strings.Contains(result.Failures[0].Error(), "a.yaml: lrolint has a bug") {
		t.Fatalf("got inputs %v and failures %v", result.Inputs, result.Failures)
	}
	if stack := <-stacks; !strings.Contains(stack, "inputs_test.go") {
		t.Errorf("the log does not say where the panic came from:\n%s", stack)
	}
}

func TestACancelledRunIsNoPass(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	e := unsaved(t, engine.Options{}, map[string]string{"a.yaml": emptySpec})
	if result := lint.Merge(e.EachSpec(ctx, []string{"a.yaml"}, (*engine.Spec).Lint)); len(result.Failures) != 1 || len(result.Inputs) != 0 {
		t.Errorf("got inputs %v and failures %v", result.Inputs, result.Failures)
	}
}
