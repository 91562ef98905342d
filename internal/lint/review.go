package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// InvalidException and UnusedException judge the exceptions themselves. Every
// convention lists them, and the engine runs them after the other rules.
var (
	InvalidException = &Rule{
		ID:       "invalid-exception",
		Severity: Error,
		Summary:  "An exception names a known rule and gives a reason.",
		Why: `An exception is a decision that someone will have to review later. With no
reason it cannot be reviewed, and with a misspelt key it looks like a decision
while it silences nothing.`,
		Reports: `An entry of x-xgen-IPA-exception with an empty reason, or with an unknown key
that starts like one of ours or is one without its prefix. Keys of other IPAs
are ignored.`,
	}
	UnusedException = &Rule{
		ID:       "unused-exception",
		Severity: Warning,
		Summary:  "An exception silences something.",
		Why: `An exception that outlives its fault stays ready to hide the next one. Remove
it when the fault is mended.`,
		Reports: `A key that silenced nothing although a rule that it covers ran. It never
reports the legacy marker, the bare xgen-IPA-132, or a key for a rule that only
traffic can trigger.`,
	}
)

// review runs the two rules above. isComplete says that every verdict was reached.
func (e *exceptions) review(pass *Pass, isComplete bool) {
	if pass.rule != InvalidException && pass.rule != UnusedException {
		return
	}
	for _, entry := range e.entries() {
		if finding, invalid := e.validate(entry); invalid && pass.rule == InvalidException {
			pass.Report(finding)
		} else if !invalid && pass.rule == UnusedException && isComplete && e.isIdle(entry) {
			pass.Report(Finding{
				Subject: place{entry}, Clause: "unused",
				Message: fmt.Sprintf("the exception %q silences nothing", entry.Name()),
				Help:    "remove it, or move it to the object that has the finding",
			})
		}
	}
}

// entries returns each written exception once, leaving out those in parts of
// shared files that this spec does not use.
func (e *exceptions) entries() []*tree.Node {
	var entries []*tree.Node
	seen, targets := map[exceptionPlace]bool{}, e.api.Doc.Targets()
	for _, written := range e.written {
		isUsed := written.Document() == e.api.Doc.Root.Document()
		for step := range written.Ancestry() {
			isUsed = isUsed || targets[step.ID()]
		}
		if !isUsed {
			continue
		}
		listed := append(written.Entries(), written.Items()...)
		if written.Kind() == tree.String {
			listed = append(listed, written)
		}
		for _, entry := range listed {
			if at := placeOf(entry); !seen[at] {
				seen[at], entries = true, append(entries, entry)
			}
		}
	}
	return entries
}

func (e *exceptions) validate(entry *tree.Node) (finding Finding, invalid bool) {
	key, reason := entry.Name(), reasonOf(entry)
	if key == exceptionKey || entry.Parent().Kind() == tree.Array {
		key, reason = entry.Text(), "" // a key with no mapping around it
	}
	alias, known := e.keys[key]
	switch {
	case known && reason == "" && alias.Rules != nil:
		return Finding{
			Subject: place{entry}, Clause: "reason",
			Message: fmt.Sprintf("the exception %q gives no reason, so it silences nothing", key),
			Help:    fmt.Sprintf("write it as %q", key+": <why this is acceptable>"),
		}, true
	case !known && e.looksLikeOurs(key):
		return Finding{
			Subject: place{entry}, Clause: "key",
			Message: fmt.Sprintf("the exception %q names no rule, so it silences nothing", key),
			Help:    fmt.Sprintf("did you mean %q?", Nearest(key, slices.Sorted(maps.Keys(e.keys)))),
		}, true
	}
	return Finding{}, false
}

func (e *exceptions) looksLikeOurs(key string) bool {
	key = strings.TrimPrefix(strings.ToLower(key), spectralsMark) + "-"
	return slices.ContainsFunc(e.settings.Catalog, func(ruleset *Ruleset) bool {
		_, lacksPrefix := e.keys[ruleset.Prefix+strings.TrimSuffix(key, "-")]
		return lacksPrefix || strings.HasPrefix(key, strings.ToLower(ruleset.Prefix))
	})
}

func (e *exceptions) isIdle(entry *tree.Node) bool {
	alias := e.keys[entry.Name()]
	return !e.used[placeOf(entry)] && !alias.MayBeIdle && slices.ContainsFunc(alias.Rules, func(rule *Rule) bool {
		return rule.Spec != nil && e.settings.Runs(rule.ID)
	})
}
