package spec

import (
	"maps"
	"strings"

	"lrolint/internal/tree"
)

// maxScopes bounds the copies of a schema, which nested generics could multiply.
const maxScopes = 1000

// scope is JSON Schema's dynamic scope: for each $dynamicAnchor, the outermost
// schema that declared it on the way to the present one. A generic schema, such
// as a page of any item, is read once for each scope that reaches it.
type scope struct {
	anchors map[string]*tree.Node
	inner   map[tree.ID]*scope // caches bind
}

// scoped identifies a schema.
type scoped struct {
	node  tree.ID
	scope *scope
}

// enter returns the scope in which the schema at a node is read, or nil if
// there are too many.
func (d *Document) enter(outer *scope, n *tree.Node) *scope {
	if dynamic := resourcesOf(n.Document()).dynamic; len(dynamic) > 0 {
		for step := range n.Ancestry() {
			if anchors := dynamic[step.ID()]; anchors != nil {
				return d.bind(outer, step.ID(), anchors)
			}
		}
	}
	return outer
}

// bind adds those of an owner's anchors whose names are still free.
func (d *Document) bind(outer *scope, owner tree.ID, anchors []*tree.Node) *scope {
	if known := outer.inner[owner]; known != nil {
		return known
	}
	inner := newScope()
	for _, anchor := range anchors {
		inner.anchors[anchor.Text()] = anchor.Parent()
	}
	maps.Copy(inner.anchors, outer.anchors)
	if len(inner.anchors) == len(outer.anchors) {
		inner = outer
	} else if d.facts.scopes++; d.facts.scopes > maxScopes {
		return nil
	}
	outer.inner[owner] = inner
	return inner
}

func newScope() *scope {
	return &scope{anchors: map[string]*tree.Node{}, inner: map[tree.ID]*scope{}}
}

// followDynamic returns the target of the schema's $dynamicRef. It is that of a
// $ref, unless it has the $dynamicAnchor that the reference names.
func (s *Schema) followDynamic() *tree.Node {
	ref := s.Node.Get("$dynamicRef")
	target := s.doc.follow(s.Node, ref)
	_, name, _ := strings.Cut(ref.Text(), "#")
	if bound := s.scope.anchors[name]; bound != nil && target.Get("$dynamicAnchor").Text() == name {
		return bound.ReachedFrom(s.Node)
	}
	return target
}
