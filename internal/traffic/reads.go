package traffic

import (
	"slices"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
)

// findReads gives each timeline the reads of its resource that no other write
// separates from it.
func (r *Recording) findReads(exchanges []*Exchange) {
	all := map[string][]*Exchange{} // for each resource, its reads and the writes that may have changed it
	for _, timeline := range r.Timelines {
		all[timeline.resource] = nil
	}
	for _, exchange := range exchanges {
		for _, resource := range exchange.touches() {
			if events, wanted := all[resource]; wanted {
				all[resource] = append(events, exchange)
			}
		}
	}
	for _, timeline := range r.Timelines {
		events := all[timeline.resource]
		at, _ := slices.BinarySearchFunc(events, timeline.Start, byOrder)
		from, to := at, at+1
		for from > 0 && events[from-1].Method == "GET" {
			from--
		}
		for to < len(events) && events[to].Method == "GET" {
			to++
		}
		timeline.Before, timeline.Reads = events[from:at], events[at+1:to]
		if from > 0 {
			timeline.previous = events[from-1].started
		}
		if to < len(events) {
			// A read that was still in flight may show the next write.
			timeline.Reads = slices.DeleteFunc(slices.Clone(timeline.Reads), func(read *Exchange) bool { return read.Answered.After(events[to].Sent) })
		}
	}
}

func byOrder(a, b *Exchange) int { return a.order - b.order }

// touches returns the resources that an exchange reads or may change.
func (e *Exchange) touches() []string {
	exact := place(e.URL)
	if e.Method == "GET" {
		return []string{exact}
	}
	if refused := e.Status >= 300 && e.Status < 500; refused || !spec.Mutates(e.Method) {
		return nil
	}
	if e.Method != "POST" {
		return []string{exact}
	}
	// A POST may be a custom method, or an action beneath its resource.
	return slices.Compact([]string{exact, place(withoutVerb(e.URL)), lro.Up(exact)})
}

// dropUnsettled drops the earlier reads that were made while a previous
// operation on the resource could still land its change.
func (t *Timeline) dropUnsettled() {
	if t.previous != nil {
		end := t.previous.End()
		t.Before = slices.DeleteFunc(slices.Clone(t.Before), func(read *Exchange) bool { return end == nil || read.order < end.order })
	}
}
