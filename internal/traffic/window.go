package traffic

import (
	"bytes"
	"net/http"
	"slices"
	"strconv"

	"lrolint/internal/lro"
)

// window is the stretch of a recording in which the reads of a resource show what
// one operation did to it, and not what another write did.
type window struct {
	start       *Exchange // the request that started the operation
	from        *Exchange // the answer by which the earlier writes had taken effect, or nil
	until       *Exchange // the next write, or nil
	isUnsettled bool      // an earlier operation may take effect at any time
}

// windowOf returns an operation's window on a resource.
func (h *history) windowOf(t *Timeline, resource string) window {
	w := window{start: t.Start}
	// Other creates do not narrow it, since a List shows which item is whose.
	isCreate := t.MayCreate() && isPlural(lro.Last(resource))
	w.narrow(h.writes[resource], func(write *Exchange) bool {
		return isCreate && write.Method == http.MethodPost && write.place == t.Start.place
	})
	for _, above := range placesAbove(resource) {
		w.narrow(h.cascades[above], func(*Exchange) bool { return false })
	}
	if t.Start.Method == http.MethodDelete { // a create that names the id brings the resource back
		_, later := nearby(h.writes[lro.Up(resource)], t.Start)
		for _, write := range later {
			if bytes.Contains(write.Request.Body, []byte(strconv.Quote(lro.Last(resource)))) {
				w.until = earlier(w.until, write)
			}
		}
	}
	return w
}

// narrow shuts the effects of some ordered writes out of the window. It passes over
// those that are harmless, as far as nearbyLimit.
func (w *window) narrow(writes []*Exchange, isHarmless func(*Exchange) bool) {
	before, after := nearby(writes, w.start)
	isOvertaken := false // an operation with no recorded end is taken to be over once a later one is
	for i, write := range slices.Backward(before) {
		switch settled := write.settled(); {
		case isHarmless(write) && len(before)-i < nearbyLimit:
		case settled == nil:
			w.isUnsettled = w.isUnsettled || !isOvertaken
		default:
			isOvertaken = isOvertaken || write.started != nil
			if w.from == nil || !w.from.Follows(settled) && !w.from.Answered.After(settled.Answered) {
				w.from = settled
			}
		}
	}
	for i, write := range after {
		if !isHarmless(write) || i+1 == nearbyLimit {
			w.until = earlier(w.until, write)
		}
	}
}

// settled returns the exchange by whose answer a write had taken effect: the write
// itself, or the end of the operation that it started. It is nil if that has no end.
func (e *Exchange) settled() *Exchange {
	if e.started != nil {
		return e.started.end
	}
	return e
}

// cut returns those of some ordered reads that lie in the window.
func (w window) cut(reads []*Exchange) Reads {
	at := position(reads, w.start)
	found := Reads{Before: reads[:at], After: reads[at:]}
	if w.isUnsettled {
		found.Before = nil
	} else if w.from != nil {
		found.Before = without(found.Before[position(found.Before, w.from):], func(read *Exchange) bool { return !read.Follows(w.from) })
	}
	if w.until != nil { // a read that was still in flight may show the next write
		found.After = without(found.After[:position(found.After, w.until)], func(read *Exchange) bool { return read.Answered.After(w.until.Sent) })
	}
	return found
}

// without is slices.DeleteFunc for a list that others share.
func without(exchanges []*Exchange, isUnwanted func(*Exchange) bool) []*Exchange {
	if !slices.ContainsFunc(exchanges, isUnwanted) {
		return exchanges
	}
	return slices.DeleteFunc(slices.Clone(exchanges), isUnwanted)
}
