package traffic

import "lrolint/internal/spec"

// Test says why a test run sent a request. It is zero for other traffic.
type Test struct {
	// Operation is the spec's operation that the request exercises. Findings point at it.
	Operation     *spec.Operation
	IsLongRunning bool // the spec says so
	IsCreate      bool // it asks for a resource that does not exist yet

	Caller Caller
	Flaw   string // how the body breaks its schema on purpose, as in `"size" is missing`

	// These are set when an outsider reads an Operation, or the list that holds it:
	// the request that started the operation, and the outsider's read of its parent.
	Start, Parent *Exchange
}

// Caller is who sent a request. The values complete the words "a request with".
type Caller string

// The callers. A read by anyone but the user is part of no timeline.
const (
	User     Caller = ""
	Nobody   Caller = "no credential"
	Stranger Caller = "the stranger's credential"
)

// MustBeRefused reports whether a write was invalid or unauthorized on purpose.
func (t Test) MustBeRefused() bool { return t.Caller != User || t.Flaw != "" }

// String says what is unusual about the request, to follow its name. It is "" if nothing is.
func (t Test) String() string {
	switch {
	case t.Caller != User:
		return " with " + string(t.Caller)
	case t.Flaw != "":
		return " with a body in which " + t.Flaw
	}
	return ""
}

// Started returns the operation that a request started, or nil.
func (e *Exchange) Started() *Timeline { return e.started }
