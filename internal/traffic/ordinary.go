package traffic

import (
	"net/http"
	"slices"

	"lrolint/internal/lro"
)

// isOrdinaryCreate reports whether a request only seemed to start work. Under a
// convention that starts work with 201 and Location, every create has both. It is an
// ordinary one if Location is no polling path, and no response shows a state.
func (t *Timeline) isOrdinaryCreate() bool {
	if t.Start.Status == http.StatusAccepted || !usesLocation(t.convention) || t.Start.Test.IsLongRunning || t.PollURL == nil {
		return false
	}
	poll := t.convention.Poll
	if _, fits := poll.ParentOf(t.PollURL.EscapedPath()); fits && poll.Segment() != "" {
		return false
	}
	showsState := func(e *Exchange) bool {
		hasField := e.JSON().Has(t.convention.Field(lro.StateRole).Name)
		return hasField && slices.Contains(t.convention.States.All(), t.convention.StateOf(e.JSON()))
	}
	return !showsState(t.Start) && !slices.ContainsFunc(t.Polls, showsState)
}
