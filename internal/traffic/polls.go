package traffic

import (
	"net/url"
	"slices"
	"strings"
)

// pollRouter hands each GET to the operation whose polling URL it asks for.
type pollRouter struct {
	byURL map[string]*Timeline
	// queryNames holds, for each place, the sets of query parameters that its
	// polling URLs use. A client may add others, such as a cache buster.
	queryNames map[string][][]string
}

// place is a URL without its query.
func place(address *url.URL) string {
	return Origin(address) + strings.TrimRight(address.Path, "/")
}

func pollKey(address *url.URL, names []string) string {
	query, kept := address.Query(), url.Values{}
	for _, name := range names {
		kept[name] = query[name]
	}
	return place(address) + "?" + kept.Encode()
}

func (p *pollRouter) open(timeline *Timeline) {
	if timeline.PollURL == nil {
		return
	}
	if earlier := p.expect(timeline.PollURL, timeline); earlier != nil {
		earlier.repeated = true
	}
}

// expect returns the timeline that had the URL before, if one did.
func (p *pollRouter) expect(address *url.URL, timeline *Timeline) *Timeline {
	if p.byURL == nil {
		p.byURL, p.queryNames = map[string]*Timeline{}, map[string][][]string{}
	}
	var names []string
	for name := range address.Query() {
		names = append(names, name)
	}
	slices.Sort(names)
	at := place(address)
	if !slices.ContainsFunc(p.queryNames[at], func(known []string) bool { return slices.Equal(known, names) }) {
		p.queryNames[at] = append(p.queryNames[at], names)
		slices.SortStableFunc(p.queryNames[at], func(a, b []string) int { return len(b) - len(a) })
	}
	key := pollKey(address, names)
	earlier := p.byURL[key]
	p.byURL[key] = timeline
	return earlier
}

func (p *pollRouter) route(get *Exchange) {
	for _, names := range p.queryNames[place(get.URL)] {
		timeline := p.byURL[pollKey(get.URL, names)]
		if timeline == nil {
			continue
		}
		if target, err := get.URL.Parse(get.Header("Location")); IsRedirect(get.Status) && err == nil {
			p.expect(target, timeline)
		} else {
			timeline.Polls = append(timeline.Polls, get)
		}
		return
	}
}
