package traffic

import (
	"maps"
	"net/url"
	"slices"
)

// pollRouter hands each GET to the operation whose polling URL it asks for. A
// client may add parameters of its own, such as a cache buster.
type pollRouter struct {
	byURL map[string]*pollingURL
	// filed holds each URL under its place and its rarest parameter, so that a
	// GET is compared with few of them, however many share a place.
	filed map[shelf][]*pollingURL
}

type pollingURL struct {
	query    url.Values
	timeline *Timeline // the last that was given it
}

type shelf struct{ place, name, value string }

func newPollRouter() *pollRouter {
	return &pollRouter{byURL: map[string]*pollingURL{}, filed: map[shelf][]*pollingURL{}}
}

// shelves returns one for each of a URL's parameters, and last one for none.
func shelves(at string, query url.Values) []shelf {
	var all []shelf
	for _, name := range slices.Sorted(maps.Keys(query)) {
		all = append(all, shelf{at, name, query.Get(name)})
	}
	return append(all, shelf{place: at})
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
func (p *pollRouter) expect(address *url.URL, timeline *Timeline) (earlier *Timeline) {
	at, query := place(address), address.Query()
	key := at + "?" + query.Encode()
	if known := p.byURL[key]; known != nil {
		earlier, known.timeline = known.timeline, timeline
		return earlier
	}
	p.byURL[key] = &pollingURL{query, timeline}
	rarest := slices.MinFunc(shelves(at, query), func(a, b shelf) int { return len(p.filed[a]) - len(p.filed[b]) })
	p.filed[rarest] = append(p.filed[rarest], p.byURL[key])
	return nil
}

// route returns the timeline that a GET polls, or nil.
func (p *pollRouter) route(get *Exchange) *Timeline {
	var best *pollingURL
	query := get.URL.Query()
	for _, shelf := range shelves(place(get.URL), query) {
		for _, candidate := range p.filed[shelf] {
			if candidate.isPartOf(query) && (best == nil || len(candidate.query) > len(best.query)) {
				best = candidate
			}
		}
	}
	if best == nil {
		return nil
	}
	if target := Resolve(get.URL, get.Header("Location")); IsRedirect(get.Status) && target != nil {
		p.expect(target, best.timeline)
	} else {
		best.timeline.Polls = append(best.timeline.Polls, get)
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
