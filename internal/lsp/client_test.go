package lsp_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf16"

	"pgregory.net/rapid"

	"lrolint/internal/engine"
	"lrolint/internal/lsp"
)

// The tests drive the server through an editor of their own, which shares no
// code and no library with it. They run on the fake clock of testing/synctest.

type object = map[string]any

type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type span struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type location struct {
	URI   string
	Range span
}

type diagnostic struct {
	Range                 span
	Severity              int
	Code, Source, Message string
	CodeDescription       struct{ Href string }
	RelatedInformation    []struct {
		Location location
		Message  string
	}
}

type publication struct {
	URI         string
	Version     *int
	Diagnostics []diagnostic
}

type textEdit struct {
	Range   span
	NewText string
}

type action struct {
	Title, Kind string
	IsPreferred bool
	Diagnostics []diagnostic
	Edit        struct {
		Changes         map[string][]textEdit
		DocumentChanges []struct {
			TextDocument struct {
				URI     string
				Version *int
			}
			Edits []textEdit
		}
	}
}

type message struct {
	ID             json.RawMessage
	Method         string
	Params, Result json.RawMessage
	Error          struct{ Code int }
}

type buffer struct {
	text    string
	version int
}

type editor struct {
	t       rapid.TB
	dir     string
	input   io.WriteCloser
	ended   chan error
	answers chan message
	buffers map[string]*buffer // by URI

	mutex        sync.Mutex
	publications []publication
	others       []message // the server's other notifications and requests
}

// scenario runs a test in a new folder with some files, and an editor that has it
// as its workspace and has no optional capability.
func scenario(t *testing.T, files map[string]string, test func(t *testing.T, e *editor)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		e := connect(t, t.TempDir(), files)
		defer e.disconnect()
		e.initialize(object{"rootUri": e.uri(""), "capabilities": object{}})
		test(t, e)
	})
}

func connect(t rapid.TB, dir string, files map[string]string) *editor {
	return connectWith(t, dir, files, engine.Options{})
}

func connectWith(t rapid.TB, dir string, files map[string]string, options engine.Options) *editor {
	serverIn, input := io.Pipe()
	output, serverOut := io.Pipe()
	e := &editor{t: t, dir: dir, input: input, ended: make(chan error, 1), answers: make(chan message, 8), buffers: map[string]*buffer{}}
	for name, text := range files {
		e.write(name, text)
	}
	go func() {
		e.ended <- lsp.Serve(context.Background(), serverIn, serverOut, "1.2.3", options)
		serverOut.Close()
	}()
	go e.listen(textproto.NewReader(bufio.NewReader(output)))
	return e
}

func (e *editor) disconnect() { e.input.Close() }

func (e *editor) initialize(params object) {
	e.call("initialize", params, new(object))
	e.notify("initialized", object{})
	e.settle()
}

func (e *editor) listen(output *textproto.Reader) {
	for {
		header, err := output.ReadMIMEHeader()
		if err != nil {
			return
		}
		size, _ := strconv.Atoi(header.Get("Content-Length"))
		var m message
		body, _ := io.ReadAll(io.LimitReader(output.R, int64(size)))
		e.decode(body, &m)
		e.mutex.Lock()
		switch m.Method {
		case "":
			e.answers <- m
		case "textDocument/publishDiagnostics":
			var p publication
			if e.decode(m.Params, &p); p.Diagnostics == nil {
				e.t.Errorf("diagnostics must be a list: %s", m.Params)
			}
			e.publications = append(e.publications, p)
		default:
			e.others = append(e.others, m)
		}
		e.mutex.Unlock()
	}
}

func (e *editor) decode(data []byte, into any) {
	if err := json.Unmarshal(data, into); err != nil {
		e.t.Errorf("%v in %s", err, data)
	}
}

func framed(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func (e *editor) sendRaw(body string) {
	if _, err := io.WriteString(e.input, framed(body)); err != nil {
		e.t.Fatal(err)
	}
}

func (e *editor) send(m object) {
	m["jsonrpc"] = "2.0"
	body, err := json.Marshal(m)
	if err != nil {
		e.t.Fatal(err)
	}
	e.sendRaw(string(body))
}

func (e *editor) notify(method string, params object) {
	e.send(object{"method": method, "params": params})
}

// try returns the code of the error that answers a request, or 0.
func (e *editor) try(method string, params object, result any) int {
	e.send(object{"id": 1, "method": method, "params": params})
	answer := <-e.answers
	if answer.Error.Code != 0 {
		return answer.Error.Code
	}
	e.decode(answer.Result, result)
	return 0
}

func (e *editor) call(method string, params object, result any) {
	e.t.Helper()
	if code := e.try(method, params, result); code != 0 {
		e.t.Fatalf("%s failed with %d", method, code)
	}
}

// settle waits for the diagnostics of all that was sent, but not for a look at the disk.
func (e *editor) settle() {
	time.Sleep(200 * time.Millisecond)
	synctest.Wait()
}

// uri returns the URI of a file in the folder. A name that is a URI already stays.
func (e *editor) uri(name string) string {
	if strings.Contains(name, ":") {
		return name
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(e.dir, name)), "/")}).String()
}

// name returns the name in the folder for any spelling of a URI.
func (e *editor) name(address string) string {
	plain, _ := url.PathUnescape(address)
	folder, _ := url.PathUnescape(e.uri("") + "/")
	if len(plain) > len(folder) && strings.EqualFold(plain[:len(folder)], folder) {
		return plain[len(folder):]
	}
	return address
}

func (e *editor) write(name, text string) {
	path := filepath.Join(e.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		e.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		e.t.Fatal(err)
	}
}

func (e *editor) onDisk(name string) string {
	text, err := os.ReadFile(filepath.Join(e.dir, name))
	if err != nil {
		e.t.Fatal(err)
	}
	return string(text)
}

func (e *editor) text(name string) string {
	if open := e.buffers[e.uri(name)]; open != nil {
		return open.text
	}
	return e.onDisk(name)
}

func (e *editor) open(name string) { e.openWith(name, e.onDisk(name)) }

func (e *editor) openWith(name, text string) {
	e.buffers[e.uri(name)] = &buffer{text, 1}
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": e.uri(name), "languageId": "yaml", "version": 1, "text": text}})
}

func (e *editor) close(name string) {
	delete(e.buffers, e.uri(name))
	e.notify("textDocument/didClose", object{"textDocument": object{"uri": e.uri(name)}})
}

var lineBreak = regexp.MustCompile(`\r\n|\r|\n`)

func positionAt(text string, offset int) position {
	lines := lineBreak.Split(text[:offset], -1)
	return position{len(lines) - 1, len(utf16.Encode([]rune(lines[len(lines)-1])))}
}

func offsetAt(text string, at position) int {
	start := 0
	if at.Line > 0 {
		start = lineBreak.FindAllStringIndex(text, at.Line)[at.Line-1][1]
	}
	line := utf16.Encode([]rune(lineBreak.Split(text[start:], 2)[0]))
	return start + len(string(utf16.Decode(line[:min(at.Character, len(line))])))
}

// splice changes the buffer, and returns the change for the server.
func (b *buffer) splice(start, end int, text string) object {
	change := object{"range": span{positionAt(b.text, start), positionAt(b.text, end)}, "text": text}
	b.text = b.text[:start] + text + b.text[end:]
	return change
}

func (e *editor) change(name string, changes ...object) {
	open := e.buffers[e.uri(name)]
	open.version++
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": e.uri(name), "version": open.version}, "contentChanges": changes})
}

func (e *editor) index(name, text string) int {
	e.t.Helper()
	at := strings.Index(e.text(name), text)
	if at < 0 {
		e.t.Fatalf("no %q in %s:\n%s", text, name, e.text(name))
	}
	return at
}

func (e *editor) replace(name, old, text string) {
	e.t.Helper()
	at := e.index(name, old)
	e.change(name, e.buffers[e.uri(name)].splice(at, at+len(old), text))
}

// at returns the parameters of a request about the first place that has a text.
func (e *editor) at(name, text string) object {
	e.t.Helper()
	cursor := positionAt(e.text(name), e.index(name, text))
	return object{"textDocument": object{"uri": e.uri(name)}, "position": cursor, "range": span{cursor, cursor}}
}

func (e *editor) marked(name string, at span) string {
	text := e.text(name)
	return text[offsetAt(text, at.Start):offsetAt(text, at.End)]
}

// history returns all that was published so far.
func (e *editor) history() []publication {
	e.settle()
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return slices.Clone(e.publications)
}

// shown returns the diagnostics that the editor has now, by name.
func (e *editor) shown() map[string][]diagnostic {
	shown := map[string][]diagnostic{}
	for _, p := range e.history() {
		shown[e.name(p.URI)] = p.Diagnostics
	}
	return shown
}

// expect takes a pattern for each diagnostic, in the form "name: marked text: code: message", sorted.
func (e *editor) expect(patterns ...string) {
	e.t.Helper()
	var got []string
	for name, diagnostics := range e.shown() {
		for _, d := range diagnostics {
			got = append(got, fmt.Sprintf("%s: %s: %s: %s", name, e.marked(name, d.Range), d.Code, d.Message))
		}
	}
	slices.Sort(got)
	if !slices.EqualFunc(got, patterns, func(line, pattern string) bool { return regexp.MustCompile("^" + pattern).MatchString(line) }) {
		e.t.Fatalf("the editor shows:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(patterns, "\n"))
	}
}

func (e *editor) actions(params object, only ...string) (actions []action) {
	e.t.Helper()
	params["context"] = object{"diagnostics": []any{}, "only": only}
	e.call("textDocument/codeAction", params, &actions)
	return actions
}

// apply makes an action's edits as an editor does: it opens each file that is not open, and saves none.
func (e *editor) apply(a action) {
	e.t.Helper()
	changes := map[string][]textEdit{}
	for address, edits := range a.Edit.Changes {
		changes[e.name(address)] = edits
	}
	for _, change := range a.Edit.DocumentChanges {
		changes[e.name(change.TextDocument.URI)] = change.Edits
	}
	for name, edits := range changes {
		if e.buffers[e.uri(name)] == nil {
			e.open(name)
		}
		open := e.buffers[e.uri(name)]
		var sent []object
		limit, before := len(open.text)+1, open.text
		for _, edit := range slices.Backward(edits) {
			start, end := offsetAt(before, edit.Range.Start), offsetAt(before, edit.Range.End)
			if end >= limit {
				e.t.Fatalf("the edits of %q overlap: %v", a.Title, edits)
			}
			sent, limit = append(sent, open.splice(start, end, edit.NewText)), start
		}
		e.change(name, sent...)
	}
}
