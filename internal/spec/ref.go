package spec

import (
	"errors"
	"fmt"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// longChain is the number of references in a row after which followAll skips
// to the chain's cached end, so that many users of one long chain take linear time.
const longChain = 8

var errLoop = errors.New("the references form a loop")

type reference struct {
	in   *resource
	text string
}

type target struct {
	node *tree.Node
	err  error
}

// isReference reports whether a mapping has a $ref. A schema's property that is
// called $ref does not count.
func isReference(n *tree.Node) bool {
	if !n.Has("$ref") {
		return false
	}
	kind := n.Get("$ref").Kind()
	return kind != tree.Object && kind != tree.Boolean
}

// Get returns the value of a key, with references followed.
func (d *Document) Get(n *tree.Node, key string) *tree.Node { return d.Resolve(n.Get(key)) }

// Resolve follows references to their end. If one cannot be followed, the
// result is that reference, marked as unread. A mapping with ambiguous keys is
// unread too.
func (d *Document) Resolve(n *tree.Node) *tree.Node {
	n = d.followAll(n)
	if faults := n.Faults(); len(faults) > 0 {
		return n.AsUnread(faults[0])
	}
	return n
}

func (d *Document) followAll(n *tree.Node) *tree.Node {
	if !isReference(n) {
		return n
	}
	seen := map[tree.ID]bool{}
	for isReference(n) && n.Unread() == nil {
		if seen[n.ID()] {
			return n.AsUnread(loopError(n))
		}
		seen[n.ID()] = true
		if n = d.Follow(n); len(seen) >= longChain && isBareReference(n) {
			n = d.lastLink(n).ReachedFrom(n.Site())
		}
	}
	return n
}

var siblings = tree.Filter{Name: "siblings of $ref", Wants: func(key string) bool {
	return key != "$ref" && key != "description" && key != "summary"
}}

// isBareReference reports whether a reference has at most a description and a summary beside it.
func isBareReference(n *tree.Node) bool {
	return isReference(n) && n.Unread() == nil && len(n.Select(siblings)) == 0
}

// lastLink follows a chain of bare references, and returns the last of them. It
// caches the result for every reference on the way.
func (d *Document) lastLink(n *tree.Node) *tree.Node {
	var walked []tree.ID
	for d.lastLinks[n.ID()] == nil {
		d.lastLinks[n.ID()], walked = n, append(walked, n.ID())
		if next := d.Follow(n); isBareReference(next) {
			n = next
		}
	}
	last := d.lastLinks[n.ID()]
	for _, id := range walked {
		d.lastLinks[id] = last
	}
	return last
}

func loopError(site *tree.Node) *source.Error {
	if !site.Has("$ref") {
		return cannotFollow(site.Get("$dynamicRef"), errLoop)
	}
	return cannotFollow(site.Get("$ref"), errLoop)
}

func cannotFollow(ref *tree.Node, cause error) *source.Error {
	keyword := "the mapping to"
	if strings.HasPrefix(ref.Name(), "$") {
		keyword = ref.Name()
	}
	return ref.Error(fmt.Sprintf("cannot follow %s %q: %v", keyword, ref.Text(), cause))
}

// Follow takes one step along the reference that site holds.
func (d *Document) Follow(site *tree.Node) *tree.Node { return d.follow(site, site.Get("$ref")) }

// FollowText returns what a text names, by a reference or by a component's name.
// A discriminator's mapping has such texts.
func (d *Document) FollowText(n *tree.Node) *tree.Node {
	if named := d.SchemaComponents().Get(n.Text()); named.Exists() {
		return named.ReachedFrom(n)
	}
	return d.follow(n, n)
}

// follow returns the target of the reference in ref, as reached from site.
func (d *Document) follow(site, ref *tree.Node) *tree.Node {
	if ref.Unread() != nil {
		return site.AsUnread(ref.Unread())
	}
	key := reference{in: d.resourceAround(ref), text: ref.Text()}
	found, known := d.targets[key]
	if !known {
		d.targets[key] = target{err: errLoop}
		found.node, found.err = d.locate(key)
		d.targets[key] = found
	}
	switch {
	case found.err == nil:
		return found.node.ReachedFrom(site)
	case errors.Is(found.err, errTooManyFiles):
		return site.AsUnread(source.Blame(d.File().Names, errTooManyFiles))
	}
	return site.AsUnread(cannotFollow(ref, found.err))
}
