package probe

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"lrolint/internal/traffic"
)

// readTries is how often the first and the last read are sent to a busy server.
const readTries = 3

// readFirst records the resource as it is before the request.
func (r *run) readFirst(ctx context.Context) error {
	resource := r.resource(nil)
	if err := r.readPatiently(ctx, resource); err != nil {
		return err
	}
	if r.lastRead.status == 0 {
		return fmt.Errorf("a GET of the resource got no answer: %s", r.failure(ctx, r.lastRead))
	}
	// A POST to something that cannot be read may be an action written as a
	// path, /orders/1/ship, whose resource is one segment up.
	isUnreadable := r.lastRead.status == http.StatusNotFound || r.lastRead.status == http.StatusMethodNotAllowed
	if owner := traffic.Up(resource); isUnreadable && r.Request.Method == http.MethodPost && resource.Path == r.Request.URL.Path && owner.Path != "" {
		if err := r.readPatiently(ctx, owner); err != nil {
			return err
		}
	}
	return r.halted(ctx)
}

func (r *run) readPatiently(ctx context.Context, resource *url.URL) error {
	for range readTries {
		if r.lastRead != nil && r.lastRead.isBusy() {
			if err := r.wait(ctx, r.nextRead(), "the server is busy"); err != nil {
				return err
			}
		}
		if err := r.read(ctx, resource); err != nil || !r.lastRead.isBusy() {
			return err
		}
	}
	return nil
}

// readInPassing is a read between polls, which can be left out: when the server
// has asked for a pause, or to keep room in the recording for the polls.
func (r *run) readInPassing(ctx context.Context, resource *url.URL) error {
	if r.lastRead.isBusy() && r.Clock.Now().Before(r.nextRead()) || r.recorded > maxRecording/2 {
		return nil
	}
	return r.read(ctx, resource)
}

func (r *run) read(ctx context.Context, resource *url.URL) error {
	answer, err := r.get(ctx, resource)
	if err == nil {
		r.lastRead = answer
	}
	return err
}

func (r *run) nextRead() time.Time {
	pause, _ := r.lastRead.retryAfter()
	return r.lastRead.answered.Add(max(pause, minPause))
}
