package traffic

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
)

// Recording is a HAR file, sorted into operations.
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

// Read reads a HAR file. With no origins given, the 202s must all come from one.
func Read(file *source.File, convention *lro.Convention, options lro.Options, origins []string) (*Recording, error) {
	exchanges, doc, err := readHAR(file)
	if err != nil {
		return nil, err
	}
	r := &Recording{Options: options, File: file, Convention: convention, Unchecked: map[string]int{}}
	if err := r.findOperations(exchanges, origins); err != nil {
		return nil, err
	}
	history := r.findReads(exchanges)
	if err := r.readBodies(); err != nil {
		return nil, err
	}
	history.dropUnsettled(r.Timelines)
	for _, timeline := range r.Timelines {
		if timeline.End() == nil {
			r.Unchecked[NoEnd]++
		}
	}
	r.Failures = append(r.unpolled(), doc.Faults...)
	return r, nil
}

// findOperations makes the timelines of the chosen origins, with their polls.
func (r *Recording) findOperations(exchanges []*Exchange, asked []string) (err error) {
	polls := newPollRouter()
	seen := map[string]bool{}
	owners := map[*Exchange]string{} // for each 202, the origin that answers for it
	for _, exchange := range exchanges {
		owner := Origin(exchange.URL)
		seen[owner] = true
		switch isAccepted := exchange.Status == 202; {
		case exchange.Method == "GET":
			if timeline := polls.route(exchange); timeline != nil {
				owner = owners[timeline.Start] // a service may have its polls served elsewhere
			}
			if isAccepted {
				r.AcceptedReads = append(r.AcceptedReads, exchange)
				owners[exchange] = owner
			}
		case isAccepted && spec.Mutates(exchange.Method):
			timeline := newTimeline(exchange, r.Convention)
			r.Timelines = append(r.Timelines, timeline)
			polls.open(timeline)
			owners[exchange] = owner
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
		batch.add([]byte(timeline.Start.Entry.Get("request").Get("postData").Get("text").Text()), &timeline.Request)
		for _, exchange := range slices.Concat(timeline.Polls, timeline.Before, timeline.Reads) {
			if seen[exchange] {
				continue
			}
			seen[exchange] = true
			if !exchange.Succeeded() {
				r.Unchecked[NotAnswered]++
			} else if body, unchecked := exchange.Content(); unchecked != "" {
				r.Unchecked[unchecked]++
			} else {
				batch.add(body, &exchange.Body)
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
			if _, unchecked := last.Content(); last.Succeeded() {
				why += ", " + unchecked
			}
			why += ")"
		}
		failures = append(failures, t.Start.Entry.Error(fmt.Sprintf("%s was accepted, but %s", t.Start, why)))
	}
	return failures
}

// IsOperation reports whether a poll's body is a JSON object with an id or a status.
func (r *Recording) IsOperation(poll *Exchange) bool {
	return poll.Body != nil && (poll.Body.Get(r.Convention.IDField).HasValue() || poll.Body.Get(lro.StatusField).HasValue())
}
