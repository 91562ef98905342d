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
	queries     runningQueries
	wantsCheck  signal // something on the disk may have changed
	wantsSearch signal // the specs that refer to an open file may have changed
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
		if len(s.exited) > 0 { // the input ended right after "exit"
			return <-s.exited
		}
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
		return s.handleRequest(ctx, request)
	}
	return nil, s.handleNotification(request)
}

func (s *server) handleRequest(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	switch request.Method() {
	case protocol.MethodShutdown:
		s.phase = shutDown
		s.stop()
		return nil, nil
	case protocol.MethodTextDocumentCodeAction:
		return s.query(ctx, request, s.codeActions)
	case protocol.MethodTextDocumentHover:
		return s.query(ctx, request, hover)
	case protocol.MethodTextDocumentDefinition:
		return s.query(ctx, request, definition)
	}
	return nil, jsonrpc2.ErrMethodNotFound
}

// handleNotification ignores those that it does not know, as the protocol allows.
func (s *server) handleNotification(request *jsonrpc2.Request) error {
	switch request.Method() {
	case protocol.MethodInitialized:
		if s.client.watchesFiles {
			go s.watchFiles() // the answer cannot be read while a handler runs
		}
	case protocol.MethodCancelRequest:
		return decodeAndCall(request, s.queries.cancel)
	case protocol.MethodTextDocumentDidOpen:
		return decodeAndCall(request, s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return decodeAndCall(request, s.didChange)
	case protocol.MethodTextDocumentDidClose:
		return decodeAndCall(request, s.didClose)
	case protocol.MethodWorkspaceDidChangeWorkspaceFolders:
		return decodeAndCall(request, s.didChangeFolders)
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

func decodeAndCall[Params any](request *jsonrpc2.Request, handle func(*Params)) error {
	params, err := decode[Params](request)
	if err == nil {
		handle(params)
	}
	return err
}

// notify sends a notification. If it cannot be written, the connection ends by itself.
func (s *server) notify(method string, params any) { _ = s.conn.Notify(s.ctx, method, params) }

func (s *server) log(message string) {
	s.notify(protocol.MethodWindowLogMessage, &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: message})
}
