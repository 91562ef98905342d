// Package lsp is the language server: it turns an editor's messages into calls
// of the engine, and the engine's results into diagnostics, code actions, hovers
// and definitions. It never writes to the disk.
//
// Notifications are handled in order. Each edit makes a new, immutable snapshot
// of the open documents and cancels the work on the one before. One goroutine
// publishes the diagnostics of the newest snapshot, another searches the
// workspace for the specs that refer to an open file, and each request is
// answered on a goroutine of its own, from the snapshot at which it arrived.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lrolint/internal/engine"
)

// ErrNoShutdown is what Serve returns if the editor says "exit" before "shutdown".
// The protocol asks for exit status 1 then.
var ErrNoShutdown = errors.New("the editor ended the server without shutting it down")

// phase is how far the connection has come in the protocol's life cycle.
type phase int

const (
	starting phase = iota
	running
	shutDown
)

type server struct {
	conn    jsonrpc2.Conn
	version string
	session *engine.Session

	// Only the handlers of the life cycle write these, and they run in order.
	phase  phase
	client capabilities

	ctx     context.Context // ends at "shutdown", or with the connection
	stop    context.CancelFunc
	workers sync.WaitGroup
	exited  chan error

	newest      atomic.Pointer[snapshot]
	wantsCheck  signal // something on the disk may have changed
	wantsSearch signal // the specs that refer to an open file may have changed
}

// capabilities are the optional features of the editor that the server adapts to.
type capabilities struct {
	versionedEdits bool
	watchesFiles   bool
}

// Serve talks to an editor until it says "exit" or closes the input.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string, options engine.Options) error {
	s := &server{
		conn:    jsonrpc2.NewConn(jsonrpc2.NewStream(stream{in, out}), jsonrpc2.WithCodec(codec{})),
		version: version, session: engine.NewSession(options),
		exited: make(chan error, 1), wantsCheck: newSignal(), wantsSearch: newSignal(),
	}
	s.ctx, s.stop = context.WithCancel(ctx)
	defer s.workers.Wait()
	defer s.stop()
	first := &snapshot{documents: map[uri.URI]*document{}}
	first.ctx, first.supersede = context.WithCancel(s.ctx)
	s.newest.Store(first)
	s.workers.Go(s.keepPublishing)
	s.workers.Go(s.keepSearching)
	// protocol.NewServer would handle notifications concurrently, and so reorder edits.
	s.conn.Go(ctx, s.handle)
	select {
	case err := <-s.exited:
		return err
	case <-s.conn.Done():
		return s.conn.Err()
	}
}

type stream struct {
	io.Reader
	io.Writer
}

// Close leaves the streams open, because they belong to the caller of Serve.
func (stream) Close() error { return nil }

// codec encodes the protocol's union types, which plain JSON cannot.
type codec struct{}

func (codec) Marshal(value any) ([]byte, error)      { return protocol.Marshal(value) }
func (codec) Unmarshal(data []byte, value any) error { return protocol.Unmarshal(data, value) }

// handle keeps the connection alive whatever a message brings: to jsonrpc2, a
// panic or a notification's error is fatal.
func (s *server) handle(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = jsonrpc2.Errorf(jsonrpc2.InternalError, "lrolint has a bug: %v\n%s", cause, debug.Stack())
		}
		if err != nil && !request.IsCall() {
			s.log(fmt.Sprintf("%s: %v", request.Method(), err))
			err = nil
		}
	}()
	switch method := request.Method(); {
	case method == protocol.MethodExit:
		s.exit()
		return nil, nil
	case s.phase == starting && method == protocol.MethodInitialize:
		params, err := decode[protocol.InitializeParams](request)
		if err != nil {
			return nil, err
		}
		return s.initialize(params), nil
	case s.phase == starting:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, `the first request must be "initialize"`)
	case s.phase == shutDown || method == protocol.MethodInitialize:
		return nil, jsonrpc2.ErrInvalidRequest
	case request.IsCall():
		return s.answer(ctx, request)
	}
	return nil, s.notice(request)
}

// answer handles a request.
func (s *server) answer(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	switch request.Method() {
	case protocol.MethodShutdown:
		s.phase = shutDown
		s.stop()
		return nil, nil
	case protocol.MethodTextDocumentCodeAction:
		return query(ctx, s, request, s.codeActions)
	case protocol.MethodTextDocumentHover:
		return query(ctx, s, request, hover)
	case protocol.MethodTextDocumentDefinition:
		return query(ctx, s, request, definition)
	}
	return nil, jsonrpc2.ErrMethodNotFound
}

// notice handles a notification. The protocol lets a server ignore those that it does not know.
func (s *server) notice(request *jsonrpc2.Request) error {
	switch request.Method() {
	case protocol.MethodInitialized:
		if s.client.watchesFiles {
			go s.watchFiles() // the answer cannot be read while a handler runs
		}
	case protocol.MethodTextDocumentDidOpen:
		return with(request, s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return with(request, s.didChange)
	case protocol.MethodTextDocumentDidClose:
		return with(request, s.didClose)
	case protocol.MethodWorkspaceDidChangeWorkspaceFolders:
		return with(request, s.didChangeFolders)
	case protocol.MethodTextDocumentDidSave, protocol.MethodWorkspaceDidChangeWatchedFiles:
		s.wantsCheck.raise()
		s.wantsSearch.raise()
	}
	return nil
}

func decode[Params any](request *jsonrpc2.Request) (*Params, error) {
	params := new(Params)
	if err := protocol.Unmarshal(request.Params(), params); err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	return params, nil
}

func with[Params any](request *jsonrpc2.Request, handle func(*Params)) error {
	params, err := decode[Params](request)
	if err == nil {
		handle(params)
	}
	return err
}

// query answers a request from the checked form of the newest snapshot, while
// later messages are handled. If an edit overtakes it, the editor is told so.
func query[Params, Result any](ctx context.Context, s *server, request *jsonrpc2.Request, answer func(*view, *Params) Result) (any, error) {
	params, err := decode[Params](request)
	if err != nil {
		return nil, err
	}
	current := s.newest.Load()
	jsonrpc2.Async(ctx)
	current.searched.wait(current.ctx, searchPatience)
	if checked := s.check(current); checked != nil {
		if result := answer(checked, params); current.ctx.Err() == nil {
			return result, nil
		}
	}
	return nil, protocol.ErrContentModified
}

func (s *server) initialize(params *protocol.InitializeParams) *protocol.InitializeResult {
	s.phase = running
	if workspace := params.Capabilities.Workspace; workspace != nil {
		s.client.versionedEdits = workspace.WorkspaceEdit != nil && isTrue(workspace.WorkspaceEdit.DocumentChanges)
		s.client.watchesFiles = workspace.DidChangeWatchedFiles != nil && isTrue(workspace.DidChangeWatchedFiles.DynamicRegistration)
	}
	folders, _ := params.WorkspaceFolders.Get()
	if root := params.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // an editor with no workspace folders has only this
		folders = []protocol.WorkspaceFolder{{URI: *root}}
	}
	s.didChangeFolders(&protocol.DidChangeWorkspaceFoldersParams{Event: protocol.WorkspaceFoldersChangeEvent{Added: folders}})
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: name, Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: protocol.Boolean(true),
			},
			CodeActionProvider: &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, fixAllKind}},
			HoverProvider:      protocol.Boolean(true),
			DefinitionProvider: protocol.Boolean(true),
			Workspace: &protocol.WorkspaceOptions{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: protocol.Boolean(true)},
			},
		},
	}
}

func isTrue(flag *bool) bool { return flag != nil && *flag }

// watchFiles asks the editor to report changes on the disk. That only makes
// them show sooner, so a refusal is no fault.
func (s *server) watchFiles() {
	_, _ = s.conn.Call(s.ctx, protocol.MethodClientRegisterCapability, &protocol.RegistrationParams{Registrations: []protocol.Registration{{
		ID: name, Method: protocol.MethodWorkspaceDidChangeWatchedFiles,
		RegisterOptions: protocol.LSPAny(`{"watchers":[{"globPattern":"**/*.{yaml,yml,json}"}]}`),
	}}}, nil)
}

func (s *server) exit() {
	var err error
	if s.phase != shutDown {
		err = ErrNoShutdown
	}
	select {
	case s.exited <- err:
	default: // it was said twice
	}
}

// notify sends a notification. If it cannot be written, the connection ends by itself.
func (s *server) notify(method string, params any) { _ = s.conn.Notify(s.ctx, method, params) }

func (s *server) log(message string) {
	s.notify(protocol.MethodWindowLogMessage, &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: message})
}
