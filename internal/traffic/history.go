package traffic

import (
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lro"
)

// history holds a recording's reads and writes by place, in the order of sending.
type history struct {
	origins  []string // sorted
	reads    map[string][]*Exchange
	writes   map[string][]*Exchange // under each resource that they may change
	cascades map[string][]*Exchange // DELETEs and batch writes, which may change or remove all that is beneath a place
	beneath  map[string][]*Exchange // writes, under each place above them
}

func newHistory() *history {
	return &history{reads: map[string][]*Exchange{}, writes: map[string][]*Exchange{}, cascades: map[string][]*Exchange{}, beneath: map[string][]*Exchange{}}
}

func (h *history) addOrigin(origin string) {
	if at, isKnown := slices.BinarySearch(h.origins, origin); !isKnown {
		h.origins = slices.Insert(h.origins, at, origin)
	}
}

func (h *history) addWrite(write *Exchange) {
	if isRefused := write.Status >= 300 && write.Status < 500 || write.Status == http.StatusServiceUnavailable; isRefused {
		return
	}
	h.writes[write.place] = append(h.writes[write.place], write)
	switch write.Method {
	case http.MethodDelete:
		h.cascades[write.place] = append(h.cascades[write.place], write)
	case http.MethodPost:
		// It may be an action, written as /orders/1:ship or as /orders/1/ship.
		owner := place(withoutVerb(write.URL))
		if owner == write.place {
			owner = lro.Up(write.place)
		}
		h.writes[owner] = append(h.writes[owner], write)
		if action := strings.ToLower(strings.TrimPrefix(write.place, owner)); strings.Contains(action, "batch") || strings.Contains(action, "bulk") {
			h.cascades[owner] = append(h.cascades[owner], write)
		}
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

// nearbyLimit is how many exchanges of a URL an operation looks at on each side of it.
// Many operations may share a URL, and without a limit each would be compared with
// every exchange in the recording.
const nearbyLimit = 8

// nearby returns the ordered exchanges that were sent shortly before another, and shortly after it.
func nearby(exchanges []*Exchange, other *Exchange) (before, after []*Exchange) {
	at, isAmong := slices.BinarySearchFunc(exchanges, other, byOrder)
	before, after = exchanges[max(at-nearbyLimit, 0):at], exchanges[at:]
	if isAmong {
		after = after[1:]
	}
	return before, after[:min(nearbyLimit, len(after))]
}

// position returns how many of some ordered exchanges were sent before another.
func position(exchanges []*Exchange, other *Exchange) int {
	at, _ := slices.BinarySearchFunc(exchanges, other, byOrder)
	return at
}

func byOrder(a, b *Exchange) int { return a.order - b.order }

// earlier returns the one that was sent first, of those that are not nil.
func earlier(a, b *Exchange) *Exchange {
	if a == nil || b != nil && b.order < a.order {
		return b
	}
	return a
}
