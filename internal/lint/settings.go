package lint

import (
	"cmp"
	"slices"

	"lrolint/internal/glob"
	"lrolint/internal/lro"
)

// Settings say how one input is checked.
type Settings struct {
	lro.Options
	Ruleset      *Ruleset
	Catalog      Catalog             // every convention, so that their exception keys are known
	Severities   map[string]Severity // by rule id, where not the rule's own
	NoExceptions []string            // the ids of the rules that nothing in a spec can silence
	Waivers      *glob.Index[Waiver]
	FailOn       Threshold
	Baseline     BaselineFile
	Test         TestSettings

	LineHashes  bool // fill Span.LineHash
	KeepChanges bool // fill Diagnostic.Change, which keeps the document in memory
}

// BaselineFile says where an input's baseline is, or where a new one belongs.
type BaselineFile struct {
	Path    string
	IsInUse bool // it exists, or the config names it
}

// Severity returns a rule's severity under these settings.
func (s *Settings) Severity(rule *Rule) Severity { return cmp.Or(s.Severities[rule.ID], rule.Severity) }

// Runs reports whether a rule is part of the convention and is not turned off.
func (s *Settings) Runs(id string) bool {
	return slices.ContainsFunc(s.Ruleset.Rules, func(rule *Rule) bool { return rule.ID == id && s.Severity(rule) != Off })
}
