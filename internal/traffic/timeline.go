package traffic

import (
	"bytes"
	"net/http"
	"net/url"
	"slices"

	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// Timeline is one operation: the request that started it, its polls, and the
// other exchanges that show what it did. Each list is in the order of sending.
type Timeline struct {
	Start   *Exchange
	Handle  string   // what tells the client where to poll, as the server sent it
	PollURL *url.URL // nil without a usable handle

	Polls          []*Exchange
	Writes         []*Exchange // requests that tried to change the Operation
	OperationLists []*Exchange // the reads of the Operation's list around Start, the end and its expiry

	Resource   Reads // of what the request changes; for a create, that is the collection
	Collection Reads // of the List that holds the resource
	Result     Reads // of the URL that the successful Operation links to

	convention   *lro.Convention
	resource     *url.URL
	result       string         // the place that the successful Operation links to, or ""
	otherWrites  [4][]*Exchange // see OtherWrites
	end          *Exchange
	deletion     *Exchange // the first write that may remove the resource after Start
	isSuperseded bool      // a later request was handed the same polling URL
}

func newTimeline(start *Exchange, convention *lro.Convention) *Timeline {
	t := &Timeline{
		Start: start, Handle: handleOf(convention, start), PollURL: PollURLIn(convention, start), convention: convention,
	}
	t.resource, start.started = ResourceOf(convention, start.Method, start.URL, t.PollURL), t
	if EndsAtOnce(convention, start) {
		t.addPoll(start)
	}
	return t
}

// EndsAtOnce reports whether the response that starts work is itself a finished
// Operation, so that no poll is needed.
func EndsAtOnce(convention *lro.Convention, start *Exchange) bool {
	isOperation := convention.StartsWithOperation() || convention.Start.Body == lro.Required && start.Status == http.StatusAccepted
	return isOperation && convention.States.IsFinished(convention.StateOf(start.JSON()))
}

// StartsWork reports whether the response to a write starts an operation, if only
// with the wrong status: any 202 does, and so does another 2xx with a header that
// is only ever a handle.
func StartsWork(convention *lro.Convention, write *Exchange) bool {
	if convention.Start.Handle.Field != "" {
		return convention.Starts(write.Status, write.Header, write.JSON())
	}
	return convention.Starts(write.Status, write.Header, nil) || write.Succeeded() && !usesLocation(convention) && handleOf(convention, write) != ""
}

// ResultURL returns where a successful operation says that its result is, or nil. The
// body of its last poll says so. If that has no link, a POST's Location header does,
// unless it is the handle.
func ResultURL(convention *lro.Convention, start, end *Exchange) *url.URL {
	field, body := convention.Field(lro.ResultRole), end.JSON()
	switch {
	case field.Type != tree.String || !convention.States.IsSucceeded(convention.StateOf(body)):
		return nil
	case !body.Get(field.Name).HasValue() && start.Method == http.MethodPost && !usesLocation(convention):
		return Resolve(start.URL, start.Header("Location"))
	case body.Get(field.Name).Kind() != tree.String:
		return nil
	}
	return Resolve(end.URL, body.Get(field.Name).Text())
}

func (t *Timeline) addPoll(poll *Exchange) {
	t.Polls = append(t.Polls, poll)
	if poll.takeEvidence(); poll.Body == nil && CarriesOperation(t.convention, poll) {
		poll.Body = poll.JSON()
	}
	if poll.state = t.convention.StateOf(poll.Body); t.end == nil && t.convention.States.IsFinished(poll.state) {
		t.end = poll
	}
}

// CarriesOperation reports whether a response that is no 2xx holds the Operation. An ordinary
// error may have an id or a status too, so it takes both, and a state that is named.
func CarriesOperation(convention *lro.Convention, poll *Exchange) bool {
	id := convention.Field(lro.IDRole).Name
	return poll.Status >= 300 && (id == "" || poll.JSON().Get(id).HasValue()) && slices.Contains(convention.States.All(), convention.StateOf(poll.JSON()))
}

// reads returns each of the timeline's lists of reads.
func (t *Timeline) reads() [7]*[]*Exchange {
	return [...]*[]*Exchange{&t.Resource.Before, &t.Resource.After, &t.Collection.Before, &t.Collection.After, &t.Result.Before, &t.Result.After, &t.OperationLists}
}

// isRetriedBy reports whether a request repeats Start before any poll, and was given the same handle.
func (t *Timeline) isRetriedBy(again *Exchange) bool {
	return len(t.Polls) == 0 && again.Method == t.Start.Method && again.place == t.Start.place &&
		bytes.Equal(again.Request.Body, t.Start.Request.Body) && handleOf(t.convention, again) == t.Handle
}

// HasStartingStatus reports whether Start was answered as the convention starts work.
func (t *Timeline) HasStartingStatus() bool {
	return slices.Contains(t.convention.Start.Statuses, t.Start.Status)
}

// End returns the first poll that shows a terminal state, or nil.
func (t *Timeline) End() *Exchange { return t.end }

// LostPoll returns the first poll if it found no Operation there, or else nil.
func (t *Timeline) LostPoll() *Exchange {
	if len(t.Polls) > 0 && IsLost(t.Polls[0].Status) && t.Polls[0].Body == nil {
		return t.Polls[0]
	}
	return nil
}

// MayBeDeletedBy reports whether a DELETE of the resource, or of something above it,
// had been sent by the time that a read was answered.
func (t *Timeline) MayBeDeletedBy(read *Exchange) bool {
	return t.deletion != nil && !t.deletion.Follows(read)
}

// ResourceID returns the last segment of the resource's path.
func (t *Timeline) ResourceID() string { return lro.Last(place(t.resource)) }

// CreatedID returns the id of what a create made, if its result is in the collection, or else "".
func (t *Timeline) CreatedID() string {
	if !t.MayCreate() || lro.Up(t.result) != t.Start.place {
		return ""
	}
	return lro.Last(t.result)
}

// MayCreate reports whether the request is a POST to the very URL that is read as
// its resource, as a create's is.
func (t *Timeline) MayCreate() bool {
	return t.Start.Method == http.MethodPost && place(t.resource) == t.Start.place
}

func (t *Timeline) String() string { return t.Start.String() }
