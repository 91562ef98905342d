package fix

import (
	"cmp"
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// usage knows what else an edit would change, through references and aliases.
// Each of its indexes is built when it is first needed.
type usage struct {
	api *lro.API

	sites   map[tree.ID][]*tree.Node      // the references to a node
	within  map[tree.ID]*tree.Node        // a reference to a node or to a part of it
	holders map[tree.ID][]*spec.Operation // by the node of an operation or a path item
	aliases map[*tree.Document]map[tree.ID]*tree.Node
	answers map[question]error
}

// question keeps a part with many users from being judged once for each of them.
type question struct {
	about  tree.ID
	rule   *lint.Rule
	clause string
}

func (u *usage) index() {
	if u.sites != nil {
		return
	}
	u.sites, u.within = map[tree.ID][]*tree.Node{}, map[tree.ID]*tree.Node{}
	u.holders, u.answers = map[tree.ID][]*spec.Operation{}, map[question]error{}
	for _, site := range u.api.Doc.References() {
		target := u.api.Doc.Follow(site)
		if target.Unread() != nil {
			continue
		}
		u.sites[target.ID()] = append(u.sites[target.ID()], site)
		for step := target; step != nil && u.within[step.ID()] == nil; step = step.Parent() {
			u.within[step.ID()] = site
		}
	}
	for op := range u.api.Operations() {
		for _, holder := range []*tree.Node{op.Node, op.Path.Item} {
			u.holders[holder.ID()] = append(u.holders[holder.ID()], op.Operation)
		}
	}
}

// use is an operation that reaches a node, and the response through which it
// does, if that is known.
type use struct {
	*spec.Operation
	code string
}

// noOtherUser fails if a node has a use that objects, other than by way of the
// nodes in ends.
func (u *usage) noOtherUser(q question, n *tree.Node, ends map[tree.ID]bool, objects func(use) bool) error {
	u.index()
	answer, known := u.answers[q]
	if !known {
		answer = u.search(n, ends, objects)
		u.answers[q] = answer
	}
	return answer
}

func (u *usage) search(n *tree.Node, ends map[tree.ID]bool, objects func(use) bool) error {
	var component *tree.Node // the nearest part around n that is referred to
	shared := func(user string) error {
		part := cmp.Or(component, n)
		return fmt.Errorf("%q (%s) is shared with %s, which would change too; give each its own", part.Name(), part, user)
	}
	followed := map[tree.ID]bool{}
	for queue := []*tree.Node{n}; len(queue) > 0; queue = queue[1:] {
		code := ""
		for step := queue[0]; step != nil && !ends[step.ID()]; step = step.Parent() {
			if err := u.unaliased(step); err != nil {
				return err
			}
			if users, isHolder := u.holders[step.ID()]; isHolder {
				if at := slices.IndexFunc(users, func(op *spec.Operation) bool { return objects(use{op, code}) }); at >= 0 {
					return shared(u.name(users[at], n))
				}
				break
			}
			if name := step.Name(); name == "callbacks" || name == "webhooks" || name == "x-webhooks" {
				return shared("a callback or a webhook")
			}
			if parent := step.Parent(); parent != nil && parent.Name() == "responses" {
				code = step.Name()
			}
			if sites := u.sites[step.ID()]; len(sites) > 0 && !followed[step.ID()] {
				followed[step.ID()], component, queue = true, cmp.Or(component, step), append(queue, sites...)
			}
		}
	}
	return nil
}

// name adds an operation's spec where the shared part lies in another file.
func (u *usage) name(op *spec.Operation, part *tree.Node) string {
	if main := u.api.Doc.File(); main != part.Document().File {
		return fmt.Sprintf("%s of %s", op, main.Name)
	}
	return op.String()
}

// counterpart returns this spec's node for one that another spec has read, or
// nil if this one does not have it.
func (u *usage) counterpart(n *tree.Node) *tree.Node {
	u.index()
	for _, doc := range u.api.Doc.Trees() {
		if n != nil && doc.File.Path == n.Document().File.Path {
			own := doc.Root
			for _, segment := range n.Segments() {
				own = own.At(segment)
			}
			if own.Exists() {
				return own
			}
		}
	}
	return nil
}

// noAlias fails if a node is an alias, or lies in what an alias repeats.
func (u *usage) noAlias(n *tree.Node) error {
	if n.IsAlias() {
		return fmt.Errorf("%q is a YAML alias (%s), so an edit would change its other uses too", n.Name(), n)
	}
	for step := range n.Ancestry() {
		if err := u.unaliased(step); err != nil {
			return err
		}
	}
	return nil
}

func (u *usage) unaliased(n *tree.Node) error {
	if !n.HasAnchor() {
		return nil
	}
	doc := n.Document()
	if u.aliases == nil {
		u.aliases = map[*tree.Document]map[tree.ID]*tree.Node{}
	}
	if u.aliases[doc] == nil {
		u.aliases[doc] = map[tree.ID]*tree.Node{}
		for _, alias := range slices.Backward(doc.Root.Aliases()) {
			u.aliases[doc][alias.ID()] = alias
		}
	}
	if alias := u.aliases[doc][n.ID()]; alias != nil {
		return fmt.Errorf("a YAML alias (%s) repeats the part to edit (%s), so it would change too", alias, n)
	}
	return nil
}

// mayRemove fails if anything refers to a node or to a part of it. Removing nil is fine.
func (u *usage) mayRemove(n *tree.Node) error {
	if n == nil || n.IsAlias() {
		return nil
	}
	for _, part := range append(n.Anchors(), n) {
		if err := u.unaliased(part); err != nil {
			return err
		}
	}
	u.index()
	if site := u.within[n.ID()]; site != nil {
		return fmt.Errorf("a $ref (%s) leads into what would be removed", site.Get("$ref"))
	}
	return nil
}
