// Package lint runs a convention's rules and turns what they report into
// located, fingerprinted diagnostics. It does no I/O.
package lint

import (
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// Severity is how much a finding matters.
type Severity string

// The severities. Off only occurs in settings.
const (
	Off     Severity = "off"
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Threshold is the least severity that fails a run.
type Threshold string

// Never is the threshold that no finding reaches.
const Never Threshold = "never"

// Thresholds are the values that users can give. The first is the default.
var Thresholds = []string{string(Error), string(Warning), string(Never)}

// IsReachedBy reports whether a diagnostic fails the run.
func (t Threshold) IsReachedBy(d *Diagnostic) bool {
	return d.Suppression == nil && t != Never && (d.Severity == Error || t == Threshold(Warning))
}

// Rule is one guideline. It has a check for each kind of evidence that can show
// it broken.
type Rule struct {
	ID       string
	Severity Severity
	Summary  string // one sentence
	Why      string
	Reports  string // what it reports, for explain and the docs

	Spec    func(pass *Pass, api *lro.API)
	Traffic func(pass *Pass, recording *traffic.Recording)
	Body    func(pass *Pass, body Body) // runs on polls, and on a spec's examples
}

// ChecksSpecs reports whether a spec can show the rule broken.
func (r *Rule) ChecksSpecs() bool {
	return r.Spec != nil || r == InvalidException || r == UnusedException
}

// ChecksTraffic reports whether traffic can show the rule broken.
func (r *Rule) ChecksTraffic() bool { return r.Traffic != nil || r.Body != nil }

// Ruleset is a convention's facts and rules.
type Ruleset struct {
	*lro.Convention
	Folder    string // of its fixtures
	Prefix    string // of its rule ids
	Guideline string // the guideline and its revision
	RuleURL   string // followed by a rule's id, if the guideline has a page
	Rules     []*Rule

	// Aliases are the other keys under which an exception may name rules.
	Aliases []Alias
	// Legacy are the rules from which MongoDB's legacy marker excepts.
	Legacy []*Rule
}

// Alias is an exception key that is not a rule's id.
type Alias struct {
	Key       string
	Rules     []*Rule
	Clauses   []string // patterns for path.Match; none means every clause
	MayBeIdle bool     // never reported as unused
}

// Subject is what a finding is about: an operation, a path or an exchange.
type Subject interface {
	Identify() (method, path string, holder *tree.Node)
}

// Finding is what a rule reports.
type Finding struct {
	Subject  Subject    // nil for a finding about a schema
	Clause   string     // a short, stable key, such as "missing:expiresAt"
	At       *tree.Node // the fault, which need not exist; nil for the subject itself
	Advisory bool       // a warning even in an error rule
	Message  string     // what was found and what is wanted
	Help     string     // what to change
	Related  []Related
	Change   Change // what fix should do, if it can
}

// Related is another place that explains a finding.
type Related struct {
	At      *tree.Node
	Message string
}

// Body is one Operation as JSON: a poll's body, or an example in a spec.
type Body struct {
	*tree.Node
	Method string // of the request that started the operation; "" in an example

	label string
}

// Status returns the body's status, or "".
func (b Body) Status() string { return b.Get(lro.StatusField).Text() }

// String names the body at the start of a message.
func (b Body) String() string { return b.label }
