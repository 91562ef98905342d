package lsp_test

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lrolint/internal/cli"
	"lrolint/internal/engine"
)

const (
	locationRule = "IPA-132-lro-initiation-must-return-202-accepted-with-location"
	endpointRule = "IPA-132-lros-must-expose-an-operations-endpoint"

	// Each of these matches a diagnostic after its file's name.
	noLocation  = `: "202": ` + locationRule
	noEndpoints = `: post: ` + endpointRule

	head = "openapi: 3.0.3\ninfo: {title: Orders, version: '1'}\npaths:\n"
	post = `    post:
      operationId: createOrder
      responses:
        "400": {description: Refused.}
        "202":
          description: Accepted.
`
	withHeader = "Accepted.\n          headers: {Location: {schema: {type: string}}}"

	orders = head + "  /orders:\n" + post
	split  = head + "  /orders:\n    $ref: ./paths/orders.yaml\n"
)

var (
	oneFile  = map[string]string{"api.yaml": orders}
	twoFiles = map[string]string{"api.yaml": split, "paths/orders.yaml": post}
)

func TestLifeCycle(t *testing.T) {
	const notInitialized, invalidRequest, methodNotFound, invalidParams = -32002, -32600, -32601, -32602
	synctest.Test(t, func(t *testing.T) {
		e := connect(t, t.TempDir(), oneFile)
		defer e.disconnect()
		refuses := func(method string, params object, want int) {
			t.Helper()
			if code := e.try(method, params, new(any)); code != want {
				t.Errorf("%s gives %d, want %d", method, code, want)
			}
		}
		refuses("textDocument/hover", e.at("api.yaml", "post"), notInitialized)
		var result struct {
			ServerInfo struct{ Name, Version string }
		}
		if e.call("initialize", object{"capabilities": object{}}, &result); result.ServerInfo.Name != "lrolint" || result.ServerInfo.Version != "1.2.3" {
			t.Errorf("the server is %v", result.ServerInfo)
		}
		refuses("initialize", object{"capabilities": object{}}, invalidRequest)
		refuses("textDocument/rename", object{}, methodNotFound)
		refuses("textDocument/hover", object{"position": "here"}, invalidParams)

		e.notify("$/unknown", object{})
		e.notify("$/cancelRequest", object{"id": 99})
		e.notify("textDocument/didChange", object{"contentChanges": 1})
		e.notify("textDocument/didChange", object{"textDocument": object{"uri": e.uri("closed.yaml"), "version": 2}, "contentChanges": []object{{"text": orders}}})
		e.open("api.yaml")
		e.expect("api.yaml"+noLocation, "api.yaml"+noEndpoints)

		e.call("shutdown", nil, new(any))
		refuses("textDocument/hover", e.at("api.yaml", "post"), invalidRequest)
		e.notify("exit", nil)
		if err := <-e.ended; err != nil {
			t.Error(err)
		}
	})
}

func TestExitStatus(t *testing.T) {
	const (
		initialize = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}`
		shutdown   = `{"jsonrpc":"2.0","id":2,"method":"shutdown"}`
		exit       = `{"jsonrpc":"2.0","method":"exit"}`
	)
	for _, test := range []struct {
		messages []string
		want     int
	}{
		{[]string{initialize, shutdown, exit}, 0},
		{[]string{initialize}, 0},
		{[]string{initialize, exit}, 1},
		{[]string{exit}, 1},
		{[]string{initialize, `{"jsonrpc":`}, 2},
	} {
		var input strings.Builder
		for _, body := range test.messages {
			input.WriteString(framed(body))
		}
		program := cli.Program{Stdin: strings.NewReader(input.String()), Stdout: io.Discard, Stderr: io.Discard}
		if got := program.Run([]string{"lsp", "--stdio"}); got != test.want {
			t.Errorf("%s gives %d, want %d", test.messages, got, test.want)
		}
	}
}

func TestAnEditorWithNoOptionalCapabilityIsAskedNothing(t *testing.T) {
	scenario(t, oneFile, func(t *testing.T, e *editor) {
		e.open("api.yaml")
		fix := e.actions(e.at("api.yaml", `"202"`))[0]
		if e.settle(); len(e.others) > 0 || fix.Edit.Changes == nil || fix.Edit.DocumentChanges != nil {
			t.Errorf("messages %v, edit %v", e.others, fix.Edit)
		}
	})
}

func TestAnEditorThatCanWatchFilesAndTakeVersionedEdits(t *testing.T) {
	// jsonrpc2 pools the channels of its calls, and those must not outlive their fake clock.
	defer runtime.GC()
	defer runtime.GC()
	synctest.Test(t, func(t *testing.T) {
		e := connect(t, t.TempDir(), map[string]string{"paths/orders.yaml": post})
		defer e.disconnect()
		e.initialize(object{"workspaceFolders": []object{{"uri": e.uri(""), "name": "w"}}, "capabilities": object{"workspace": object{
			"workspaceEdit": object{"documentChanges": true}, "didChangeWatchedFiles": object{"dynamicRegistration": true},
		}}})
		if len(e.others) != 1 || !strings.Contains(string(e.others[0].Params), "workspace/didChangeWatchedFiles") {
			t.Fatalf("the server asked %v", e.others)
		}
		e.send(object{"id": e.others[0].ID, "result": nil})
		e.open("paths/orders.yaml")
		e.expect()

		e.write("api.yaml", split)
		e.notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": e.uri("api.yaml"), "type": 1}}})
		e.expect("paths/orders.yaml"+noLocation, "paths/orders.yaml"+noEndpoints)

		e.replace("paths/orders.yaml", "Accepted", "Taken")
		changes := e.actions(e.at("paths/orders.yaml", "post"), "source.fixAll")[0].Edit.DocumentChanges
		if len(changes) != 2 || changes[0].TextDocument.Version != nil || *changes[1].TextDocument.Version != 2 {
			t.Errorf("want no version for the closed spec and 2 for the fragment: %+v", changes)
		}
	})
}

func TestADiagnosticHasAllThatLintSays(t *testing.T) {
	text := strings.Replace(orders, "description: Accepted.", "$ref: '#/components/responses/Taken'", 1) +
		"components:\n  responses:\n    Taken:\n      description: Taken.\n"
	scenario(t, map[string]string{".lrolint.yaml": "rules: {" + endpointRule + ": warning}"}, func(t *testing.T, e *editor) {
		e.openWith("api.yaml", text)
		e.expect("api.yaml"+noLocation+": the 202 response of POST /orders has no Location header\nhelp: add the Location header", "api.yaml"+noEndpoints)
		shown := e.shown()["api.yaml"]
		warning, failed := shown[0], shown[1]
		if warning.Severity != 2 || failed.Severity != 1 || failed.Source != "lrolint" || !strings.HasSuffix(failed.CodeDescription.Href, "#"+locationRule) {
			t.Errorf("got %+v", shown)
		}
		if related := failed.RelatedInformation; len(related) != 1 || e.marked(e.name(related[0].Location.URI), related[0].Location.Range) != "Taken" {
			t.Errorf("related places: %+v", related)
		}
	})
}

func TestUnsavedTextCountsUntilItIsClosed(t *testing.T) {
	scenario(t, twoFiles, func(t *testing.T, e *editor) {
		e.open("api.yaml")
		e.open("paths/orders.yaml")
		e.replace("paths/orders.yaml", "Accepted.", withHeader)
		e.expect("paths/orders.yaml" + noEndpoints)
		if last := e.history()[len(e.history())-1]; *last.Version != 2 {
			t.Errorf("the diagnostics are for version %d", *last.Version)
		}
		e.close("paths/orders.yaml")
		e.expect("paths/orders.yaml"+noLocation, "paths/orders.yaml"+noEndpoints)
		e.close("api.yaml")
		e.expect()
	})
}

func TestAFragmentChecksEverySpecThatRefersToIt(t *testing.T) {
	const accepted = "description: Accepted.\n"
	viaFragment := strings.Replace(post, "description: Accepted.", "$ref: ../the%20responses/accepted.yaml", 1)
	files := map[string]string{
		"a.yaml": split, "paths/orders.yaml": viaFragment, "the responses/accepted.yaml": accepted, "unrelated.yaml": orders,
		"v2/b.yaml": head + "  /carts:\n" + viaFragment, "node_modules/c.yaml": head + "  /carts:\n" + viaFragment,
	}
	scenario(t, files, func(_ *testing.T, e *editor) {
		e.open("the responses/accepted.yaml")
		e.expect("paths/orders.yaml"+noLocation, "paths/orders.yaml"+noEndpoints, "v2/b.yaml"+noLocation, "v2/b.yaml"+noEndpoints)
		e.replace("the responses/accepted.yaml", "\n", "\nheaders: {Location: {schema: {type: string}}}\n")
		e.expect("paths/orders.yaml"+noEndpoints, "v2/b.yaml"+noEndpoints)
		e.close("the responses/accepted.yaml")
		e.expect()
	})
}

func TestFindingsLeaveAFileThatIsNoLongerReferredTo(t *testing.T) {
	scenario(t, twoFiles, func(_ *testing.T, e *editor) {
		e.open("api.yaml")
		e.expect("paths/orders.yaml"+noLocation, "paths/orders.yaml"+noEndpoints)
		e.replace("api.yaml", "orders.yaml", "new.yaml")
		e.expect(`api.yaml: \$ref: ./paths/new.yaml: : cannot follow`)
		e.openWith("paths/new.yaml", post)
		e.expect("paths/new.yaml"+noLocation, "paths/new.yaml"+noEndpoints)
	})
}

func TestAClosedFragmentIsFollowedOnTheDiskWhileTheSpecIsTyped(t *testing.T) {
	scenario(t, twoFiles, func(t *testing.T, e *editor) {
		e.open("api.yaml")
		e.settle()
		e.replace("api.yaml", "Orders", "All orders")
		e.expect("paths/orders.yaml"+noLocation, "paths/orders.yaml"+noEndpoints)
		e.write("paths/orders.yaml", strings.Replace(post, "Accepted.", withHeader, 1))
		e.replace("api.yaml", "All", "Some")
		e.expect("paths/orders.yaml" + noEndpoints)
		e.replace("api.yaml", "Some", "No")
		e.settle()
		if err := os.Remove(filepath.Join(e.dir, "paths/orders.yaml")); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Second)
		e.expect(`api.yaml: \$ref.*no such file`)
	})
}

func TestAFragmentFollowsItsClosedSpecOnTheDisk(t *testing.T) {
	scenario(t, twoFiles, func(t *testing.T, e *editor) {
		findings := []string{"paths/orders.yaml" + noLocation, "paths/orders.yaml" + noEndpoints}
		e.open("paths/orders.yaml")
		e.expect(findings...)
		if err := os.Remove(filepath.Join(e.dir, "api.yaml")); err != nil {
			t.Fatal(err)
		}
		e.replace("paths/orders.yaml", "Accepted", "Taken")
		e.expect()
		e.write("moved.yaml", split)
		time.Sleep(time.Second) // this editor does not watch files
		e.expect(findings...)
		e.write("moved.yaml", orders)
		time.Sleep(time.Second)
		e.expect()
	})
}

func TestAWrongFlagShowsInTheSpec(t *testing.T) {
	for message, options := range map[string]engine.Options{
		"unknown convention": {Convention: "ipa"}, "--ref-root must be a folder": {RefRoot: "missing"}, "no such file": {ConfigFile: "missing.yaml"},
	} {
		synctest.Test(t, func(t *testing.T) {
			e := connectWith(t, t.TempDir(), oneFile, options)
			defer e.disconnect()
			e.initialize(object{"rootUri": e.uri(""), "capabilities": object{}})
			e.open("api.yaml")
			shown := e.shown()
			if got := shown["api.yaml"]; len(got) != 1 || !strings.Contains(got[0].Message, message) || shown["file:///"] != nil {
				t.Errorf("want %q, got %v", message, shown)
			}
		})
	}
}

func TestARequestEndsWhenItIsCancelledOrOvertaken(t *testing.T) {
	const requestCancelled, contentModified = -32800, -32801
	synctest.Test(t, func(t *testing.T) {
		// Loading a spec logs a line, so this makes it take a while on the fake clock.
		e := connectWith(t, t.TempDir(), oneFile, engine.Options{Log: func(string) { time.Sleep(time.Millisecond) }})
		defer e.disconnect()
		e.initialize(object{"rootUri": e.uri(""), "capabilities": object{}})
		e.open("api.yaml")
		e.settle()
		for _, test := range []struct {
			id, cancelled json.RawMessage
			want          int
		}{
			{[]byte(`7`), []byte(`7`), requestCancelled},
			{[]byte(`"a"`), []byte(`"a"`), requestCancelled},
			{[]byte(`8`), []byte(`7`), 0},
			{[]byte(`9`), nil, contentModified},
		} {
			e.send(object{"id": test.id, "method": "textDocument/hover", "params": e.at("api.yaml", "post")})
			if synctest.Wait(); test.cancelled != nil {
				e.notify("$/cancelRequest", object{"id": test.cancelled})
			} else {
				e.replace("api.yaml", "Accepted", "Taken")
			}
			if answer := <-e.answers; answer.Error.Code != test.want {
				t.Errorf("request %s gives %+v, want %d", test.id, answer, test.want)
			}
		}
		e.expect("api.yaml"+noLocation, "api.yaml"+noEndpoints)
	})
}

func TestFilesOfOtherKindsGetNothing(t *testing.T) {
	scenario(t, map[string]string{"api.yaml": orders, ".lrolint.yaml": "exclude: [vendor]"}, func(t *testing.T, e *editor) {
		for name, text := range map[string]string{
			"compose.yaml": "services: {web: {paths: [a]}}", "broken.yaml": "openapi: [", "empty.json": "", "package.json": `{"swagger": "cli"`,
			"README.md": "```\n" + orders + "```", "vendor/api.yaml": orders, "git:/api.yaml?ref=HEAD": orders, "unused.yaml": post,
		} {
			e.openWith(name, text)
			var hover *object
			if e.call("textDocument/hover", e.at(name, ""), &hover); hover != nil || len(e.actions(e.at(name, ""))) > 0 {
				t.Errorf("%s has a hover or an action", name)
			}
		}
		if history := e.history(); len(history) > 0 {
			t.Errorf("published %v", history)
		}
	})
}

func TestHalfTypedTextGetsItsSyntaxError(t *testing.T) {
	scenario(t, twoFiles, func(_ *testing.T, e *editor) {
		findings := []string{"paths/orders.yaml" + noLocation, "paths/orders.yaml" + noEndpoints}
		e.open("paths/orders.yaml")
		e.replace("paths/orders.yaml", "operationId:", "operationId: a:")
		e.expect(`api.yaml: \$ref.*cannot follow`, "paths/orders.yaml: operationId: a: createOrder: : syntax error")
		e.replace("paths/orders.yaml", " a:", "")
		e.expect(findings...)

		e.open("api.yaml")
		e.expect(findings...)
		for _, typo := range []string{"openapi 3.0.3", "openapi: [3.0.3", "openapi: 3.0.3\x00", "openapi: 3."} {
			e.replace("api.yaml", "openapi: 3.0.3", typo)
			e.expect("api.yaml: .*: : (syntax error|the file holds a zero byte|unknown openapi version)")
			e.replace("api.yaml", typo, "openapi: 3.0.3")
			e.expect(findings...)
		}
		e.replace("api.yaml", split, "services: {}")
		e.expect()
	})
}

func TestTheConfigAndTheBaselineTakeEffectAsTheyChange(t *testing.T) {
	scenario(t, oneFile, func(t *testing.T, e *editor) {
		onDisk := func(name, text string) {
			e.write(name, text)
			time.Sleep(time.Second) // this editor does not watch files
		}
		e.open("api.yaml")
		e.expect("api.yaml"+noLocation, "api.yaml"+noEndpoints)
		onDisk(".lrolint.yaml", "rules:\n  "+endpointRule+": off\n")
		e.expect("api.yaml" + noLocation)

		e.open(".lrolint.yaml")
		e.replace(".lrolint.yaml", "rules", "rulez")
		e.expect(`.lrolint.yaml: rulez:: : unknown key "rulez"`, `api.yaml: openapi: 3.0.3: : not checked: .lrolint.yaml:1: unknown key`)
		e.replace(".lrolint.yaml", e.text(".lrolint.yaml"), "convention: operation-location")
		if shown := e.shown(); len(shown[".lrolint.yaml"]) > 0 || !strings.HasPrefix(shown["api.yaml"][0].Code, "OPLOC-") {
			t.Errorf("the editor shows %v", shown)
		}
		e.close(".lrolint.yaml")
		e.expect("api.yaml" + noLocation)

		runCommand(t, e.dir, "lint", "--write-baseline")
		time.Sleep(time.Second)
		e.expect()
		if err := os.Remove(filepath.Join(e.dir, ".lrolint.yaml")); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Second)
		e.expect("api.yaml" + noEndpoints)
		onDisk(".lrolint-baseline.json", "{")
		e.expect(`.lrolint-baseline.json: \{: : `, "api.yaml: openapi: 3.0.3: : not checked: .lrolint-baseline.json")
	})
}

func TestAConventionFileTakesEffectAsItIsTyped(t *testing.T) {
	const convention = `name: jobs
start: {handle: {header: Location}}
poll: {path: "/jobs/{id}"}
operation: {fields: {state: {type: string, role: state}}}
states: {unfinished: [running], succeeded: [done]}
`
	const noPoll = "team/api.yaml: paths: LRO-poll-must-be-documented"
	files := map[string]string{"team/api.yaml": orders, "team/.lrolint.yaml": "convention: ../jobs.yaml", "jobs.yaml": convention}
	scenario(t, files, func(_ *testing.T, e *editor) {
		e.open("team/api.yaml")
		e.expect(`team/api.yaml: "202": LRO-start-must-return-a-handle: .* Location`, noPoll)
		e.open("jobs.yaml")
		e.replace("jobs.yaml", "Location", "Job-URL")
		e.expect(`team/api.yaml: "202": LRO-start-must-return-a-handle: .* Job-URL`, noPoll)
		e.replace("jobs.yaml", "name:", "nmae:")
		if shown := e.shown(); len(shown["jobs.yaml"]) == 0 || !strings.HasPrefix(shown["team/api.yaml"][0].Message, "not checked: jobs.yaml:1") {
			e.t.Errorf("the editor shows %v", shown)
		}
	})
}

func TestALocalCopyOfARemoteFileIsAFragment(t *testing.T) {
	files := map[string]string{
		"api.yaml": strings.Replace(split, "./paths", "https://example.com/v1", 1), "paths/orders.yaml": post,
		".lrolint.yaml": "ref-map: {'https://example.com/v1/': paths}",
	}
	scenario(t, files, func(_ *testing.T, e *editor) {
		e.open("paths/orders.yaml")
		e.expect("paths/orders.yaml"+noLocation, "paths/orders.yaml"+noEndpoints)
	})
}

func TestABurstOfTypingIsCheckedOnce(t *testing.T) {
	scenario(t, oneFile, func(t *testing.T, e *editor) {
		e.open("api.yaml")
		before := len(e.history())
		for i := range 50 {
			e.replace("api.yaml", "Accepted", "Accepted!")
			time.Sleep(time.Duration(i) * time.Millisecond)
		}
		if history := e.history()[before:]; len(history) != 1 || *history[0].Version != 51 {
			t.Errorf("published %d times", len(history))
		}
	})
}

func TestColumnsCountUTF16(t *testing.T) {
	const oneLine = `{"openapi":"3.0.3","info":{"title":"😀é😀"},"paths":{"/orders":{"summary":"𝒳","post":{"responses":{"400":{},"202":{"description":"😀"}}}}}}`
	for name, text := range map[string]string{
		"emoji":           oneLine,
		"byte-order mark": "\ufeff" + oneLine,
		"CRLF":            strings.ReplaceAll(strings.Replace(orders, "Accepted.", "😀\u2028😀", 1), "\n", "\r\n"),
		"CR":              strings.ReplaceAll(strings.Replace(orders, "Accepted.", "😀", 1), "\n", "\r"),
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, nil, func(t *testing.T, e *editor) {
				e.openWith("api.yaml", text)
				e.replace("api.yaml", "202", "201")
				e.expect()
				e.replace("api.yaml", "201", "202")
				e.expect(`api.yaml: "202": `+locationRule, `api.yaml: "?post"?: `+endpointRule)
				e.apply(e.actions(e.at("api.yaml", `"202"`), "quickfix")[0])
				e.expect(`api.yaml: "?post"?: ` + endpointRule)
				if fixed := e.text("api.yaml"); name == "CRLF" && strings.Count(fixed, "\n") != strings.Count(fixed, "\r\n") {
					t.Errorf("mixed line breaks: %q", fixed)
				}
			})
		})
	}
}

func TestPositionsPastAnEndAreClamped(t *testing.T) {
	scenario(t, oneFile, func(_ *testing.T, e *editor) {
		e.open("api.yaml")
		e.change("api.yaml",
			object{"range": span{position{8, 99}, position{8, 999}}, "text": " # within the line"},
			object{"range": span{position{99, 5}, position{100, 0}}, "text": "          headers: {Location: {schema: {type: string}}}"})
		e.expect("api.yaml" + noEndpoints)
		// JavaScript can send half of a surrogate pair. It takes one column.
		e.sendRaw(`{"jsonrpc":"2.0","method":"textDocument/didChange","params":{"textDocument":{"uri":"` + e.uri("api.yaml") + `","version":3},"contentChanges":[
			{"text":"{openapi: 3.0.3, x: \ud83d, paths: {/orders: {post: {responses: {400: {}, \"202\": {}}}}}}"}]}}`)
		e.buffers[e.uri("api.yaml")].text = `{openapi: 3.0.3, x: ?, paths: {/orders: {post: {responses: {400: {}, "202": {}}}}}}`
		e.expect("api.yaml"+noLocation, "api.yaml"+noEndpoints)
	})
}

func TestAURIComesBackAsItWasSpelled(t *testing.T) {
	scenario(t, nil, func(t *testing.T, e *editor) {
		for _, address := range []string{
			e.uri("my specs/é 100%.yaml"), e.uri("@scope/a+b.yaml"), "untitled:Untitled-1",
			"file:///C:/Users/me/My%20API/api.yaml", "file:///c%3A/Users/me/api.yaml", "file:///D%3a/api.yaml",
		} {
			e.openWith(address, orders)
			fix := e.actions(e.at(address, `"202"`))[0]
			history := e.history()
			if last := history[len(history)-1]; last.URI != address || len(last.Diagnostics) != 2 || fix.Edit.Changes[address] == nil {
				t.Errorf("%s gives %+v and %v", address, last, fix.Edit)
			}
			e.close(address)
			e.expect()
		}
	})
}

func TestWindowsSpellingsOfOneFileMeet(t *testing.T) {
	const spec, fragment = "file:///C:/My%20API/api.yaml", "file:///c%3A/My%20API/paths/orders.yaml"
	scenario(t, nil, func(_ *testing.T, e *editor) {
		e.openWith(spec, split)
		e.openWith(fragment, post)
		e.expect(fragment+noLocation, fragment+noEndpoints)
		e.notify("textDocument/didClose", object{"textDocument": object{"uri": "file:///c%3a/My%20API/api.yaml"}})
		e.expect()
	})
}

func TestAWorkspaceBehindALinkKeepsItsPaths(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := filepath.Join(t.TempDir(), "link")
		if err := os.Symlink(t.TempDir(), link); err != nil {
			t.Skip(err)
		}
		e := connect(t, link, twoFiles)
		defer e.disconnect()
		e.initialize(object{"rootUri": e.uri(""), "capabilities": object{}})
		e.open("api.yaml")
		e.expect("paths/orders.yaml"+noLocation, "paths/orders.yaml"+noEndpoints)
	})
}

func TestWorkspaceFoldersComeAndGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := connect(t, t.TempDir(), map[string]string{"a/api.yaml": split, "a/paths/orders.yaml": post, "b/api.yaml": split, "b/paths/orders.yaml": post})
		defer e.disconnect()
		e.initialize(object{"capabilities": object{}})
		e.open("a/paths/orders.yaml")
		e.open("b/paths/orders.yaml")
		e.expect()
		a, b := object{"uri": e.uri("a"), "name": "a"}, object{"uri": e.uri("b"), "name": "b"}
		e.notify("workspace/didChangeWorkspaceFolders", object{"event": object{"added": []object{a, b}, "removed": []object{}}})
		e.expect("a/paths/orders.yaml"+noLocation, "a/paths/orders.yaml"+noEndpoints, "b/paths/orders.yaml"+noLocation, "b/paths/orders.yaml"+noEndpoints)
		e.notify("workspace/didChangeWorkspaceFolders", object{"event": object{"added": []object{}, "removed": []object{a}}})
		e.expect("b/paths/orders.yaml"+noLocation, "b/paths/orders.yaml"+noEndpoints)
	})
}

func TestWithNoWorkspaceTheGitWorkTreeIsSearched(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := connect(t, t.TempDir(), twoFiles)
		defer e.disconnect()
		e.write(".git/HEAD", "")
		e.initialize(object{"rootUri": nil, "capabilities": object{}})
		e.open("paths/orders.yaml")
		e.expect("paths/orders.yaml"+noLocation, "paths/orders.yaml"+noEndpoints)
	})
}

func TestEscapeSequencesInASpecDoNotReachTheEditor(t *testing.T) {
	scenario(t, nil, func(_ *testing.T, e *editor) {
		e.openWith("api.yaml", strings.Replace(orders, "/orders", `"/orders\e[31m"`, 1))
		e.expect(`api.yaml`+noLocation+`.*orders\\x1b`, `api.yaml`+noEndpoints+"[^\x1b]*$")
	})
}
