package lsp_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const withBody = orders + "          content: {application/json: {schema: {type: object}}}\n"

func titles(actions []action) (titles []string) {
	for _, a := range actions {
		titles = append(titles, a.Title)
	}
	return titles
}

func TestAQuickFixIsASmallEditThatIsNotSaved(t *testing.T) {
	scenario(t, oneFile, func(t *testing.T, e *editor) {
		e.open("api.yaml")
		actions := e.actions(e.at("api.yaml", `  "202"`), "quickfix")
		if want := []string{"Add the Location header", "Add an exception for " + locationRule}; !slices.Equal(titles(actions), want) {
			t.Fatalf("got %q", titles(actions))
		}
		fix := actions[0]
		edits := fix.Edit.Changes[e.uri("api.yaml")]
		if !fix.IsPreferred || actions[1].IsPreferred || fix.Diagnostics[0].Code != locationRule || len(edits) != 1 || edits[0].Range.Start != edits[0].Range.End {
			t.Errorf("got %+v", actions)
		}
		e.apply(fix)
		e.expect("api.yaml" + noEndpoints)
		if e.onDisk("api.yaml") != orders {
			t.Error("the file was written")
		}
		if actions := e.actions(e.at("api.yaml", "openapi"), "quickfix"); actions == nil || len(actions) > 0 {
			t.Errorf("a line with no finding has %q", titles(actions))
		}
	})
}

func TestNoExceptionIsOfferedThatTheConfigWouldRefuse(t *testing.T) {
	scenario(t, map[string]string{"api.yaml": orders, ".lrolint.yaml": "no-exceptions: [" + locationRule + "]"}, func(t *testing.T, e *editor) {
		e.open("api.yaml")
		if got := titles(e.actions(e.at("api.yaml", `  "202"`), "quickfix")); !slices.Equal(got, []string{"Add the Location header"}) {
			t.Errorf("got %q", got)
		}
	})
}

func TestAQuickFixReachesIntoAClosedFile(t *testing.T) {
	scenario(t, twoFiles, func(t *testing.T, e *editor) {
		e.open("paths/orders.yaml")
		e.apply(e.actions(e.at("paths/orders.yaml", "post"), "quickfix")[0])
		e.expect("paths/orders.yaml" + noLocation)
		if !strings.Contains(e.text("api.yaml"), "/orders/operations/{operationId}") || e.onDisk("api.yaml") != split {
			t.Errorf("the spec is:\n%s", e.text("api.yaml"))
		}
	})
}

func TestNoFixChangesASpecThatIsNotBeingFixed(t *testing.T) {
	shared := strings.Replace(post, "description: Accepted.", "$ref: accepted.yaml", 1)
	files := map[string]string{"api.yaml": head + "  /orders:\n" + shared, "accepted.yaml": "description: Accepted.\n"}
	scenario(t, files, func(t *testing.T, e *editor) {
		editsSharedFile := func(a action) bool { return a.Edit.Changes[e.uri("accepted.yaml")] != nil }
		e.open("api.yaml")
		if !slices.ContainsFunc(e.actions(e.at("api.yaml", `"202"`)), editsSharedFile) {
			t.Fatal("while only one spec uses the response, the fix belongs there")
		}
		e.write("other.yaml", head+"  /carts:\n"+shared)
		e.notify("textDocument/didSave", object{"textDocument": object{"uri": e.uri("api.yaml")}})
		if e.settle(); slices.ContainsFunc(e.actions(e.at("api.yaml", `"202"`)), editsSharedFile) {
			t.Error("a fix changes the other spec")
		}
	})
}

func TestAnUnsafeFixSaysSoAndIsNotPreferred(t *testing.T) {
	scenario(t, map[string]string{"api.yaml": withBody}, func(t *testing.T, e *editor) {
		e.open("api.yaml")
		fix := e.actions(e.at("api.yaml", "content"))[0]
		if !strings.Contains(fix.Title, "unsafe") || fix.IsPreferred {
			t.Errorf("got %+v", fix)
		}
		e.apply(fix)
		e.expect("api.yaml"+noLocation, "api.yaml"+noEndpoints)
	})
}

func TestFixAllDoesWhatTheCommandDoes(t *testing.T) {
	scenario(t, map[string]string{"api.yaml": withBody}, func(t *testing.T, e *editor) {
		e.open("api.yaml")
		for kind, want := range map[string]int{"source": 1, "source.fixAll": 1, "source.fixAll.lrolint": 1, "source.fixAll.other": 0, "source.fix": 0, "refactor": 0} {
			if got := e.actions(e.at("api.yaml", "post"), kind); len(got) != want {
				t.Errorf("%s gives %q", kind, titles(got))
			}
		}
		e.apply(e.actions(e.at("api.yaml", "openapi"), "source.fixAll")[0])
		e.expect("api.yaml: content: ")
		if runCommand(t, e.dir, "fix", "api.yaml"); e.text("api.yaml") != e.onDisk("api.yaml") {
			t.Errorf("the editor has:\n%s\nthe command wrote:\n%s", e.text("api.yaml"), e.onDisk("api.yaml"))
		}
		if again := e.actions(e.at("api.yaml", "openapi"), "source.fixAll"); len(again) > 0 {
			t.Error("there is still something to fix")
		}
	})
}

func TestFixAllLeavesWhatTheBaselineAccepts(t *testing.T) {
	scenario(t, oneFile, func(t *testing.T, e *editor) {
		runCommand(t, e.dir, "lint", "--write-baseline")
		e.openWith("api.yaml", orders+"  /carts:\n"+strings.Replace(post, "Order", "Cart", 1))
		e.apply(e.actions(e.at("api.yaml", "openapi"), "source.fixAll")[0])
		e.expect()
		if text := e.text("api.yaml"); !strings.Contains(text, "/carts/operations") || strings.Contains(text, "/orders/operations") {
			t.Errorf("got:\n%s", text)
		}
	})
}

func TestAnExceptionSilencesOnceItHasAReason(t *testing.T) {
	scenario(t, oneFile, func(_ *testing.T, e *editor) {
		e.open("api.yaml")
		e.apply(e.actions(e.at("api.yaml", `"202"`), "quickfix")[1])
		e.expect("api.yaml"+noLocation, "api.yaml"+noEndpoints, "api.yaml: xgen-"+locationRule+": invalid-exception: .*gives no reason")
		e.replace("api.yaml", `""`, "Clients poll the order.")
		e.expect("api.yaml" + noEndpoints)
	})
}

// Each action is tried alone, on each finding of each rule's wrong example.
func TestEveryActionOnTheFixturesRemovesItsFinding(t *testing.T) {
	paths, err := filepath.Glob("../../testdata/rules/*/*/bad.yaml")
	if err != nil || len(paths) < 20 {
		t.Fatal(paths, err)
	}
	for _, path := range paths {
		if strings.Contains(path, "-exception") {
			continue // an exception cannot be excepted
		}
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files := map[string]string{"api.yaml": string(text)}
		switch folder := filepath.Dir(filepath.Dir(path)); filepath.Base(folder) {
		case "oplocation":
			files[".lrolint.yaml"] = "convention: operation-location"
		case "agreed":
			convention, _ := filepath.Abs(filepath.Join(folder, "jobs.yaml"))
			files[".lrolint.yaml"] = "convention: '" + convention + "'"
		}
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) { scenario(t, files, tryEveryAction) })
	}
}

func tryEveryAction(t *testing.T, e *editor) {
	e.open("api.yaml")
	before := e.shown()["api.yaml"]
	if len(before) == 0 {
		t.Fatal("the wrong example has no finding")
	}
	for _, d := range before {
		isSame := func(other diagnostic) bool { return other.Message == d.Message }
		actions := slices.DeleteFunc(e.actions(object{"textDocument": object{"uri": e.uri("api.yaml")}, "range": d.Range}, "quickfix"),
			func(a action) bool { return !slices.ContainsFunc(a.Diagnostics, isSame) })
		if !slices.Contains(titles(actions), "Add an exception for "+d.Code) {
			t.Errorf("no exception is offered for: %s", d.Message)
		}
		for _, a := range actions {
			if e.apply(a); strings.Contains(a.Title, "exception") {
				e.replace("api.yaml", `""`, "because")
			}
			after := e.shown()["api.yaml"]
			isNew := func(other diagnostic) bool {
				return !slices.ContainsFunc(before, func(old diagnostic) bool { return old.Code == other.Code })
			}
			if slices.ContainsFunc(after, isSame) || slices.ContainsFunc(after, isNew) {
				t.Errorf("%q for %q leaves %+v in:\n%s", a.Title, d.Message, after, e.text("api.yaml"))
			}
			e.replace("api.yaml", e.text("api.yaml"), e.onDisk("api.yaml"))
		}
	}
}

func TestHoverAndDefinition(t *testing.T) {
	scenario(t, twoFiles, func(t *testing.T, e *editor) {
		const fragment = "paths/orders.yaml"
		hover := func(text string) string {
			var result struct{ Contents struct{ Value string } }
			e.call("textDocument/hover", e.at(fragment, text), &result)
			return result.Contents.Value
		}
		definition := func(text string) (locations []location) {
			e.call("textDocument/definition", e.at(fragment, text), &locations)
			return locations
		}
		e.open(fragment)
		e.settle()
		if got := hover("ost:"); got != "POST /orders is long-running.\nParent: /orders\nEndpoints: none\nVerdict: 2 errors" {
			t.Errorf("the hover is %q", got)
		}
		if hover("description") != "" || len(definition("202")) > 0 {
			t.Error("there should be nothing yet")
		}
		e.apply(e.actions(e.at(fragment, "post"), "source.fixAll")[0])
		if got := hover("202"); !strings.HasSuffix(got, "Endpoints: /orders/operations, /orders/operations/{operationId}\nVerdict: ok") {
			t.Errorf("the hover is %q", got)
		}
		item := positionAt(e.text("api.yaml"), e.index("api.yaml", "/orders/operations/{operationId}"))
		if got := definition("202"); len(got) != 1 || got[0].URI != e.uri("api.yaml") || e.marked("api.yaml", got[0].Range) != "get" || got[0].Range.Start.Line <= item.Line {
			t.Errorf("the definition is %+v", got)
		}
	})
}
