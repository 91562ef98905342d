package probe

import (
	"context"
	"time"
)

// Clock is the probe's sense of time. Tests bring one that does not sleep.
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
