package lsp

import (
	"context"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// query answers a request from the newest snapshot, while later messages are
// handled. The work stops at the next edit, or when the editor cancels it.
func (s *server) query[Params, Result any](connection context.Context, request *jsonrpc2.Request, answer func(*view, *Params) Result) (any, error) {
	params, err := decode[Params](request)
	if err != nil {
		return nil, err
	}
	current := s.newest.Load()
	ctx, done := s.queries.start(current.ctx, request.ID())
	defer done()
	jsonrpc2.Async(connection)
	current.searched.wait(ctx, searchPatience)
	if checked := s.check(ctx, current); checked != nil {
		if result := answer(checked, params); ctx.Err() == nil {
			return result, nil
		}
	}
	if current.ctx.Err() != nil {
		return nil, protocol.ErrContentModified
	}
	return nil, protocol.ErrRequestCancelled
}

// runningQueries lets the editor cancel a request. It asks for fixes wherever the
// cursor stops, and on a large spec each answer takes a good part of a second.
type runningQueries struct {
	cancels sync.Map // context.CancelFunc by jsonrpc2.ID
}

// start returns the context of a request, and what to call once it is answered.
func (q *runningQueries) start(parent context.Context, id jsonrpc2.ID) (ctx context.Context, done func()) {
	ctx, cancel := context.WithCancel(parent)
	q.cancels.Store(id, cancel)
	return ctx, func() {
		q.cancels.Delete(id)
		cancel()
	}
}

func (q *runningQueries) cancel(params *protocol.CancelParams) {
	var id jsonrpc2.ID
	switch given := params.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(given))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(given))
	}
	if cancel, ok := q.cancels.Load(id); ok {
		cancel.(context.CancelFunc)()
	}
}
