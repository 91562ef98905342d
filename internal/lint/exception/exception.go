// Package exception finds the exceptions that are written in a spec, and decides
// which findings they cover.
//
// An exception is an entry "key: reason" in a vendor extension. It covers the
// findings on the object that holds it and on everything within that object.
package exception

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Scope is what an exception with a certain key covers.
type Scope struct {
	Rules       []string // by id
	Clauses     []string // patterns for path.Match; none means every clause
	MayBeUnused bool     // never reported as unused

	// NeededOn, if set, returns the objects on which another tool needs the key
	// for a check that lrolint does not make. It is not unused there.
	NeededOn func(*lro.API) []*tree.Node
}

func (s Scope) covers(finding Finding) bool {
	return slices.Contains(s.Rules, finding.Rule) && (s.Clauses == nil || slices.ContainsFunc(s.Clauses, func(pattern string) bool {
		matches, _ := path.Match(pattern, finding.Clause) // the patterns are our own, and well formed
		return matches
	}))
}

// Finding is as much of a finding as decides whether an exception covers it.
type Finding struct {
	Rule, Clause string
	At           *tree.Node
	Path         string // of the operation or path that it is about; "" for a schema
}

// Position identifies an exception across all the specs that share its file.
type Position struct {
	File         string
	Line, Column int
}

func positionOf(entry *tree.Node) Position {
	return Position{entry.Document().File.Path, entry.Line(), entry.Column()}
}

// Set holds the exceptions of one spec.
type Set struct {
	Keys map[string]Scope  // the known keys; nil if the spec has no exception
	Used map[Position]bool // the exceptions that have covered a finding

	api       *lro.API
	extension string
	written   []*tree.Node // every occurrence of the extension in the spec's files
	inSpec    []*tree.Node // those in the parts of the files that the spec refers to

	// These indexes are built on first use.
	needed  map[string]map[tree.ID]bool // by key, the results of Scope.NeededOn
	onPaths map[lro.Shape][]*tree.Node  // the path items that hold exceptions
	links   spec.Links                  // the references that lead from the schemas that hold exceptions
}

// Find returns the exceptions that a spec has under an extension. It calls keys
// only if there are some.
func Find(api *lro.API, extension string, keys func() map[string]Scope) *Set {
	s := &Set{api: api, extension: extension, Used: map[Position]bool{}, needed: map[string]map[tree.ID]bool{}}
	if s.written, s.inSpec = api.Doc.Find(extension); len(s.written) > 0 {
		s.Keys = keys()
	}
	return s
}

func reasonOf(entry *tree.Node) string {
	if entry.Kind() == tree.Boolean {
		return ""
	}
	return strings.TrimSpace(entry.Text())
}

// Cover returns the reason of the nearest exception that covers a finding, or
// "". Every exception that covers it is marked as used.
func (s *Set) Cover(finding Finding) (nearest string) {
	for _, holder := range s.holders(finding) {
		for _, entry := range holder.Get(s.extension).Entries() {
			if reason := reasonOf(entry); reason != "" && s.Keys[entry.Name()].covers(finding) {
				s.Used[positionOf(entry)], nearest = true, cmp.Or(nearest, reason)
			}
		}
	}
	return nearest
}

// isNeeded reports whether another tool needs an exception.
func (s *Set) isNeeded(entry *tree.Node, key string) bool {
	scope := s.Keys[key]
	if scope.NeededOn != nil && s.needed[key] == nil {
		s.needed[key] = map[tree.ID]bool{}
		for _, holder := range scope.NeededOn(s.api) {
			s.needed[key][holder.Get(s.extension).ID()] = true
		}
	}
	return s.needed[key][entry.Parent().ID()]
}

// holders returns the objects whose exceptions apply to a finding, nearest first.
func (s *Set) holders(finding Finding) []*tree.Node {
	if len(s.written) == 0 {
		return nil
	}
	var holders []*tree.Node
	for step := range s.api.Doc.Resolve(finding.At).Route() {
		if step == finding.At {
			break
		}
		holders = append(holders, step)
	}
	if finding.Path != "" {
		return slices.Concat(holders, slices.Collect(finding.At.Route()), s.pathItemsAbove(finding.Path))
	}
	// A schema is reported once for all the operations that use it, so an
	// exception on the one operation through which it was reached does not apply.
	for step := range finding.At.Ancestry() {
		holders = append(append(holders, step), s.schemasReaching(step)...)
	}
	return append(holders, s.api.Doc.Root)
}

// pathItemsAbove returns the path items with exceptions at a path or at any prefix of it.
func (s *Set) pathItemsAbove(template string) []*tree.Node {
	if s.onPaths == nil {
		s.onPaths = map[lro.Shape][]*tree.Node{}
		for _, route := range s.api.Paths {
			for _, item := range []*tree.Node{route.Key, route.Item} {
				if route.Verb == "" && item.Has(s.extension) {
					s.onPaths[route.Shape] = append(s.onPaths[route.Shape], item)
				}
			}
		}
	}
	var items []*tree.Node
	for shape := lro.ShapeOf(template); shape != ""; shape = shape.Up() {
		items = append(items, s.onPaths[shape]...)
	}
	return items
}

// schemasReaching returns the schemas with exceptions whose references lead to a node.
func (s *Set) schemasReaching(n *tree.Node) []*tree.Node {
	if s.links == nil {
		var holders []*tree.Node
		isOurs := func(entry *tree.Node) bool { return s.Keys[entry.Name()].Rules != nil }
		for _, written := range s.written {
			if holder := written.Parent(); spec.IsSchema(holder) && slices.ContainsFunc(written.Entries(), isOurs) {
				holders = append(holders, holder)
			}
		}
		s.links = s.api.Doc.Reach(holders...)
	}
	return slices.DeleteFunc(s.links.Back(n), func(holder *tree.Node) bool { return !holder.Has(s.extension) || !spec.IsSchema(holder) })
}
