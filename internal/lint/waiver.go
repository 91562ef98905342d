package lint

import (
	"strings"

	"lrolint/internal/lro"
)

// Waiver is an exception that is written in the config.
type Waiver struct {
	Rule    string
	Method  string       // "" for any
	Path    lro.PathGlob // "" for any subject, schemas included
	Schema  string       // "" for any
	Reason  string
	EndedOn string // the last day that it held, if that is past
}

// IndexPattern returns the pattern under which Settings.Waivers files the waiver.
func (w Waiver) IndexPattern() string { return w.Rule + "/" + w.Schema + "/" + w.Path.IndexPattern() }

func (w Waiver) covers(d *Diagnostic) bool {
	switch {
	case w.Rule != d.Rule.ID && w.Rule != d.Rule.Twin, w.Method != "" && !strings.EqualFold(w.Method, d.Method), w.Schema != "" && w.Schema != d.Schema:
		return false
	case w.Path == "":
		return true
	case d.OnTraffic:
		return w.Path.MatchesURL(d.Path)
	}
	return d.Path != "" && w.Path.Matches(d.Path)
}

// waive suppresses a diagnostic that a waiver covers. If only expired waivers do, its help says so.
func (s *Settings) waive(d *Diagnostic) {
	ended := ""
	var candidates []Waiver
	for _, id := range d.Rule.IDs() {
		candidates = append(candidates, s.Waivers.Candidates(id, d.Schema, lro.IndexName(d.Path))...)
	}
	for _, waiver := range candidates {
		if !waiver.covers(d) {
			continue
		}
		if waiver.EndedOn == "" {
			d.Suppression = &Suppression{Kind: ByConfig, Reason: waiver.Reason}
			return
		}
		ended = max(ended, waiver.EndedOn)
	}
	if ended != "" {
		d.Help += " (its exception in the config ended on " + ended + ")"
	}
}
