package lsp

import (
	"context"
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

// wait returns after a time or at the signal, which may be nil. It reports whether the context is still alive.
func (s signal) wait(ctx context.Context, limit time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-s:
	case <-time.After(limit):
	}
	return ctx.Err() == nil
}

// keepPublishing checks a lone edit at once, and a burst of edits when it pauses.
func (s *server) keepPublishing() {
	var shown publisher
	for delay := settleTime; s.ctx.Err() == nil; {
		current := s.newest.Load()
		isCurrent := signal(nil).wait(current.ctx, delay)
		for delay = pauseTime; isCurrent; isCurrent = s.wantsCheck.wait(current.ctx, pollInterval) {
			if checked := s.check(current); checked != nil {
				shown.publish(s, checked)
				delay = settleTime
			}
		}
	}
}

// keepSearching runs apart from the checks, because a large workspace takes seconds.
func (s *server) keepSearching() {
	for last := signal(nil); ; {
		select {
		case <-s.ctx.Done():
			return
		case <-s.wantsSearch:
			current, start := s.newest.Load(), time.Now()
			if s.session.Search(s.ctx, current.editor()); current.searched != last {
				last = current.searched
				close(last)
			}
			s.wantsCheck.raise()
			// An editor that saves after each pause must not keep a core busy.
			signal(nil).wait(s.ctx, 3*time.Since(start))
		}
	}
}
