package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/lint/exception"
)

// InvalidException reports an exception that cannot silence anything. Every convention lists it.
var InvalidException = &Rule{
	ID:       "invalid-exception",
	Severity: Error,
	Summary:  "An exception names a known rule and gives a reason.",
	Why: `An exception is a decision that someone will have to review later. With no
reason it cannot be reviewed, and with a misspelt key it looks like a decision
while it silences nothing.`,
	Reports: `An exception in a spec with an empty reason, or with an unknown key that starts
like a rule's id or is an id without its prefix. Other tools' keys are ignored.`,
	Exception: func(pass *Pass, entry exception.Entry, keys map[string]exception.Scope) {
		switch scope, known := keys[entry.Key]; {
		case scope.Rules != nil && entry.Reason == "":
			pass.Report(Finding{
				Subject: place{entry.Node}, Clause: "reason",
				Message: fmt.Sprintf("the exception %q gives no reason, so it silences nothing", entry.Key),
				Help:    fmt.Sprintf("write it as %q", entry.Key+": <why this is acceptable>"),
			})
		case !known && looksLikeRuleID(entry.Key, pass.run.settings.Catalog, keys):
			pass.Report(Finding{
				Subject: place{entry.Node}, Clause: "key",
				Message: fmt.Sprintf("the exception %q names no rule, so it silences nothing", entry.Key),
				Help:    fmt.Sprintf("did you mean %q?", Nearest(entry.Key, slices.Sorted(maps.Keys(keys)))),
			})
		}
	},
}

// looksLikeRuleID reports whether a key starts with a convention's prefix, or is a rule's id without it.
func looksLikeRuleID(key string, catalog Catalog, keys map[string]exception.Scope) bool {
	return slices.ContainsFunc(catalog, func(ruleset *Ruleset) bool {
		bare := strings.TrimPrefix(strings.ToLower(key), ruleset.Exceptions.KeyPrefix)
		_, lacksPrefix := keys[ruleset.Prefix+bare]
		return lacksPrefix || strings.HasPrefix(bare+"-", strings.ToLower(ruleset.Prefix))
	})
}

// UnusedException reports an exception that has outlived its finding. Every convention lists it.
var UnusedException = &Rule{
	ID:       "unused-exception",
	Severity: Warning,
	Summary:  "An exception silences something.",
	Why: `An exception that outlives its fault stays ready to hide the next one. Remove
it when the fault is fixed.`,
	Reports: `A key that silenced nothing although a rule that it covers ran. It never
reports a legacy marker, a key for a whole guideline, or a key for a rule that
only traffic can trigger.`,
	UnusedException: func(pass *Pass, entry exception.Entry) {
		pass.Report(Finding{
			Subject: place{entry.Node}, Clause: "unused",
			Message: fmt.Sprintf("the exception %q silences nothing", entry.Key),
			Help:    "remove it, or move it to the object that has the finding",
		})
	},
}
