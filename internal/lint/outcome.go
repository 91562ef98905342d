package lint

import (
	"net/http"

	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
)

// Outcome is what came of a request, in words that hold for every convention.
type Outcome string

// The outcomes.
const (
	Succeeded  Outcome = "succeeded"
	WorkFailed Outcome = "failed"
	OtherEnd   Outcome = "ended"      // in another terminal state, such as a cancellation
	Unfinished Outcome = "unfinished" // no poll showed a terminal state
	Refused    Outcome = "refused"    // with a 4xx
	Immediate  Outcome = "immediate"  // with a 2xx that starts no operation
	Unknown    Outcome = "unknown"    // any other answer, or none
)

// OutcomeOf returns how an operation ended, and the state that shows it: the
// terminal one, or else the last one.
func OutcomeOf(timeline *traffic.Timeline, states lro.States) (outcome Outcome, state string) {
	end := timeline.End()
	for _, poll := range timeline.Polls {
		if poll.State() != "" {
			state = poll.State()
		}
		switch {
		case states.IsSucceeded(state):
			return Succeeded, state
		case states.IsFailed(state):
			return WorkFailed, state
		case poll == end:
			return OtherEnd, state
		}
	}
	return Unfinished, state
}

// OutcomeOfAnswer returns the outcome of a request that started no operation.
func OutcomeOfAnswer(request *traffic.Exchange) Outcome {
	switch status := request.Status; {
	case request.Succeeded():
		return Immediate
	case status == http.StatusRequestTimeout, status == http.StatusTooManyRequests:
		return Unknown // the server has not judged the request
	case status >= 400 && status < 500:
		return Refused
	}
	return Unknown
}

// NotStarted describes a request in a recording that started no operation.
func NotStarted(request *traffic.Exchange, recording *source.Names) Operation {
	return Operation{Input: recording, File: recording, Method: request.Method, Path: request.Path(), Status: request.Status, Outcome: OutcomeOfAnswer(request)}
}
