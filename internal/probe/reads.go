package probe

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

// readTries is how often the first and the last read are sent to a busy server.
const readTries = 3

// resource returns the URL to read. The polling URL may be nil.
func (o *Operation) resource(pollURL *url.URL) *url.URL {
	return cmp.Or(o.request.Resource, traffic.ResourceOf(o.client.Convention, o.request.Method, withoutWriteParameters(o.request.URL), pollURL))
}

// withoutWriteParameters drops the query parameters that only a write takes. A
// strict server would refuse a read that has them.
func withoutWriteParameters(address *url.URL) *url.URL {
	names := []string{"allowmissing", "dryrun", "etag", "force", "idempotencykey", "requestid", "updatemask", "validateonly"}
	read := *address
	read.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(address.RawQuery, "&"), func(parameter string) bool {
		name, _, _ := strings.Cut(parameter, "=")
		return slices.Contains(names, lro.Normalize(name))
	}), "&")
	return &read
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
		resource = owner
	}
	o.readListFirst(ctx, resource)
	return o.client.mustStop(ctx)
}

// readListFirst reads the List of the resource's collection, and keeps its URL
// for later reads if the service serves one.
func (o *Operation) readListFirst(ctx context.Context, resource *url.URL) {
	method := o.request.Method
	if resource.Path != o.request.URL.Path {
		method = http.MethodPatch // an action on a resource has the List of an update of it
	}
	list := cmp.Or(o.request.List, traffic.CollectionOf(o.client.Convention, method, resource, nil))
	if list != nil && list.Path != resource.Path && o.readOptional(ctx, list) {
		o.list = list
	}
}

// readOptional makes a read that the run can do without, and reports whether it succeeded.
func (o *Operation) readOptional(ctx context.Context, address *url.URL) bool {
	answer, err := o.client.Get(ctx, o.request.Caller, address)
	return err == nil && answer.Succeeded() && answer.Failure == nil
}

// readAfter makes the reads that follow the end: the resource, its List, the
// result, and the list of Operations.
func (p *poller) readAfter(ctx context.Context) error {
	if err := p.readWithRetries(ctx, p.resourceURL); err != nil {
		return err
	}
	if p.list != nil {
		p.readOptional(ctx, p.list)
	}
	convention := p.client.Convention
	p.ResultURL = traffic.ResultURL(convention, p.Start, p.End)
	if p.ResultURL != nil && p.request.Method != http.MethodDelete {
		if err := p.client.Admit("its URL", p.ResultURL); err != nil {
			p.Notes = append(p.Notes, fmt.Sprintf("the result of %s was not read: %s", p.Operation, err))
		} else {
			p.readOptional(ctx, p.ResultURL)
		}
	}
	if list := traffic.Up(p.PollURL); convention.Poll.ListField != "" && lro.Last(list.Path) == convention.Poll.Segment() {
		p.readOptional(ctx, list)
	}
	return nil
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

// readBetweenPolls reads the resource and its List, unless the server has asked
// for a pause or the rest of the recording is needed for the polls.
func (o *Operation) readBetweenPolls(ctx context.Context, resource *url.URL) error {
	if o.lastRead != nil && isBusy(o.lastRead) && o.client.Clock.Now().Before(o.nextRead()) || o.client.size.Load() > maxRecording/2 {
		return nil
	}
	err := o.read(ctx, resource)
	if err == nil && o.list != nil && !isBusy(o.lastRead) {
		o.readOptional(ctx, o.list)
	}
	return err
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
