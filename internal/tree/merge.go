package tree

import "github.com/pb33f/go-yaml"

// maxRemembered bounds the merged entries that an index keeps. Without a bound,
// a chain of merges would take memory by the square of its length.
const maxRemembered = 64

// merging is what a mapping takes from others through <<. Its own keys win,
// and then those of the earliest source.
type merging struct {
	sources   []*index
	inherited map[string]entry // the lookups so far, misses included
	flat      []entry          // all entries, if they are few
	flattened bool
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

// all returns the mapping's own entries, then those that it merges.
func (x *index) all() []entry {
	if len(x.sources) == 0 {
		return x.own
	}
	if x.flatten(); x.flat != nil {
		return x.flat
	}
	return x.collect()
}

// flatten fills flat from the far end of a chain, so that all its users share the walk.
func (x *index) flatten() {
	if x.flattened {
		return
	}
	x.flattened = true
	for _, source := range x.sources {
		if source.flatten(); source.flat == nil {
			return
		}
	}
	if entries := x.collect(); len(entries) <= maxRemembered {
		x.flat = entries
	}
}

func (x *index) collect() []entry {
	entries, taken, seen := []entry{}, map[string]bool{}, map[*index]bool{}
	var visit func(*index)
	visit = func(from *index) {
		if seen[from] {
			return
		}
		seen[from] = true
		listed, sources := from.own, from.sources
		if from.flat != nil {
			listed, sources = from.flat, nil
		}
		for _, found := range listed {
			if !taken[found.name()] {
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
