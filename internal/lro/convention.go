// Package lro decides, once for all rules, which operations are long-running
// and what their parents, Operations endpoints and schemas are.
package lro

import (
	"slices"
	"strings"
	"unicode"

	"lrolint/internal/tree"
)

// Convention is the table of facts about one way of writing LROs.
type Convention struct {
	Name  string // as on the command line
	Title string

	PollingHeader Header // on a 202: where to poll

	// PerResource says that each parent has its own Operations endpoints, as a
	// list and an item. Otherwise one item endpoint serves the whole API.
	PerResource bool

	// Operation describes the polled body. If NameMatters, a schema is known
	// by its name or shape; otherwise it is whatever an endpoint returns.
	Operation   Field
	NameMatters bool
	IDField     string
	WaitField   string // the body's polling interval in seconds, if it has one

	States States
}

// StatusField holds the state in every convention.
const StatusField = "status"

// Header is a header that a 202 declares.
type Header struct {
	Name        string
	Type        tree.Kind
	Format      string
	Description string
}

// Presence says how a field stands toward its schema's required list.
type Presence int

// The presences. An advised one is reported as a warning.
const (
	Free             Presence = iota // may be required or not
	Always                           // must be required
	AlwaysAdvised                    // should be required
	Sometimes                        // must not be required
	SometimesAdvised                 // should not be required
)

// Field is a field of the Operation, or the Operation itself.
type Field struct {
	Name        string
	Type        tree.Kind
	Format      string
	Enum        []string
	Presence    Presence
	Omissible   bool // a schema need not declare it
	Fields      []Field
	Component   string // the name of its own schema, if it gets one
	Description string
}

// Field returns a nested field. The name must be in the table.
func (f Field) Field(name string) Field {
	return f.Fields[slices.IndexFunc(f.Fields, func(field Field) bool { return field.Name == name })]
}

// IsRequired reports whether the field belongs in the required list.
func (f Field) IsRequired() bool { return f.Presence == Always || f.Presence == AlwaysAdvised }

// Accepts reports whether a JSON type suits the field.
func (f Field) Accepts(kind tree.Kind) bool {
	isNumber := func(kind tree.Kind) bool { return kind == tree.Integer || kind == tree.Number }
	return kind == f.Type || isNumber(kind) && isNumber(f.Type)
}

// States are the values of the status field.
type States struct {
	Unfinished        []string
	Succeeded, Failed string
	OtherEnds         []string
	OpenEnded         bool // every status that is not unfinished is an end
}

// All returns the named states, in the order of an operation's life.
func (s States) All() []string {
	return slices.Concat(s.Unfinished, []string{s.Succeeded, s.Failed}, s.OtherEnds)
}

// IsUnfinished reports whether work goes on in this state.
func (s States) IsUnfinished(status string) bool { return slices.Contains(s.Unfinished, status) }

// IsFinished reports whether the status is terminal. An unknown one may be neither.
func (s States) IsFinished(status string) bool {
	return status != "" && !s.IsUnfinished(status) && (s.OpenEnded || slices.Contains(s.All(), status))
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

// Expired describes the 404 response of a poll.
const Expired = "There is no such operation, or it has expired."
