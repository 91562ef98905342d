package traffic

import (
	"net/url"
	"slices"
	"strings"

	"lrolint/internal/lro"
)

// PollURLIn returns the URL at which a response tells the client to poll, or nil.
// For a request that started work, that is where its handle leads. For a GET, it
// is a renewed URL, which only a poll that shows unfinished work can give.
func PollURLIn(convention *lro.Convention, e *Exchange) *url.URL {
	handle := handleOf(convention, e)
	reference := convention.PollReference(e.URL, handle)
	if e.Method != "GET" || handle == "" {
		return Resolve(e.URL, reference)
	}
	isURL := reference == handle // and not the Operation's id or name
	renewed := Resolve(e.URL, handle)
	if !isURL || renewed == nil || !e.Succeeded() || convention.States.IsFinished(convention.StateOf(e.JSON())) {
		return nil
	}
	// Location has other uses, such as naming the resource that is being made.
	if usesLocation(convention) && lro.Last(lro.Up(place(renewed))) != lro.Last(lro.Up(place(e.URL))) {
		return nil
	}
	return renewed
}

func handleOf(convention *lro.Convention, e *Exchange) string {
	if convention.Start.Handle.Field == "" {
		return e.Header(convention.Start.Handle.Header.Name)
	}
	return convention.Start.Handle.Read(e.Header, e.JSON())
}

func usesLocation(convention *lro.Convention) bool {
	return strings.EqualFold(convention.Start.Handle.Header.Name, "Location")
}

// pollRouter finds the operation whose polling URL a request asks for.
type pollRouter struct {
	byURL   map[string]*pollingURL
	byPlace map[string][]*pollingURL
	// byEnd holds the operations whose handle is an id or a name, by the end of their
	// polling path. What precedes that is a guess, which the client knows better.
	byEnd map[string]*Timeline
	depth int // the number of segments in such an end
}

type pollingURL struct {
	query    url.Values
	timeline *Timeline // the last operation that was given this URL
}

func newPollRouter() *pollRouter {
	return &pollRouter{byURL: map[string]*pollingURL{}, byPlace: map[string][]*pollingURL{}, byEnd: map[string]*Timeline{}}
}

// open notes where a new operation is polled.
func (p *pollRouter) open(t *Timeline) {
	if t.PollURL == nil {
		return
	}
	if p.expect(t.PollURL, t); t.convention.PollReference(t.Start.URL, t.Handle) != t.Handle {
		p.depth = max(strings.Count(t.convention.Poll.Path, "/"), 2)
		p.byEnd[p.endOf(place(t.PollURL))] = t
	}
}

func (p *pollRouter) endOf(at string) string {
	start := at
	for range p.depth {
		start = lro.Up(start)
	}
	return at[len(start):]
}

// expect notes that an operation is polled at a URL.
func (p *pollRouter) expect(address *url.URL, timeline *Timeline) {
	at, query := place(address), pollQuery(address)
	key := at + "?" + query.Encode()
	if known := p.byURL[key]; known != nil {
		known.timeline.isSuperseded = known.timeline.isSuperseded || known.timeline != timeline
		known.timeline = timeline
		return
	}
	p.byURL[key] = &pollingURL{query, timeline}
	p.byPlace[at] = append(p.byPlace[at], p.byURL[key])
}

// find returns the operation that is polled at a place with a URL's query, or nil.
// A client may add parameters of its own, such as a cache buster, so failing an exact
// match it takes the latest polling URL whose parameters are all in this one, and last
// of all one that has none.
func (p *pollRouter) find(at string, address *url.URL) *Timeline {
	candidates := p.byPlace[at]
	if len(candidates) == 0 {
		return p.byEnd[p.endOf(at)]
	}
	query := pollQuery(address)
	if exact := p.byURL[at+"?"+query.Encode()]; exact != nil {
		return exact.timeline
	}
	for _, candidate := range slices.Backward(candidates) {
		if len(candidate.query) > 0 && hasParameters(query, candidate.query) {
			return candidate.timeline
		}
	}
	if bare := p.byURL[at+"?"]; bare != nil {
		return bare.timeline
	}
	return nil
}

// pollQuery leaves out api-version, which Azure's clients replace with their own.
func pollQuery(address *url.URL) url.Values {
	query := Query(address)
	query.Del("api-version")
	return query
}

func hasParameters(query, wanted url.Values) bool {
	for name, values := range wanted {
		// Schemathesis writes "[Filtered]" in place of a secret value.
		if !slices.Equal(values, query[name]) && query.Get(name) != "[Filtered]" {
			return false
		}
	}
	return true
}
