package traffic

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// Timeline is one operation: the request that was answered 202, its polls, and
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
	repeated bool // a later request was handed the same polling URL
	events   []*Exchange
}

func newTimeline(start *Exchange, convention *lro.Convention) *Timeline {
	t := &Timeline{Start: start, Handle: start.Header(convention.PollingHeader.Name), states: convention.States, resource: place(start.URL)}
	if address, err := start.URL.Parse(t.Handle); err == nil && t.Handle != "" {
		t.PollURL = address
	}
	if start.Method == "POST" && (t.PollURL == nil || lro.Up(lro.Up(place(t.PollURL))) != t.resource) {
		t.resource = withoutVerb(start)
		if t.PollURL != nil && lro.Up(lro.Up(place(t.PollURL))) == lro.Up(place(start.URL)) {
			t.resource = lro.Up(place(start.URL)) // an action written as a path
		}
	}
	return t
}

// State returns the status in a poll's body, or "".
func (e *Exchange) State() string {
	if e.Body == nil {
		return ""
	}
	return e.Body.Get(lro.StatusField).Text()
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
	if len(t.Polls) > 0 && (t.Polls[0].Status == 404 || t.Polls[0].Status == 405) {
		return t.Polls[0]
	}
	return nil
}

func (t *Timeline) String() string { return t.Start.String() }

// Moment is one exchange of a timeline, as the subject of a finding.
type Moment struct {
	Timeline *Timeline
	Exchange *Exchange
}

// At returns one of the timeline's moments.
func (t *Timeline) At(exchange *Exchange) Moment { return Moment{t, exchange} }

// Identify names the operation, and the entry at which it went wrong.
func (m Moment) Identify() (method, path string, holder *tree.Node) {
	_, _, holder = m.Exchange.Identify()
	return m.Timeline.Start.Method, m.Timeline.Start.Path(), holder
}

// Step is one line of a timeline's story.
type Step struct {
	Exchange *Exchange
	Text     string
	Skipped  int // how many exchanges before it are left out
}

// Story returns the few exchanges that explain a moment: the earlier read, the
// start, the moment's neighbours, and the last poll.
func (m Moment) Story() []Step {
	t := m.Timeline
	if t.events == nil {
		t.events = slices.Concat(t.Before, []*Exchange{t.Start}, t.Polls, t.Reads)
		slices.SortFunc(t.events, byOrder)
		t.events = slices.Compact(t.events)
	}
	position := func(exchange *Exchange) int {
		at, _ := slices.BinarySearchFunc(t.events, exchange, byOrder)
		return at
	}
	start, here := position(t.Start), position(m.Exchange)
	shown := []int{start - 1, start, here - 2, here - 1, here, here + 1}
	if len(t.Polls) > 0 {
		shown = append(shown, position(t.Polls[len(t.Polls)-1]))
	}
	slices.Sort(shown)
	var steps []Step
	previous := -1
	for _, at := range slices.Compact(shown) {
		if at < 0 || at >= len(t.events) {
			continue
		}
		exchange := t.events[at]
		step := Step{Exchange: exchange, Text: fmt.Sprintf("%+.1fs %s -> %s", exchange.Sent.Sub(t.Start.Sent).Seconds(), exchange, exchange.outcome())}
		if _, isPoll := slices.BinarySearchFunc(t.Polls, exchange, byOrder); isPoll && exchange.State() != "" {
			step.Text += fmt.Sprintf(" %.40s", exchange.State())
		}
		if previous >= 0 {
			step.Skipped = at - previous - 1
		}
		steps, previous = append(steps, step), at
	}
	return steps
}

func (e *Exchange) outcome() string {
	if e.Status <= 0 {
		return "no response"
	}
	return strconv.Itoa(e.Status)
}
