package traffic

import (
	"net/url"
	"slices"
)

// pollRouter finds the operation whose polling URL a GET asks for.
type pollRouter struct {
	byURL   map[string]*pollingURL
	byPlace map[string][]*pollingURL // in the order in which they were handed out
}

type pollingURL struct {
	query    url.Values
	timeline *Timeline // the last operation that was given this URL
}

// expect notes that an operation is polled at a URL.
func (p *pollRouter) expect(address *url.URL, timeline *Timeline) {
	at, query := place(address), address.Query()
	key := at + "?" + query.Encode()
	if known := p.byURL[key]; known != nil {
		known.timeline.repeated = known.timeline.repeated || known.timeline != timeline
		known.timeline = timeline
		return
	}
	p.byURL[key] = &pollingURL{query, timeline}
	p.byPlace[at] = append(p.byPlace[at], p.byURL[key])
}

// find returns the operation that is polled at a URL, or nil. A client may add
// parameters of its own, such as a cache buster, so failing an exact match it
// takes the polling URL that has the most parameters, all of them in this one.
func (p *pollRouter) find(address *url.URL) *Timeline {
	at, query := place(address), address.Query()
	if exact := p.byURL[at+"?"+query.Encode()]; exact != nil {
		return exact.timeline
	}
	best := &pollingURL{}
	for _, candidate := range p.byPlace[at] {
		if len(candidate.query) >= len(best.query) && candidate.isPartOf(query) {
			best = candidate
		}
	}
	return best.timeline
}

func (u *pollingURL) isPartOf(query url.Values) bool {
	for name, values := range u.query {
		if !slices.Equal(values, query[name]) {
			return false
		}
	}
	return true
}
