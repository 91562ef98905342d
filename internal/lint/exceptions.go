package lint

import (
	"path"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

const (
	exceptionKey  = "x-xgen-IPA-exception"
	spectralsMark = "xgen-" // MongoDB's ruleset puts it before a rule's id
)

// exceptions are those written in one spec.
type exceptions struct {
	api      *lro.API
	settings *Settings
	written  []*tree.Node // every exceptionKey in the files that were read
	keys     map[string]Alias
	used     map[exceptionPlace]bool

	onPaths map[lro.Shape][]*tree.Node // path items that hold exceptions
	links   spec.Links                 // from the schemas that hold exceptions
}

type exceptionPlace struct {
	file         string
	line, column int
}

func placeOf(entry *tree.Node) exceptionPlace {
	return exceptionPlace{entry.Document().File.Path, entry.Line(), entry.Column()}
}

func newExceptions(api *lro.API, settings *Settings) *exceptions {
	e := &exceptions{api: api, settings: settings, keys: map[string]Alias{}, used: map[exceptionPlace]bool{}}
	for _, parsed := range api.Doc.Trees() {
		e.written = append(e.written, slices.DeleteFunc(parsed.Find(exceptionKey), spec.IsData)...)
	}
	if len(e.written) == 0 {
		return e
	}
	for _, ruleset := range settings.Catalog {
		for _, rule := range ruleset.Rules {
			for _, key := range []string{rule.ID, spectralsMark + rule.ID} {
				e.keys[key] = Alias{Key: key, Rules: []*Rule{rule}}
			}
		}
		for _, alias := range ruleset.Aliases {
			e.keys[alias.Key] = alias
		}
	}
	return e
}

func (a Alias) covers(found reported) bool {
	return slices.Contains(a.Rules, found.rule) && (a.Clauses == nil || slices.ContainsFunc(a.Clauses, func(pattern string) bool {
		matches, _ := path.Match(pattern, found.Clause) // the patterns are our own
		return matches
	}))
}

func reasonOf(entry *tree.Node) string {
	if entry.Kind() == tree.Boolean {
		return ""
	}
	return strings.TrimSpace(entry.Text())
}

// silence returns the nearest exception that covers a finding, or nil. All
// that cover it count as used.
func (e *exceptions) silence(found reported) *Suppression {
	var nearest *Suppression
	for _, holder := range e.holders(found) {
		for _, entry := range holder.Get(exceptionKey).Entries() {
			if reason := reasonOf(entry); reason != "" && e.keys[entry.Name()].covers(found) {
				if e.used[placeOf(entry)] = true; nearest == nil {
					nearest = &Suppression{Kind: ByException, Reason: reason}
				}
			}
		}
	}
	if nearest == nil && found.Subject != nil && slices.Contains(e.settings.Ruleset.Legacy, found.rule) {
		if _, _, holder := found.Subject.Identify(); holder.Get("x-xgen-long-running-operation").Get("legacy").IsTrue() {
			return &Suppression{Kind: ByException, Reason: "legacy"}
		}
	}
	return nearest
}

// holders returns the objects whose exceptions apply to a finding, nearest first.
func (e *exceptions) holders(found reported) []*tree.Node {
	if len(e.written) == 0 {
		return nil
	}
	var holders []*tree.Node
	for step := range e.api.Doc.Resolve(found.At).Route() {
		if step == found.At {
			break
		}
		holders = append(holders, step)
	}
	if found.Subject != nil {
		if _, template, _ := found.Subject.Identify(); template != "" {
			return slices.Concat(holders, slices.Collect(found.At.Route()), e.pathItemsAbove(template))
		}
	}
	// A schema is reported once for all its users, so the way to it does not count.
	for step := range found.At.Ancestry() {
		holders = append(append(holders, step), e.schemasReaching(step)...)
	}
	return append(holders, e.api.Doc.Root)
}

func (e *exceptions) pathItemsAbove(template string) []*tree.Node {
	if e.onPaths == nil {
		e.onPaths = map[lro.Shape][]*tree.Node{}
		for _, route := range e.api.Paths {
			for _, item := range []*tree.Node{route.Key, route.Item} {
				if route.Verb == "" && item.Has(exceptionKey) {
					e.onPaths[route.Shape] = append(e.onPaths[route.Shape], item)
				}
			}
		}
	}
	var items []*tree.Node
	for shape := lro.ShapeOf(template); shape != ""; shape = shape.Up() {
		items = append(items, e.onPaths[shape]...)
	}
	return items
}

func (e *exceptions) schemasReaching(n *tree.Node) []*tree.Node {
	if e.links == nil {
		var holders []*tree.Node
		isOurs := func(entry *tree.Node) bool { return e.keys[entry.Name()].Rules != nil }
		for _, written := range e.written {
			if holder := written.Parent(); spec.IsSchema(holder) && slices.ContainsFunc(written.Entries(), isOurs) {
				holders = append(holders, holder)
			}
		}
		e.links = e.api.Doc.Reach(holders...)
	}
	return slices.DeleteFunc(e.links.Back(n), func(holder *tree.Node) bool { return !holder.Has(exceptionKey) || !spec.IsSchema(holder) })
}
