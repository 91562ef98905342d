// Package lint runs a convention's rules, and turns what they report into
// diagnostics.
//
// A Rule has a check for each kind of evidence. Run and RunTraffic call the
// checks with a Pass, to which they report Findings. Each finding then gets a
// position, a severity, the exception that covers it if there is one, and a
// fingerprint, and becomes a Diagnostic in the Result. Merge joins the results
// of several inputs. The package does no I/O.
package lint

import (
	"lrolint/internal/lint/exception"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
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

// Threshold is the least severity that fails a run. "" means Error.
type Threshold string

// Never is the threshold that no finding reaches.
const Never Threshold = "never"

// Thresholds are the values that users can give. The first is the default.
var Thresholds = []string{string(Error), string(Warning), string(Never)}

// Fails reports whether the diagnostic fails the run.
func (d *Diagnostic) Fails() bool {
	return d.Suppression == nil && d.FailOn != Never && (d.Severity == Error || d.FailOn == Threshold(Warning))
}

// Rule is one guideline. It has a check for each kind of evidence that can show
// it broken.
type Rule struct {
	ID       string
	Severity Severity
	Summary  string // one sentence
	Why      string
	Reports  string // what it reports, for explain and the docs

	// Twin is the id of a rule that reports the same fault, where it is a matter of
	// judgement which of the two applies. What accepts a finding of one accepts both.
	Twin string
	// Suspects says that its findings are on operations that may be undeclared LROs, which Survey lists.
	Suspects bool

	// Asks, if set, says what the rule asks for under one convention, for explain.
	Asks func(convention *lro.Convention) string

	Spec    func(pass *Pass, api *lro.API)
	Traffic func(pass *Pass, recording *traffic.Recording)
	Body    func(pass *Pass, body Body) // runs on polls, and on a spec's examples

	Trial Trial // the requests that a test run sends for Traffic to judge

	// These two run on a spec's exceptions, after the other checks of all rules.
	// Exception runs on each one, and UnusedException on each that silenced nothing
	// although a rule that it covers checked the whole spec.
	Exception       func(pass *Pass, entry exception.Entry, keys map[string]exception.Scope)
	UnusedException func(pass *Pass, entry exception.Entry)
}

// IDs returns the rule's id, and its twin's if it has one.
func (r *Rule) IDs() []string {
	if r.Twin == "" {
		return []string{r.ID}
	}
	return []string{r.ID, r.Twin}
}

// ChecksSpecs reports whether a spec can show the rule broken.
func (r *Rule) ChecksSpecs() bool {
	return r.Spec != nil || r.Exception != nil || r.UnusedException != nil
}

// ChecksTraffic reports whether traffic can show the rule broken.
func (r *Rule) ChecksTraffic() bool { return r.Traffic != nil || r.Body != nil }

// Subject is what a finding is about: an operation, a path or an exchange.
type Subject interface {
	Identify() (method, path string, holder *tree.Node)
}

// Finding is what a rule reports.
//
// Where one clause covers faults of several degrees, Details lists each way in which
// the subject falls short, such as "has CANCELLED". A baseline stores them, and takes
// a finding with a further detail for new. No details means the worst degree.
type Finding struct {
	Subject  Subject    // nil for a finding about a schema
	Clause   string     // a short, stable key, such as "missing:expiresAt"
	At       *tree.Node // the fault, which need not exist; nil for the subject itself
	Details  []string   // how bad it is, for the baseline
	Advisory bool       // a warning even in an error rule
	IsProof  bool       // an error even in a warning rule, unless the config sets the rule's severity
	Message  string     // what was found and what is wanted
	Help     string     // what to change
	Related  []Related
	// IsShared says that the findings with the same clause and last related location
	// need one change, there. Reports for people show only the first of them.
	IsShared bool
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
	State  string // as Convention.StateOf reads it
	Method string // of the request that started the operation; "" in an example

	// Schema is the one that an example illustrates. It is nil on traffic.
	Schema *spec.Schema

	subject Subject // the poll, or the example
	label   string
}

// String names the body at the start of a message.
func (b Body) String() string { return b.label }
