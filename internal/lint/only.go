package lint

import (
	"fmt"
	"slices"
)

// SelectRules returns the full ids of the rules that a user named. A rule that ran
// on none of the specs is an error, since it would pass without checking anything.
func SelectRules(results []Result, names []string) ([]string, error) {
	var (
		catalog Catalog
		ids     []string
	)
	for _, result := range results {
		if result.Settings != nil && !slices.Contains(catalog, result.Settings.Ruleset) {
			catalog = append(catalog, result.Settings.Ruleset)
		}
	}
	if catalog == nil {
		return nil, nil // no spec could be read, and the run fails for that
	}
	for _, name := range names {
		entry, err := catalog.Find(name)
		switch {
		case err != nil:
			return nil, err
		case !entry.ChecksSpecs():
			return nil, fmt.Errorf("%s is seen only in traffic", entry.ID)
		case !slices.ContainsFunc(results, func(result Result) bool { return result.Settings != nil && result.Settings.Runs(entry.ID) }):
			return nil, fmt.Errorf("the config turns %s off", entry.ID)
		}
		ids = append(ids, entry.ID)
	}
	return ids, nil
}

// KeepOnly drops the diagnostics of all but some rules, and returns how many of
// those were not suppressed.
func (r *Result) KeepOnly(ids []string) (dropped int) {
	r.Diagnostics = slices.DeleteFunc(r.Diagnostics, func(d Diagnostic) bool {
		isOther := !slices.Contains(ids, d.Rule.ID)
		if isOther && d.Suppression == nil {
			dropped++
		}
		return isOther
	})
	return dropped
}
