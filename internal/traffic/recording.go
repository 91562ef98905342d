package traffic

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Recording is a list of exchanges, sorted into operations.
type Recording struct {
	lro.Options
	File       *source.File
	Convention *lro.Convention

	Origins       []string // those whose operations are checked
	Timelines     []*Timeline
	AcceptedReads []*Exchange    // the GETs that were answered 202
	Unchecked     map[string]int // by reason
	Failures      []*source.Error
}

// NewRecording sorts exchanges, given in any order, into the operations of some
// origins. With no origins given, the operations must all come from one.
//
// The file is the HAR that the exchanges' entries are in. Exchanges that are in
// no file still need a name in reports, so for them pass a File with no text.
func NewRecording(file *source.File, exchanges []*Exchange, convention *lro.Convention, options lro.Options, origins []string) (*Recording, error) {
	exchanges = slices.SortedStableFunc(slices.Values(exchanges), func(a, b *Exchange) int { return a.Sent.Compare(b.Sent) })
	for i, exchange := range exchanges {
		exchange.order = i
	}
	r := &Recording{Options: options, File: file, Convention: convention, Unchecked: map[string]int{}}
	if err := r.findOperations(exchanges, origins); err != nil {
		return nil, err
	}
	r.findReads(exchanges)
	if err := r.readBodies(); err != nil {
		return nil, err
	}
	for _, timeline := range r.Timelines {
		for _, poll := range timeline.Polls {
			poll.state = convention.StateOf(poll.Body)
		}
		timeline.dropUnsettled()
		if timeline.End() == nil {
			r.Unchecked[NoEnd]++
		}
	}
	r.Failures = r.unpolled()
	return r, nil
}

// findOperations makes the timelines of the chosen origins, with their polls.
func (r *Recording) findOperations(exchanges []*Exchange, asked []string) (err error) {
	polls := pollRouter{byURL: map[string]*pollingURL{}, byPlace: map[string][]*pollingURL{}}
	seen := map[string]bool{}
	owners := map[*Exchange]string{} // for each start and accepted read, the origin that answers for it
	for _, exchange := range exchanges {
		owner := Origin(exchange.URL)
		seen[owner] = true
		if timeline := polls.find(exchange.URL); timeline != nil && exchange.Method == "GET" {
			owner = owners[timeline.Start] // a service may have its polls served elsewhere
			if target := Resolve(exchange.URL, exchange.Header("Location")); IsRedirect(exchange.Status) && target != nil {
				polls.expect(target, timeline)
			} else {
				timeline.Polls = append(timeline.Polls, exchange)
			}
		}
		if exchange.Method == "GET" && exchange.Status == http.StatusAccepted {
			r.AcceptedReads, owners[exchange] = append(r.AcceptedReads, exchange), owner
		} else if spec.Mutates(exchange.Method) && r.Convention.Starts(exchange.Status, exchange.Header, nil) {
			timeline := newTimeline(exchange, r.Convention)
			r.Timelines, owners[exchange] = append(r.Timelines, timeline), owner
			if timeline.PollURL != nil {
				polls.expect(timeline.PollURL, timeline)
			}
		}
	}
	r.Origins, err = chooseOrigins(seen, slices.Compact(slices.Sorted(maps.Values(owners))), asked)
	isLeftOut := func(exchange *Exchange) bool { return !slices.Contains(r.Origins, owners[exchange]) }
	r.AcceptedReads = slices.DeleteFunc(r.AcceptedReads, isLeftOut)
	r.Timelines = slices.DeleteFunc(r.Timelines, func(timeline *Timeline) bool { return isLeftOut(timeline.Start) })
	return err
}

func chooseOrigins(seen map[string]bool, accepting, asked []string) ([]string, error) {
	if len(asked) == 0 {
		if len(accepting) > 1 {
			return nil, fmt.Errorf("202 responses come from several origins (%s); name yours with --origin", strings.Join(accepting, ", "))
		}
		return accepting, nil
	}
	present := slices.DeleteFunc(slices.Clone(asked), func(origin string) bool { return !seen[origin] })
	if len(present) == 0 {
		return nil, fmt.Errorf("no request goes to %s; the recording has %s", strings.Join(asked, " or "), strings.Join(slices.Sorted(maps.Keys(seen)), ", "))
	}
	return present, nil
}

func (r *Recording) readBodies() error {
	var batch bodies
	seen := map[*Exchange]bool{}
	for _, timeline := range r.Timelines {
		batch.add(timeline.Start.Request.Body, &timeline.Request)
		for _, exchange := range slices.Concat(timeline.Polls, timeline.Before, timeline.Reads) {
			if seen[exchange] {
				continue
			}
			seen[exchange] = true
			if !exchange.Succeeded() {
				r.Unchecked[NotAnswered]++
			} else if gap := exchange.Response.Gap; gap != "" {
				r.Unchecked[gap]++
			} else {
				batch.add(exchange.Response.Body, &exchange.Body)
			}
		}
	}
	return batch.parse(r.File.Names)
}

// unpolled returns a failure for each operation of which nothing could be learned.
func (r *Recording) unpolled() []*source.Error {
	var failures []*source.Error
	for _, t := range r.Timelines {
		if t.PollURL == nil || t.repeated || t.LostPoll() != nil || slices.ContainsFunc(t.Polls, func(poll *Exchange) bool { return poll.Body != nil }) {
			continue
		}
		why := "the recording holds no poll of " + Path(t.PollURL) + "; record until the operation ends"
		if len(t.Polls) > 0 {
			last := t.Polls[len(t.Polls)-1]
			why = "none of its polls could be read (the last: " + last.outcome()
			if last.Succeeded() {
				why += ", " + last.Response.Gap
			}
			why += ")"
		}
		failures = append(failures, &source.Error{File: r.File.Names, Line: r.Line(t.Start), Message: fmt.Sprintf("%s was accepted, but %s", t.Start, why)})
	}
	return failures
}

// IsOperation reports whether a poll's body is a JSON object with an id or a status.
func (r *Recording) IsOperation(poll *Exchange) bool {
	return poll.Body != nil && (poll.Body.Get(r.Convention.Field(lro.IDRole).Name).HasValue() || poll.Body.Get(r.Convention.Field(lro.StateRole).Name).HasValue())
}

// Line returns the line on which an exchange's entry starts, or 0 if it is in no file.
func (r *Recording) Line(exchange *Exchange) int {
	if exchange.Entry == nil {
		return 0
	}
	return exchange.Entry.Line()
}

// Locate returns the position and the JSON Pointer of an entry's "request" or
// "response" key. For an exchange that is in no file, the span has only a name.
func (r *Recording) Locate(exchange *Exchange, key string) (source.Span, string) {
	if exchange.Entry == nil {
		return source.Span{File: r.File.Names}, ""
	}
	at := exchange.Entry.Get(key).Written()
	return at.Span(), tree.Pointer(at.Segments())
}
