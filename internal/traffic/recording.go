package traffic

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
)

// Recording is a list of exchanges, sorted into operations.
type Recording struct {
	lro.Options
	File       *source.File
	Convention *lro.Convention

	Exchanges     []*Exchange // all of them, in the order of sending
	Origins       []string    // those whose operations are checked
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
	r := &Recording{Options: options, File: file, Convention: convention, Exchanges: slices.Clone(exchanges), Unchecked: map[string]int{}}
	slices.SortStableFunc(r.Exchanges, func(a, b *Exchange) int { return a.Sent.Compare(b.Sent) })
	s := sorter{Recording: r, asked: origins, polls: newPollRouter(), history: newHistory()}
	for i, exchange := range r.Exchanges {
		exchange.order, exchange.place = i, place(exchange.URL)
		s.add(exchange)
	}
	r.Timelines = slices.DeleteFunc(r.Timelines, (*Timeline).isOrdinaryCreate)
	if err := s.checkOrigins(); err != nil {
		return nil, err
	}
	for _, t := range r.Timelines {
		s.history.findReads(t)
		for _, reads := range t.reads() {
			for _, read := range *reads {
				r.decode(read)
				read.takeEvidence()
			}
			*reads = without(*reads, t.provesNothing)
		}
	}
	r.findGaps(s.history)
	return r, nil
}

// decode makes sure that an exchange's Request and Response are filled in.
func (r *Recording) decode(exchange *Exchange) {
	if entry := exchange.undecoded; entry != nil {
		exchange.undecoded = nil
		if err := entry.decode(); err != nil {
			exchange.Response.Gap = NotRecorded
			r.Failures = append(r.Failures, source.Blame(r.File.Names, err))
		}
	}
}

// IsOperation reports whether a poll's body is a JSON object with an id or a state.
func (r *Recording) IsOperation(poll *Exchange) bool {
	has := func(role lro.FieldRole) bool { return poll.Body.Get(r.Convention.Field(role).Name).HasValue() }
	return poll.Body != nil && (has(lro.IDRole) || has(lro.StateRole))
}

// sorter takes a recording's exchanges one by one, in the order of sending.
type sorter struct {
	*Recording
	asked   []string // the origins to check, if the user named any
	polls   *pollRouter
	history *history
}

func (s *sorter) add(e *Exchange) {
	origin := Origin(e.URL)
	s.history.addOrigin(origin)
	switch {
	case e.Test.Caller != User && e.Method == http.MethodGet:
	case e.Method == http.MethodGet:
		s.addRead(e, origin)
	case spec.Mutates(e.Method):
		s.addWrite(e, origin)
	}
}

func (s *sorter) addRead(read *Exchange, origin string) {
	if t := s.polls.find(read.place, read.URL); t != nil {
		origin = Origin(t.Start.URL) // a service may have its polls served elsewhere
		s.addPoll(t, read)
	}
	s.history.reads[read.place] = append(s.history.reads[read.place], read)
	if read.Status == http.StatusAccepted && s.admit(origin) {
		s.AcceptedReads = append(s.AcceptedReads, read)
	}
}

func (s *sorter) addPoll(t *Timeline, poll *Exchange) {
	s.decode(poll)
	if target := Resolve(poll.URL, poll.Header("Location")); IsRedirect(poll.Status) && target != nil && !CarriesOperation(s.Convention, poll) {
		s.polls.expect(target, t)
		return
	}
	if poll.IsGone() && t.isFromOtherUser(poll) {
		s.Unchecked[OtherUser]++
		return
	}
	t.addPoll(poll)
	if renewed := PollURLIn(s.Convention, poll); renewed != nil {
		s.polls.expect(renewed, t)
	}
}

func (s *sorter) addWrite(write *Exchange, origin string) {
	// The write may be to the Operation itself, to its :cancel or to its /cancel.
	for _, at := range []string{write.place, place(withoutVerb(write.URL)), lro.Up(write.place)} {
		// A server may also have its clients poll the resource itself.
		if t := s.polls.find(at, write.URL); t != nil && place(t.resource) != at && place(t.resource) != lro.Up(at) {
			t.Writes = append(t.Writes, write)
			break
		}
	}
	if write.Succeeded() && s.isWanted(origin) {
		s.addSuccessfulWrite(write, origin)
	}
	if isRetry := write.started != nil && write.started.Start != write; !isRetry {
		s.history.addWrite(write)
	}
}

func (s *sorter) addSuccessfulWrite(write *Exchange, origin string) {
	switch s.decode(write); {
	case StartsWork(s.Convention, write) && s.admit(origin):
		t := newTimeline(write, s.Convention)
		if t.PollURL != nil {
			if first := s.polls.find(place(t.PollURL), t.PollURL); first != nil && first.isRetriedBy(write) {
				write.started = first
				return
			}
		}
		s.Timelines = append(s.Timelines, t)
		s.polls.open(t)
	case s.Convention.Start.Handle.Field != "" && write.Response.Gap != "" && slices.Contains(s.Convention.Start.Statuses, write.Status):
		s.Unchecked[write.Response.Gap]++ // only its body would show whether it started work
	}
}

func (s *sorter) isWanted(origin string) bool {
	return len(s.asked) == 0 || slices.Contains(s.asked, origin)
}

// admit reports whether the work of an origin is checked, and if so, notes that it has some.
func (s *sorter) admit(origin string) bool {
	if s.isWanted(origin) && !slices.Contains(s.Origins, origin) {
		s.Origins = append(s.Origins, origin)
	}
	return s.isWanted(origin)
}

// checkOrigins settles Origins. It fails if the user must name one, or named none that is there.
func (s *sorter) checkOrigins() error {
	if slices.Sort(s.Origins); len(s.asked) == 0 {
		if len(s.Origins) > 1 {
			return fmt.Errorf("operations start at several origins (%s); name yours with --origin", strings.Join(s.Origins, ", "))
		}
		return nil
	}
	s.Origins = slices.DeleteFunc(slices.Clone(s.asked), func(origin string) bool { return !slices.Contains(s.history.origins, origin) })
	if len(s.Origins) == 0 {
		return fmt.Errorf("no request goes to %s; the recording has %s", strings.Join(s.asked, " or "), strings.Join(s.history.origins, ", "))
	}
	return nil
}
