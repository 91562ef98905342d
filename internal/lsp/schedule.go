package lsp

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"
)

const (
	// settleTime is the wait after a single edit, for others that were sent with it.
	settleTime = 2 * time.Millisecond
	// pauseTime is the wait once edits come faster than their diagnostics.
	pauseTime = 100 * time.Millisecond
	// pollInterval is how often the files behind the diagnostics are compared with
	// the disk. Not every editor can watch files.
	pollInterval = time.Second
	// A search is followed by a rest of this many times its duration, so that a large
	// workspace does not keep a core busy: the first before a search that a save asks
	// for, the second before one that nothing asks for.
	shortRest, longRest = 3, 100
	// searchPatience is how long a request about a newly opened file waits to learn which specs refer to it.
	searchPatience = 500 * time.Millisecond
)

// signal wakes a goroutine. Raising it several times before that wakes it once.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// wait returns at the signal or after a time. It reports whether the context is still alive.
func (s signal) wait(ctx context.Context, limit time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-s:
	case <-time.After(limit):
	}
	return ctx.Err() == nil
}

// sleep reports whether the context is still alive after a time.
func sleep(ctx context.Context, duration time.Duration) bool { return newSignal().wait(ctx, duration) }

// logPanic does some work in the background, where a bug would otherwise end the server.
func (s *server) logPanic(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log(fmt.Sprintf("lrolint has a bug: %v\n%s", cause, debug.Stack()))
		}
	}()
	work()
}

// keepPublishing checks a lone edit at once, and a burst of edits when it pauses.
// Until the next edit, it then follows the changes on the disk.
func (s *server) keepPublishing() {
	var shown publisher
	delay := settleTime
	for s.ctx.Err() == nil {
		current := s.newest.Load()
		isCurrent := sleep(current.ctx, delay)
		delay = pauseTime // unless this snapshot's diagnostics get out before the next edit
		for isCurrent {
			s.logPanic(func() {
				if checked := s.check(current.ctx, current); checked != nil {
					shown.publish(s, checked)
					delay = settleTime
				}
			})
			isCurrent = s.wantsCheck.wait(current.ctx, pollInterval)
		}
	}
}

// keepSearching runs apart from the checks, because a large workspace takes seconds.
// It also searches unasked, since a spec may appear on the disk without a word from the editor.
func (s *server) keepSearching() {
	var closed signal
	var took time.Duration
	for sleep(s.ctx, shortRest*took) && s.wantsSearch.wait(s.ctx, max(pollInterval, longRest*took)) {
		current, start := s.newest.Load(), time.Now()
		s.logPanic(func() { s.session.Search(s.ctx, current.editor()) })
		took = time.Since(start)
		if current.searched != closed {
			closed = current.searched
			close(closed)
		}
		s.wantsCheck.raise()
	}
}
