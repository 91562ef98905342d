package baseline

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// Rename says that a spec's findings are accepted under the name of a file that is gone.
type Rename struct {
	Spec     *source.Names
	From, To string // as the baseline spells them
}

// gone returns the names whose files no longer exist. Names such as <stdin> and URLs never had a file.
func (b *Baseline) gone(isGone func(path string) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(b.specs)), func(name string) bool {
		file := filepath.FromSlash(name)
		if !filepath.IsAbs(file) {
			file = filepath.Join(filepath.Dir(b.File.Path), file)
		}
		return strings.HasPrefix(path.Base(name), "<") || strings.Contains(name, "://") || !isGone(file)
	})
}

// DropGone drops the entries of the specs whose files no longer exist, and returns those
// specs' names and how many entries they had.
func (b *Baseline) DropGone(isGone func(path string) bool) (names []string, dropped int) {
	names = b.gone(isGone)
	for _, name := range names {
		dropped += len(b.specs[name])
		delete(b.specs, name)
	}
	return names, dropped
}

// Renames returns, for each spec that has findings and no entries, the file that is
// gone whose entries match most of those findings.
func (b *Baseline) Renames(results []*lint.Result, isGone func(path string) bool) []Rename {
	results = slices.DeleteFunc(slices.Clone(results), func(result *lint.Result) bool {
		return len(result.Diagnostics) == 0 || b.section(result) == trafficSection || len(b.specs[b.name(result.Inputs[0])]) > 0
	})
	if len(results) == 0 {
		return nil
	}
	var renames []Rename
	gone := b.gone(isGone)
	for _, result := range results {
		rename, current, best := Rename{Spec: result.Inputs[0], To: b.name(result.Inputs[0])}, b.current(result), 0
		for _, from := range gone {
			matches := b.specs[from].countAmong(current, from, rename.To)
			if matches > best || matches == best && matches > 0 && path.Base(from) == path.Base(rename.To) {
				rename.From, best = from, matches
			}
		}
		if best > 0 {
			renames = append(renames, rename)
		}
	}
	return renames
}

// countAmong returns how many of the entries are among the others, once their spec is renamed.
func (e entries) countAmong(others entries, from, to string) (count int) {
	for k := range e {
		if k.File == from {
			k.File = to
		}
		if _, has := others[k]; has {
			count++
		}
	}
	return count
}
