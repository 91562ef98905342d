package lro

import (
	"slices"
	"strings"
	"unicode"
)

// States sorts the values that Convention.StateOf returns by what they mean.
type States struct {
	Unfinished, Succeeded, Failed []string
	OtherEnds                     []string // terminal, but neither a success nor a failure
	OpenEnded                     bool     // every state that is not unfinished is terminal
}

const (
	notDone       = "not done"
	done          = "done"
	doneWithError = "done with an error"
)

// FlagStates are the states of a convention whose state field is a boolean, as
// AIP-151's "done" is. An absent flag is false, and the error tells a failure from a success.
var FlagStates = States{Unfinished: []string{notDone}, Succeeded: []string{done}, Failed: []string{doneWithError}}

// All returns the named states, in the order of an operation's life.
func (s States) All() []string {
	return slices.Concat(s.Unfinished, s.Succeeded, s.Failed, s.OtherEnds)
}

// IsUnfinished reports whether work goes on in this state.
func (s States) IsUnfinished(state string) bool { return slices.Contains(s.Unfinished, state) }

// IsSucceeded reports whether the state is a success.
func (s States) IsSucceeded(state string) bool { return slices.Contains(s.Succeeded, state) }

// IsFailed reports whether the state is a failure.
func (s States) IsFailed(state string) bool { return slices.Contains(s.Failed, state) }

// IsFinished reports whether the state is terminal. An unknown state may be
// neither finished nor unfinished.
func (s States) IsFinished(state string) bool {
	return state != "" && !s.IsUnfinished(state) && (s.OpenEnded || slices.Contains(s.All(), state))
}

var unfinishedWords = []string{
	"accepted", "active", "created", "executing", "inprogress", "new", "notstarted", "paused", "queued", "enqueued",
	"received", "requested", "scheduled", "started", "submitted", "suspended", "waiting",
}

// SoundsUnfinished reports whether a status from any vocabulary names work
// that has not ended.
func SoundsUnfinished(status string) bool {
	word := Normalize(status)
	return slices.Contains(unfinishedWords, word) || strings.HasSuffix(word, "ing") && word != "missing" && !strings.HasSuffix(word, "warning") ||
		strings.HasSuffix(word, "requested") || strings.HasSuffix(word, "inprogress") || strings.HasPrefix(word, "waiting")
}

// Normalize drops case and punctuation, so that names in any style compare equal.
func Normalize(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
