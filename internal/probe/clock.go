package probe

import (
	"context"
	"fmt"
	"time"
)

// Clock tells the time and sleeps. Tests use one that does not really sleep.
type Clock interface {
	Now() time.Time
	Sleep(ctx context.Context, pause time.Duration) // returns early when ctx is done
}

// SystemClock returns real time that never steps back, so that a recording's
// timestamps keep its exchanges in order.
func SystemClock() Clock { return systemClock{time.Now()} }

type systemClock struct{ start time.Time }

func (c systemClock) Now() time.Time { return c.start.Add(time.Since(c.start)) }

func (systemClock) Sleep(ctx context.Context, pause time.Duration) {
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
}

type timeLimitKey struct{}

type timeLimit struct {
	length time.Duration
	end    time.Time // on the client's clock
}

// WithTimeout returns a context for a run that --timeout limits.
func (c *Client) WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx = context.WithValue(ctx, timeLimitKey{}, timeLimit{timeout, c.Clock.Now().Add(timeout)})
	return context.WithTimeoutCause(ctx, timeout, fmt.Errorf("the --timeout of %s has passed", timeout))
}
