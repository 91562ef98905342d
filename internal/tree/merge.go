package tree

import "github.com/pb33f/go-yaml"

// maxRemembered bounds the merged entries that an index keeps. Without a bound,
// a chain of merges would take memory by the square of its length.
const maxRemembered = 64

// merging is what a mapping takes from others through <<. Its own keys win,
// and then those of the earliest source.
type merging struct {
	sources   []*index
	inherited map[string]entry   // the lookups so far, misses included
	few       map[string][]entry // what passes each filter, by its name; nil if too many do
}

func isMerge(key *yaml.Node) bool { return key.Value == "<<" && key.Tag == "!!merge" }

func (d *Document) sourcesOf(merge entry) []*index {
	values := []*yaml.Node{content(merge.value)}
	if values[0].Kind == yaml.SequenceNode {
		values = values[0].Content
	}
	var sources []*index
	for _, value := range values {
		if value = content(value); value.Kind == yaml.MappingNode {
			sources = append(sources, d.index(value))
		} else if !isNull(value) {
			d.fault(merge.key, "syntax error: << can merge only mappings")
		}
	}
	return sources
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
	if few := x.remember(filter); few != nil {
		return few
	}
	return x.collect(filter)
}

// remember fills few from the far end of a chain, so that all its users share the walk.
func (x *index) remember(filter Filter) []entry {
	if few, tried := x.few[filter.Name]; tried {
		return few
	}
	if x.few == nil {
		x.few = map[string][]entry{}
	}
	x.few[filter.Name] = nil
	for _, source := range x.sources {
		if source.remember(filter) == nil {
			return nil
		}
	}
	if entries := x.collect(filter); len(entries) <= maxRemembered {
		x.few[filter.Name] = entries
	}
	return x.few[filter.Name]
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
		if few := from.few[filter.Name]; few != nil {
			listed, sources = few, nil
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
