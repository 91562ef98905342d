package traffic

import (
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lro"
)

// Reads are the GETs of one URL, with any query, around the start of an operation.
// They reach to the writes before and after it, so that no other write explains a
// difference between them.
type Reads struct{ Before, After []*Exchange }

// sharedReads is how many reads of a List or a result an operation takes from before
// its start and after its end. Many operations may share those URLs, and without a
// bound each would be compared with every read in the recording.
const sharedReads = 8

// history holds a recording's reads and writes by place, in the order of sending.
type history struct {
	origins []string // sorted
	reads   map[string][]*Exchange
	writes  map[string][]*Exchange // under each resource that they may change
	deletes map[string][]*Exchange
	beneath map[string][]*Exchange // writes, under each place above them
}

func newHistory() *history {
	return &history{reads: map[string][]*Exchange{}, writes: map[string][]*Exchange{}, deletes: map[string][]*Exchange{}, beneath: map[string][]*Exchange{}}
}

func (h *history) addOrigin(origin string) {
	if at, isKnown := slices.BinarySearch(h.origins, origin); !isKnown {
		h.origins = slices.Insert(h.origins, at, origin)
	}
}

func (h *history) addWrite(write *Exchange) {
	if isRefused := write.Status >= 300 && write.Status < 500; isRefused {
		return
	}
	changed := []string{write.place}
	if write.Method == http.MethodDelete {
		h.deletes[write.place] = append(h.deletes[write.place], write)
	} else if resource := withoutVerb(write.URL); write.Method == http.MethodPost && resource != write.URL {
		changed = append(changed, place(resource)) // a custom method
	} else if write.Method == http.MethodPost {
		changed = append(changed, lro.Up(write.place)) // it may be an action beneath its resource
	}
	for _, at := range changed {
		h.writes[at] = append(h.writes[at], write)
	}
	for _, at := range placesAbove(write.place) {
		h.beneath[at] = append(h.beneath[at], write)
	}
}

// placesAbove returns the places whose paths are a part of this one's, other than the root.
func placesAbove(at string) []string {
	var above []string
	for at = lro.Up(at); strings.Count(at, "/") > len("//"); at = lro.Up(at) {
		above = append(above, at)
	}
	return above
}

// findReads gives a timeline the reads that show what its operation did.
func (h *history) findReads(t *Timeline) {
	resource := place(t.resource)
	previous, next := h.writesAround(resource, t.Start)
	t.Resource = readsBetween(h.reads[resource], previous, t.Start, next)
	if collection := CollectionOf(t.convention, t.Start.Method, t.Start.URL, t.PollURL); collection != nil {
		t.Collection = t.sharedPart(h.reads[place(collection)], previous, next)
	}
	if t.end != nil {
		if result := ResultURL(t.convention, t.Start, t.end); result != nil {
			before, after := h.writesAround(place(result), t.Start)
			t.Result = t.sharedPart(h.reads[place(result)], before, after)
		}
	}
	if t.PollURL != nil && t.convention.Poll.ListField != "" {
		h.findOperationLists(t, lro.Up(place(t.PollURL)))
	}
	if t.deletion = h.nextDelete(append(placesAbove(resource), resource), t.Start); t.Start.Method == http.MethodDelete {
		t.deletion = t.Start
	}
	if reads := t.Resource; len(reads.Before) > 0 && len(reads.After) > 0 {
		_, nested := around(h.beneath[resource], reads.Before[len(reads.Before)-1])
		if nested == t.Start {
			_, nested = around(h.beneath[resource], t.Start)
		}
		t.HasNestedWrite = nested != nil && nested.order < reads.After[len(reads.After)-1].order
	}
}

func (h *history) findOperationLists(t *Timeline, at string) {
	var gone *Exchange
	if at := slices.IndexFunc(t.Polls, (*Exchange).IsGone); at >= 0 && t.end != nil {
		gone = t.Polls[at]
	}
	for _, since := range []*Exchange{t.Start, t.end, gone} {
		if _, list := around(h.reads[at], since); list != nil && !slices.Contains(t.OperationLists, list) {
			t.OperationLists = append(t.OperationLists, list)
		}
	}
	// A write to the list adds or removes Operations, unless the list is the resource itself.
	if _, write := around(h.writes[at], t.Start); write != nil && write.place == at && at != place(t.resource) && at != lro.Up(place(t.resource)) {
		t.Writes = append(t.Writes, write)
		slices.SortFunc(t.Writes, byOrder)
	}
}

// writesAround returns the nearest other writes before and after a request that may
// have changed a resource. Either may be nil.
func (h *history) writesAround(resource string, start *Exchange) (previous, next *Exchange) {
	previous, next = around(h.writes[resource], start)
	return previous, earlier(next, h.nextDelete(placesAbove(resource), start))
}

func (h *history) nextDelete(places []string, start *Exchange) (first *Exchange) {
	for _, at := range places {
		_, next := around(h.deletes[at], start)
		first = earlier(first, next)
	}
	return first
}

// sharedPart is readsBetween for a URL that other operations may share.
func (t *Timeline) sharedPart(reads []*Exchange, previous, next *Exchange) Reads {
	last := t.Start
	if t.end != nil {
		last = t.end
	} else if len(t.Polls) > 0 {
		last = t.Polls[len(t.Polls)-1]
	}
	from, to := max(position(reads, t.Start)-sharedReads, 0), min(position(reads, last)+sharedReads, len(reads))
	return readsBetween(reads[from:to], previous, t.Start, next)
}

// readsBetween returns the reads around start that can show the effect of neither
// of two other writes. Either of those may be nil.
func readsBetween(reads []*Exchange, previous, start, next *Exchange) Reads {
	at := position(reads, start)
	found := Reads{Before: reads[:at], After: reads[at:]}
	if previous != nil && previous.started != nil {
		// That operation could land its change at any time until its end.
		if previous = previous.started.end; previous == nil {
			found.Before = nil
		}
	}
	if previous != nil {
		found.Before = found.Before[position(found.Before, previous):]
	}
	if next != nil {
		// A read that was still in flight may show the next write.
		isInFlight := func(read *Exchange) bool { return read.Answered.After(next.Sent) }
		found.After = slices.DeleteFunc(slices.Clone(found.After[:position(found.After, next)]), isInFlight)
	}
	return found
}

// position returns how many of some ordered exchanges were sent before another.
func position(exchanges []*Exchange, other *Exchange) int {
	at, _ := slices.BinarySearchFunc(exchanges, other, byOrder)
	return at
}

func byOrder(a, b *Exchange) int { return a.order - b.order }

// around returns the ordered exchanges next before and next after another. Any of
// the three may be nil.
func around(exchanges []*Exchange, other *Exchange) (before, after *Exchange) {
	if other == nil {
		return nil, nil
	}
	at, isAmong := slices.BinarySearchFunc(exchanges, other, byOrder)
	if at > 0 {
		before = exchanges[at-1]
	}
	if isAmong {
		at++
	}
	if at < len(exchanges) {
		after = exchanges[at]
	}
	return before, after
}

// earlier returns the one that was sent first, of those that are not nil.
func earlier(a, b *Exchange) *Exchange {
	if a == nil || b != nil && b.order < a.order {
		return b
	}
	return a
}
