package lint

import (
	"lrolint/internal/lint/exception"
	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// Ruleset is a convention's facts and rules.
type Ruleset struct {
	*lro.Convention
	Folder     string // of its fixtures
	Prefix     string // of its rule ids
	Guideline  string // the guideline and its revision
	RuleURL    string // followed by a rule's id, if the guideline has a page
	Rules      []*Rule
	Exceptions Exceptions

	// EndpointName is what a summary calls an endpoint that clients poll.
	EndpointName string
	// File is the convention file that describes it, or "" if it is written in Go.
	File string
	// FromFacts says that its rules ask only for what the facts say, so that a
	// convention file may change any of those.
	FromFacts bool
}

// Exceptions says how a spec records that it breaks a rule on purpose.
type Exceptions struct {
	Extension string                     // holds entries of the form "rule id: reason"
	KeyPrefix string                     // may precede a rule's id, as another tool spells it
	Aliases   map[string]exception.Scope // the keys that are not a rule's id

	// Tool names the other tool, if it checks this convention too. NeededOn holds, by
	// rule id, the exception.Scope.NeededOn of each key with the KeyPrefix.
	Tool     string
	NeededOn map[string]func(*lro.API) []*tree.Node

	// Implied, if set, returns the reason for which an operation is excepted from
	// a rule by something other than an entry, or "".
	Implied func(rule *Rule, operation *tree.Node) string
}

// Key returns the key to write for a rule. It has the prefix if the other tool,
// which refuses a key without it, checks this convention too.
func (e Exceptions) Key(ruleID string) string {
	if e.Tool == "" {
		return ruleID
	}
	return e.KeyPrefix + ruleID
}
