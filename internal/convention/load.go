// Package convention reads a convention file into the facts of an lro.Convention.
//
// Loading has three steps. The keys are read on top of the facts of the convention
// that the file extends, or of the defaults. Fields are then renamed. Last, the
// table as a whole is checked, so that no rule meets facts that cannot work.
package convention

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/strict"
	"lrolint/internal/tree"
)

// Schema is the JSON Schema of a convention file, for editors.
//
//go:embed convention.schema.json
var Schema string

// Load reads a convention file, or returns every fault in it. The result has the
// rules of the convention in bases that it extends, and otherwise those of fromFacts.
func Load(file *source.File, fromFacts lint.Ruleset, bases lint.Catalog) (*lint.Ruleset, []*source.Error) {
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, []*source.Error{source.Blame(file.Names, err)}
	}
	root, ruleset := doc.Root, fromFacts
	if root.Has("openapi") || root.Has("swagger") {
		return nil, []*source.Error{root.Error("this is an OpenAPI document, not a convention file")}
	}
	l := &loader{facts: lro.Convention{
		Poll:      lro.Poll{Path: "/operations/{id}", Anywhere: true},
		Operation: lro.Field{Component: "Operation", Type: tree.Object, Description: "The state of one long-running operation."},
	}}
	if extends := root.Get("extends"); extends.Exists() {
		base, err := bases.Convention(extends.Text())
		if err != nil {
			return nil, []*source.Error{extends.Error(`"extends" must name a built-in convention: ` + err.Error())}
		}
		ruleset, l.base, l.facts = *base, base, *base.Convention
	}
	l.Mapping(root, l.fileKeys(&ruleset), l.required("name", "start", "operation")...)
	if len(l.Faults) == 0 {
		l.rename(root.Get("operation").Get("rename"))
		l.complete(root)
	}
	if faults := slices.Concat(l.Faults, doc.Faults()); len(faults) > 0 {
		return nil, faults
	}
	ruleset.Convention, ruleset.File = &l.facts, string(file.Text)
	return &ruleset, nil
}

type loader struct {
	strict.Reader
	base *lint.Ruleset // the convention that the file extends, or nil

	// facts starts as a shallow copy of the base's, so its slices are replaced and never changed.
	facts      lro.Convention
	fieldCount int
}

// required returns the keys, unless the file extends a convention that has them all.
func (l *loader) required(keys ...string) []string {
	if l.base != nil {
		return slices.DeleteFunc(keys, func(key string) bool { return key != "name" })
	}
	return keys
}

// limited refuses all keys but some, if the file extends a convention whose rules assume the rest.
func (l *loader) limited(keys strict.Keys, changeable ...string) strict.Keys {
	for key := range keys {
		if l.base != nil && !l.base.FromFacts && !slices.Contains(changeable, key) {
			keys[key] = func(n *tree.Node) {
				l.Fault(n, fmt.Sprintf(`%q cannot be changed, since the rules of %s rest on it; leave out "extends" and describe the whole convention`, key, l.base.Name))
			}
		}
	}
	return keys
}

func (l *loader) fileKeys(ruleset *lint.Ruleset) strict.Keys {
	return l.limited(strict.Keys{
		"name":       func(n *tree.Node) { l.facts.Name = l.Text(n); l.facts.Title = l.facts.Name },
		"guideline":  func(n *tree.Node) { ruleset.Guideline = l.Text(n) },
		"exceptions": func(n *tree.Node) { ruleset.Exceptions.Extension = l.Prefixed(n, "x-") },
		"extends":    func(*tree.Node) {}, // Load has read it
		"start":      func(n *tree.Node) { l.Mapping(n, l.startKeys(), l.required("handle")...) },
		"poll":       func(n *tree.Node) { l.Mapping(n, l.pollKeys()) },
		"operation":  func(n *tree.Node) { l.Mapping(n, l.operationKeys(), l.required("fields")...) },
		"states":     func(n *tree.Node) { l.Mapping(n, l.stateKeys(), l.required("unfinished", "succeeded")...) },
	}, "name", "guideline", "exceptions", "extends", "start", "operation", "states")
}

func (l *loader) stateKeys() strict.Keys {
	states := &l.facts.States
	return strict.Keys{
		"unfinished": func(n *tree.Node) { states.Unfinished = l.texts(l.someOf(n)) },
		"succeeded":  func(n *tree.Node) { states.Succeeded = l.texts(l.someOf(n)) },
		"failed":     func(n *tree.Node) { states.Failed = l.texts(l.List(n)) },
		"other-ends": func(n *tree.Node) { states.OtherEnds = l.texts(l.List(n)) },
	}
}

// someOf returns the items of a list that must not be empty.
func (l *loader) someOf(n *tree.Node) []*tree.Node {
	if !n.HasValue() || n.Kind() == tree.Array && len(n.Items()) == 0 {
		l.Fault(n, strict.Label(n)+" must list at least one value")
	}
	return l.List(n)
}

// texts returns the strings of a list, in which none may occur twice.
func (l *loader) texts(items []*tree.Node) []string {
	var texts []string
	seen := map[string]bool{}
	for _, item := range items {
		text := l.Text(item)
		if seen[text] {
			l.Fault(item, fmt.Sprintf("%q is listed twice", text))
		}
		seen[text], texts = true, append(texts, text)
	}
	return texts
}

// word matches the names that are safe as that of a header and of a schema.
var word = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`) })

func (l *loader) word(n *tree.Node) string {
	if n.Kind() != tree.String || !word().MatchString(n.Text()) {
		l.Fault(n, strict.Label(n)+` must be a name made of letters, digits, ".", "_" and "-"`)
	}
	return n.Text()
}
