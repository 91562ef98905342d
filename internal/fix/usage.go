package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// usage knows what else an edit would change, through references and aliases, in
// all the specs of a group. Its indexes are built when they are first needed, and
// cover each file once, however many specs use it.
type usage struct {
	planners []*planner
	shared   map[dialect]components // what the first spec of each dialect can share

	unreadableUsers map[string]*source.Error // see Options

	files      []*tree.Document
	copies     map[string]bool          // the paths that some spec reads as the local copy of a remote file
	references map[tree.ID][]*tree.Node // by the node that they lead to
	leadsInto  map[tree.ID]*tree.Node   // one reference to the node or to a part of it
	operations map[tree.ID][]user       // by the node of an operation or of its path item
	ownSchemas map[tree.ID]*planner     // the schemas of the Operation, and a spec that has each: a bystander, if any does
	otherIDs   map[string]bool
	aliases    map[*tree.Document]map[tree.ID]*tree.Node
	verdicts   map[sharing]error // of checkUnshared, so that a part with many users is searched once
}

// user is an operation, and the planner of its spec.
type user struct {
	lro.Operation
	planner *planner
}

// audience is the operations that an edit is meant to change. With a rule, these
// are the operations whose finding of that rule and clause is being fixed.
type audience struct {
	rule   *lint.Rule
	clause string

	isEveryone bool // the edit adds something that nothing uses yet
	isPollers  bool // the edit is meant for the Operation's schema, whoever returns it
}

var everyone, pollers = audience{isEveryone: true}, audience{isPollers: true}

// sameFinding is the audience of an edit to an operation's responses.
func sameFinding(plan *Plan) audience {
	return audience{rule: plan.Finding.Rule, clause: plan.Finding.Clause}
}

// includes reports whether the edit is meant for an operation that reaches the
// edited node through the response with this code, or "" for another way.
func (a audience) includes(op user, code string) bool {
	return op.planner.isChosen[findingKey{op.Method, op.Path.Name, a.rule, a.clause}] &&
		(code == "" || slices.ContainsFunc(op.Starts(), func(start lro.Operation) bool { return start.StartCode() == code }))
}

type sharing struct {
	node     tree.ID
	meantFor audience
}

func (u *usage) index() {
	if u.references != nil {
		return
	}
	u.references, u.leadsInto, u.operations = map[tree.ID][]*tree.Node{}, map[tree.ID]*tree.Node{}, map[tree.ID][]user{}
	u.ownSchemas, u.verdicts, u.copies = map[tree.ID]*planner{}, map[sharing]error{}, map[string]bool{}
	seen := map[*tree.Document]bool{}
	for _, p := range u.planners {
		for queue := []*tree.Document{p.Doc.Root.Document()}; len(queue) > 0; queue = queue[1:] {
			if !seen[queue[0]] {
				seen[queue[0]], queue = true, append(queue, u.indexFile(p.Doc, queue[0])...)
			}
		}
		for op := range p.Operations() {
			for _, holder := range []*tree.Node{op.Node, op.Path.Item} {
				u.operations[holder.ID()] = append(u.operations[holder.ID()], user{op, p})
			}
		}
		for _, id := range p.existing.own {
			if u.ownSchemas[id] == nil || p.isBystander {
				u.ownSchemas[id] = p
			}
		}
	}
}

// indexFile records the references of a file, and returns the other files that they lead to.
func (u *usage) indexFile(doc *spec.Document, file *tree.Document) (others []*tree.Document) {
	if u.files = append(u.files, file); file.File.IsCopy {
		u.copies[file.File.Path] = true
	}
	for _, ref := range referencesIn(file) {
		target := doc.FollowText(ref)
		if target.Unread() != nil {
			continue
		}
		u.references[target.ID()] = append(u.references[target.ID()], ref.Parent())
		for step := target; step != nil && u.leadsInto[step.ID()] == nil; step = step.Parent() {
			u.leadsInto[step.ID()] = ref
		}
		if target.Document() != file {
			others = append(others, target.Document())
		}
	}
	return others
}

// isCopy reports whether any spec of the group reads a file in place of a remote one.
func (u *usage) isCopy(path string) bool {
	u.index()
	return u.copies[path]
}

// isOtherID reports whether the group's files use an operation id, given in lower
// case, outside their paths: in a webhook, a callback or a link.
func (u *usage) isOtherID(id string) bool {
	if u.index(); u.otherIDs == nil {
		u.otherIDs = map[string]bool{}
		for _, file := range u.files {
			for _, found := range file.Find("operationId") {
				if u.operations[found.Parent().ID()] == nil {
					u.otherIDs[strings.ToLower(found.Text())] = true
				}
			}
		}
	}
	return u.otherIDs[id]
}

// checkUnshared returns an error if editing a node would change an operation
// outside the edit's audience.
func (u *usage) checkUnshared(n *tree.Node, meantFor audience) error {
	if meantFor.isEveryone {
		return nil
	}
	if file := n.Document().File; u.unreadableUsers[file.Path] != nil {
		return fmt.Errorf("a spec that cannot be checked may use %s too (%w)", file.Name, u.unreadableUsers[file.Path])
	}
	u.index()
	key := sharing{n.ID(), meantFor}
	if _, known := u.verdicts[key]; !known {
		u.verdicts[key] = u.findOtherUser(n, meantFor)
	}
	return u.verdicts[key]
}

// findOtherUser walks up from a node, and back along each reference to what it
// passes, until it comes to operations.
func (u *usage) findOtherUser(n *tree.Node, meantFor audience) error {
	var component *tree.Node // the nearest part around n that is referred to
	followed := map[tree.ID]bool{}
	for queue := []*tree.Node{n}; len(queue) > 0; queue = queue[1:] {
		code := ""
		for step := queue[0]; step != nil; step = step.Parent() {
			if owner := u.ownSchemas[step.ID()]; owner != nil && meantFor.isPollers {
				if owner.isBystander {
					return errShared(cmp.Or(component, step), owner.Doc.File().Name, owner)
				}
				break
			}
			if err := u.checkNotRepeated(step); err != nil {
				return err
			}
			if users, isOperation := u.operations[step.ID()]; isOperation {
				if at := slices.IndexFunc(users, func(op user) bool { return !meantFor.includes(op, code) }); at >= 0 {
					return errShared(cmp.Or(component, n), users[at].nameBeside(n), users[at].planner)
				}
				break
			}
			if name := step.Name(); name == "callbacks" || name == "webhooks" || name == "x-webhooks" {
				return errShared(cmp.Or(component, n), "a callback or a webhook", nil)
			}
			if parent := step.Parent(); parent != nil && parent.Name() == "responses" {
				code = step.Name()
			}
			if sites := u.references[step.ID()]; len(sites) > 0 && !followed[step.ID()] {
				followed[step.ID()], component, queue = true, cmp.Or(component, step), append(queue, sites...)
			}
		}
	}
	return nil
}

// errShared says that a part has another user. owner is that user's spec, if it is known.
func errShared(part *tree.Node, user string, owner *planner) error {
	advice := "give each its own"
	if owner != nil && owner.isBystander {
		advice = "fix both specs in one run, or give each its own"
	}
	return fmt.Errorf("%s is shared with %s, which would change too; %s", patch.Describe(part), user, advice)
}

// nameBeside names the operation, and its spec too if the shared part lies in another file.
func (op user) nameBeside(part *tree.Node) string {
	if main := op.planner.Doc.File(); main != part.Document().File || op.planner.isBystander {
		return fmt.Sprintf("%s of %s", op, main.Name)
	}
	return op.String()
}

// checkNotAliased returns an error if a node is an alias, or lies in what an alias repeats.
func (u *usage) checkNotAliased(n *tree.Node) error {
	if n.IsAlias() {
		return fmt.Errorf("%q is a YAML alias (%s), so an edit would change its other uses too", n.Name(), n)
	}
	return u.checkNotRepeated(slices.Collect(n.Ancestry())...)
}

// checkNotRepeated returns an error if an alias stands for one of the nodes.
func (u *usage) checkNotRepeated(nodes ...*tree.Node) error {
	for _, n := range nodes {
		if !n.HasAnchor() {
			continue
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
	}
	return nil
}

// checkRemovable returns an error if a step removes a node that something refers
// to, as a whole or in part.
func (u *usage) checkRemovable(step patch.Step) error {
	n := step.At
	if step.Kind != patch.Removal || n.IsAlias() {
		return nil
	}
	if err := u.checkNotRepeated(append(n.Anchors(), n)...); err != nil {
		return err
	}
	u.index()
	if ref := u.leadsInto[n.ID()]; ref != nil {
		kind := ref.Name()
		if !strings.HasPrefix(kind, "$") {
			kind = "discriminator's mapping"
		}
		return fmt.Errorf("a %s (%s) leads into what would be removed", kind, ref)
	}
	return nil
}
