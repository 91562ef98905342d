package traffic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"lrolint/internal/tree"
)

// Moment is one exchange of a timeline, as the subject of a finding.
type Moment struct {
	Timeline *Timeline
	Exchange *Exchange
}

// At returns one of the timeline's moments.
func (t *Timeline) At(exchange *Exchange) Moment { return Moment{t, exchange} }

// Identify names the operation by the request that started it.
func (m Moment) Identify() (method, path string, holder *tree.Node) {
	return m.Timeline.Start.Identify()
}

// Step is one exchange of a timeline, as a line of a report.
type Step struct {
	Exchange *Exchange
	Text     string
	Skipped  int // how many exchanges before it are left out
	IsFault  bool
}

// Steps returns the one step of a finding about an exchange that is in no timeline.
func (e *Exchange) Steps() []Step {
	return []Step{{Exchange: e, Text: e.String() + e.Test.String() + " -> " + e.outcome(), IsFault: true}}
}

// Steps returns the few exchanges that explain a moment: the earlier read, the
// start, the moment's neighbours, and the end or else the last poll.
func (m Moment) Steps() []Step {
	t := m.Timeline
	// Of the other lists, only the moment itself and what it is compared with are shown.
	events := slices.Concat(t.Resource.Before, []*Exchange{t.Start, m.Exchange}, t.Polls, t.Resource.After)
	if slices.Contains(t.Collection.After, m.Exchange) {
		events = append(events, t.Collection.Before...)
	}
	parent := m.Exchange.Test.Parent
	if parent != nil {
		events = []*Exchange{parent, t.Start, cmp.Or(t.End(), t.Start), m.Exchange}
	}
	slices.SortFunc(events, byOrder)
	events = slices.Compact(events)
	start, here := position(events, t.Start), position(events, m.Exchange)
	shown := []int{start - 1, start, here - 2, here - 1, here, here + 1}
	if end := t.End(); end != nil {
		shown = append(shown, position(events, end))
	} else if len(t.Polls) > 0 {
		shown = append(shown, position(events, t.Polls[len(t.Polls)-1]))
	}
	if parent != nil {
		shown = append(shown, position(events, parent))
	}
	slices.Sort(shown)
	var steps []Step
	previous := -1
	for _, at := range slices.Compact(shown) {
		if at < 0 || at >= len(events) {
			continue
		}
		exchange := events[at]
		since := exchange.Sent.Sub(t.Start.Sent).Round(100 * time.Millisecond) // or else it could show as -0.0s
		step := Step{Exchange: exchange, IsFault: exchange == m.Exchange, Text: fmt.Sprintf("%+.1fs %s%s -> %s", since.Seconds(), exchange, exchange.Test, exchange.outcome())}
		if exchange.State() != "" {
			step.Text += " " + Shorten(exchange.State(), 40)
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

// Shorten cuts a server's text to a number of characters. It marks the cut with
// "…", by which the redactor finds a secret that was cut in two.
func Shorten(text string, length int) string {
	if cut := fmt.Sprintf("%.*s", length, text); cut != text {
		return cut + "…"
	}
	return text
}
