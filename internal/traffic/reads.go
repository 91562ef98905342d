package traffic

import (
	"net/http"
	"slices"

	"lrolint/internal/lro"
)

// Reads are the GETs of one URL, with any query, around the start of an operation.
// They reach to the writes before and after it, so that no other write explains a
// difference between them, except those that Timeline.OtherWrites gives.
type Reads struct{ Before, After []*Exchange }

// findReads gives a timeline the reads that show what its operation did.
func (h *history) findReads(t *Timeline) {
	resource := place(t.resource)
	window := h.windowOf(t, resource)
	t.Resource = window.cut(h.reads[resource])
	if collection := CollectionOf(t.convention, t.Start.Method, t.Start.URL, t.PollURL); collection != nil {
		t.Collection = window.cut(t.during(h.reads[place(collection)]))
	}
	if t.end != nil {
		h.findResultReads(t)
	}
	if t.PollURL != nil && t.convention.Poll.ListField != "" {
		h.findOperationLists(t, lro.Up(place(t.PollURL)))
	}
	h.findDeletion(t, resource)
	t.otherWrites[0], t.otherWrites[1] = nearby(h.beneath[resource], t.Start)
	t.otherWrites[2], t.otherWrites[3] = nearby(h.writes[resource], t.Start)
}

func (h *history) findResultReads(t *Timeline) {
	result := ResultURL(t.convention, t.Start, t.end)
	if result == nil {
		return
	}
	t.result = place(result)
	query := pollQuery(result)
	reads := without(t.during(h.reads[t.result]), func(read *Exchange) bool { return !hasParameters(Query(read.URL), query) })
	t.Result = h.windowOf(t, t.result).cut(reads)
}

func (h *history) findOperationLists(t *Timeline, at string) {
	moments := []*Exchange{t.Start}
	if t.end != nil {
		moments = append(moments, t.end)
		if gone := slices.IndexFunc(t.Polls, (*Exchange).IsGone); gone >= 0 {
			moments = append(moments, t.Polls[gone])
		}
	}
	for _, moment := range moments {
		before, after := nearby(h.reads[at], moment)
		t.OperationLists = slices.Concat(t.OperationLists, before[max(len(before)-1, 0):], after)
	}
	slices.SortFunc(t.OperationLists, byOrder)
	t.OperationLists = slices.Compact(t.OperationLists)
	// A write to the list adds or removes Operations, unless the list is the resource itself.
	if _, later := nearby(h.writes[at], t.Start); len(later) > 0 && later[0].place == at && at != place(t.resource) && at != lro.Up(place(t.resource)) {
		t.Writes = append(t.Writes, later[0])
		slices.SortFunc(t.Writes, byOrder)
	}
}

func (h *history) findDeletion(t *Timeline, resource string) {
	if t.Start.Method == http.MethodDelete {
		t.deletion = t.Start
		return
	}
	for _, at := range append(placesAbove(resource), resource) {
		before, after := nearby(h.cascades[at], t.Start)
		if len(after) > 0 {
			t.deletion = earlier(t.deletion, after[0])
		}
		for _, write := range before {
			if end := write.settled(); end == nil || !t.Start.Follows(end) {
				t.deletion = earlier(t.deletion, write)
			}
		}
	}
}

// during returns those of some ordered reads that were sent during the operation or near it.
func (t *Timeline) during(reads []*Exchange) []*Exchange {
	last := t.Start
	if t.end != nil {
		last = t.end
	} else if len(t.Polls) > 0 {
		last = t.Polls[len(t.Polls)-1]
	}
	return reads[max(position(reads, t.Start)-nearbyLimit, 0):min(position(reads, last)+nearbyLimit, len(reads))]
}

// provesNothing reports whether a read may not show what the server holds: a shared
// cache answered it, or it went out for a user who may be shown less.
func (t *Timeline) provesNothing(read *Exchange) bool {
	if age, _ := Seconds(read.Header("Age")); age > 0 {
		return true
	}
	return (read.IsGone() || read.IsList()) && t.isFromOtherUser(read)
}

// OtherWrites returns the nearby writes that may have taken effect between two of
// the timeline's reads: those beneath its resource, and other creates in its collection.
func (t *Timeline) OtherWrites(before, after *Exchange) []*Exchange {
	var found []*Exchange
	for _, writes := range t.otherWrites {
		for _, write := range writes {
			if end := write.settled(); !write.Follows(after) && (end == nil || !before.Follows(end)) {
				found = append(found, write)
			}
		}
	}
	return found
}
