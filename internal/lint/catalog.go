package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/lint/exception"
)

// Catalog is a list of conventions. The first is the default.
type Catalog []*Ruleset

// Names returns the conventions' names.
func (c Catalog) Names() []string {
	var names []string
	for _, ruleset := range c {
		names = append(names, ruleset.Name)
	}
	return names
}

// Convention returns a convention by name.
func (c Catalog) Convention(name string) (*Ruleset, error) {
	if at := slices.Index(c.Names(), name); at >= 0 {
		return c[at], nil
	}
	return nil, fmt.Errorf("unknown convention %q; use one of %s", name, strings.Join(c.Names(), ", "))
}

// Entry is a rule and the first convention that lists it.
type Entry struct {
	*Rule
	Ruleset *Ruleset
	IsInUse bool // the user has chosen that convention
}

// Entries returns every rule once, in the catalog's order.
func (c Catalog) Entries() []Entry {
	var entries []Entry
	for _, ruleset := range c {
		for _, rule := range ruleset.Rules {
			if !slices.ContainsFunc(entries, func(entry Entry) bool { return entry.Rule == rule }) {
				entries = append(entries, Entry{Rule: rule, Ruleset: ruleset})
			}
		}
	}
	return entries
}

// IDs returns the ids of Entries.
func (c Catalog) IDs() []string {
	var ids []string
	for _, entry := range c.Entries() {
		ids = append(ids, entry.ID)
	}
	return ids
}

// Find returns a rule. The id may lack its convention's prefix, or be spelled as
// an exception's key may be.
func (c Catalog) Find(id string) (Entry, error) {
	for _, entry := range c.Entries() {
		bare := strings.TrimPrefix(id, entry.Ruleset.Exceptions.KeyPrefix)
		if strings.EqualFold(entry.ID, bare) || strings.EqualFold(entry.ID, entry.Ruleset.Prefix+bare) {
			return entry, nil
		}
	}
	return Entry{}, c.Unknown(id)
}

// Unknown returns the error for a name that is no rule's id. If it is another
// tool's name for some rules, the error lists them.
func (c Catalog) Unknown(name string) error {
	for _, ruleset := range c {
		scope, isAlias := ruleset.Exceptions.Aliases[ruleset.Exceptions.KeyPrefix+strings.TrimPrefix(name, ruleset.Exceptions.KeyPrefix)]
		if id := strings.TrimPrefix(name, ruleset.Exceptions.KeyPrefix); slices.ContainsFunc(ruleset.Rules, func(rule *Rule) bool { return rule.ID == id }) {
			return fmt.Errorf("unknown rule %q; lrolint calls it %q", name, id)
		}
		switch {
		case isAlias && scope.Rules == nil:
			return fmt.Errorf("%q is a name from %s, for a check that lrolint does not make", name, ruleset.Exceptions.Tool)
		case isAlias:
			return fmt.Errorf("%q is a name from %s; in lrolint it maps to %s", name, ruleset.Exceptions.Tool, strings.Join(scope.Rules, ", "))
		}
	}
	if nearest, isAlike := Likely(name, c.IDs()); isAlike {
		return fmt.Errorf("unknown rule %q; did you mean %q?", name, nearest)
	}
	return fmt.Errorf(`unknown rule %q; "lrolint rules" lists them`, name)
}

// exceptionKeys returns what each key of an exception covers. The keys of all
// conventions are known, so that a spec can be checked under more than one.
func (c Catalog) exceptionKeys() map[string]exception.Scope {
	keys := map[string]exception.Scope{}
	for _, ruleset := range c {
		for _, rule := range ruleset.Rules {
			keys[rule.ID] = exception.Scope{Rules: rule.IDs()}
			keys[ruleset.Exceptions.KeyPrefix+rule.ID] = exception.Scope{Rules: rule.IDs(), NeededOn: ruleset.Exceptions.NeededOn[rule.ID]}
		}
		maps.Copy(keys, ruleset.Exceptions.Aliases)
	}
	return keys
}

// InEveryConvention reports whether the rule is lrolint's own, and so part of every convention.
func (e Entry) InEveryConvention() bool { return !strings.HasPrefix(e.ID, e.Ruleset.Prefix) }

// Link returns the address of the rule's guideline, or "".
func (e Entry) Link() string {
	if e.Ruleset.RuleURL == "" || e.InEveryConvention() {
		return ""
	}
	return e.Ruleset.RuleURL + e.ID
}

// Fixtures returns the folder of the rule's examples, beneath testdata/rules.
func (e Entry) Fixtures() string {
	return e.Ruleset.Folder + "/" + strings.TrimPrefix(e.ID, e.Ruleset.Prefix)
}
