package traffic

import (
	"net/url"

	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// Timeline is one operation: the request that started it, its polls, and
// the reads of its resource.
type Timeline struct {
	Start   *Exchange
	Request *tree.Node // the JSON that Start sent; it may not exist
	Handle  string     // the polling header as it was sent
	PollURL *url.URL   // nil without a usable polling header
	Polls   []*Exchange
	Before  []*Exchange // reads since the last write before Start
	Reads   []*Exchange // reads after Start, up to the next write

	states   lro.States
	resource string
	repeated bool      // a later request was handed the same polling URL
	previous *Timeline // the operation that the last write to the resource started, if any
	events   []*Exchange
}

func newTimeline(start *Exchange, convention *lro.Convention) *Timeline {
	t := &Timeline{Start: start, Handle: convention.Start.Handle.Read(start.Header, nil), states: convention.States}
	t.PollURL = Resolve(start.URL, t.Handle)
	t.resource = place(ResourceOf(convention, start.Method, start.URL, t.PollURL))
	start.started = t
	return t
}

// End returns the first poll that shows a terminal status, or nil.
func (t *Timeline) End() *Exchange {
	for _, poll := range t.Polls {
		if t.states.IsFinished(poll.State()) {
			return poll
		}
	}
	return nil
}

// LostPoll returns the first poll if it found no Operation there, or else nil.
func (t *Timeline) LostPoll() *Exchange {
	if len(t.Polls) > 0 && IsLost(t.Polls[0].Status) {
		return t.Polls[0]
	}
	return nil
}

func (t *Timeline) String() string { return t.Start.String() }
