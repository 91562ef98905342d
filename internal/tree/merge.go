package tree

import (
	"slices"

	"github.com/pb33f/go-yaml"
)

// maxCached bounds the merged entries that an index caches for one filter. Without
// a bound, a chain of merges would take memory by the square of its length.
const maxCached = 64

// merging is what a mapping takes from others through <<. Its own keys win,
// and then those of the earliest source.
type merging struct {
	sources   []*index
	inherited map[string]entry   // caches find by name, misses included
	filtered  map[string][]entry // caches selected by the filter's name; nil if too many entries pass
}

func isMerge(key *yaml.Node) bool { return key.Value == "<<" && key.Tag == "!!merge" }

// addSources adds the mappings that a << entry names.
func (d *Document) addSources(x *index, merge entry) {
	values := []*yaml.Node{content(merge.value)}
	if values[0].Kind == yaml.SequenceNode {
		values = values[0].Content
	}
	for _, value := range values {
		if value = content(value); value.Kind == yaml.MappingNode {
			merged := d.index(value)
			x.sources, x.faults = append(x.sources, merged), append(x.faults, merged.faults[:min(len(merged.faults), 1)]...)
		} else if !isNull(value) {
			x.faults = append(x.faults, d.fault(merge.key, "syntax error: << can merge only mappings"))
		}
	}
}

// find returns the zero entry for a name that is not there.
func (x *index) find(name string) entry {
	if at, ok := x.byName[name]; ok {
		return x.own[at]
	}
	found, known := x.inherited[name]
	if known || len(x.sources) == 0 {
		return found
	}
	if x.inherited == nil {
		x.inherited = map[string]entry{}
	}
	x.inherited[name] = entry{} // a mapping can merge itself
	for _, source := range x.sources {
		if found = source.find(name); found.key != nil {
			break
		}
	}
	x.inherited[name] = found
	return found
}

// selected returns the mapping's own entries that pass a filter, then those that it merges.
func (x *index) selected(filter Filter) []entry {
	if len(x.sources) == 0 {
		return slices.DeleteFunc(slices.Clone(x.own), func(found entry) bool { return !filter.Wants(found.name()) })
	}
	if entries := x.cached(filter); entries != nil {
		return entries
	}
	return x.collect(filter)
}

// cached is selected, or nil if too many entries pass to cache them. It fills the
// caches of the sources first, so that in a long chain of merges each mapping
// reads its source's result and does not walk the chain again.
func (x *index) cached(filter Filter) []entry {
	if entries, tried := x.filtered[filter.Name]; tried {
		return entries
	}
	if x.filtered == nil {
		x.filtered = map[string][]entry{}
	}
	x.filtered[filter.Name] = nil
	for _, source := range x.sources {
		if source.cached(filter) == nil {
			return nil
		}
	}
	if entries := x.collect(filter); len(entries) <= maxCached {
		x.filtered[filter.Name] = entries
	}
	return x.filtered[filter.Name]
}

func (x *index) collect(filter Filter) []entry {
	entries, taken, seen := []entry{}, map[string]bool{}, map[*index]bool{}
	var visit func(*index)
	visit = func(from *index) {
		if seen[from] {
			return
		}
		seen[from] = true
		listed, sources := from.own, from.sources
		if cached := from.filtered[filter.Name]; cached != nil {
			listed, sources = cached, nil
		}
		for _, found := range listed {
			if filter.Wants(found.name()) && !taken[found.name()] {
				taken[found.name()], entries = true, append(entries, found)
			}
		}
		for _, source := range sources {
			visit(source)
		}
	}
	visit(x)
	return entries
}
