package probe

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"lrolint/internal/traffic"
)

// readTries is how often the first and the last read are sent to a busy server.
const readTries = 3

// resource returns the URL to read. The polling URL may be nil.
func (o *Operation) resource(pollURL *url.URL) *url.URL {
	return cmp.Or(o.request.Resource, traffic.ResourceOf(o.client.Convention, o.request.Method, o.request.URL, pollURL))
}

// ReadBefore records the resource as it is before the request.
func (o *Operation) ReadBefore(ctx context.Context) error {
	o.show(Progress{Text: "reading the resource"})
	resource := o.resource(nil)
	if err := o.readWithRetries(ctx, resource); err != nil {
		return err
	}
	if o.lastRead.Status == 0 {
		return fmt.Errorf("a GET of the resource got no answer: %w", o.client.whyFailed(ctx, o.lastRead))
	}
	// A POST to something that cannot be read may be an action written as a
	// path, such as /orders/1/ship, whose resource is one segment up.
	if owner := traffic.Up(resource); traffic.IsLost(o.lastRead.Status) && o.request.Method == http.MethodPost && resource.Path == o.request.URL.Path && owner.Path != "" {
		if err := o.readWithRetries(ctx, owner); err != nil {
			return err
		}
	}
	return o.client.mustStop(ctx)
}

func (o *Operation) readWithRetries(ctx context.Context, resource *url.URL) error {
	for range readTries {
		if o.lastRead != nil && isBusy(o.lastRead) {
			if err := o.wait(ctx, o.nextRead(), "the server is busy"); err != nil {
				return err
			}
		}
		if err := o.read(ctx, resource); err != nil || !isBusy(o.lastRead) {
			return err
		}
	}
	return nil
}

// readBetweenPolls skips its read if the server has asked for a pause, or if the
// rest of the recording is needed for the polls.
func (o *Operation) readBetweenPolls(ctx context.Context, resource *url.URL) error {
	if o.lastRead != nil && isBusy(o.lastRead) && o.client.Clock.Now().Before(o.nextRead()) || o.client.size.Load() > maxRecording/2 {
		return nil
	}
	return o.read(ctx, resource)
}

func (o *Operation) read(ctx context.Context, resource *url.URL) error {
	answer, err := o.client.Get(ctx, o.request.Caller, resource)
	o.lastRead = cmp.Or(answer, o.lastRead)
	return err
}

func (o *Operation) nextRead() time.Time {
	pause, _ := retryAfter(o.lastRead)
	return o.lastRead.Answered.Add(max(pause, minPause))
}
