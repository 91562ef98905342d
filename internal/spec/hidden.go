package spec

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// This file finds starting responses and markers wherever they are written, and
// says why one is not part of an operation.

// isStart reports whether a key may be a starting response or a marker.
func (m *mistakes) isStart(key string) bool {
	return slices.Contains(m.Codes, key) || slices.Contains(m.Markers, key) || m.needsHeader(key)
}

// needsHeader reports whether a status starts work only together with Start.Header.
func (m *mistakes) needsHeader(key string) bool {
	return m.Header != "" && (key == "200" || key == "201") && !slices.Contains(m.Codes, key)
}

func (m *mistakes) lacksHeader(key *tree.Node) bool {
	return m.needsHeader(key.Name()) && !(Response{Entry: key, doc: m.doc}).Header(m.Header).Exists()
}

func isSet(marker *tree.Node) bool { return marker.IsTrue() || marker.Kind() == tree.Object }

// holdsData reports whether a status beneath a key is no response of this API.
func holdsData(key string) bool {
	switch key {
	case "schema", "itemSchema", "properties", "example", "examples", "enum", "const", "callbacks", "webhooks":
		return true
	}
	return isExtension(key)
}

// search returns the wanted keys beneath a node that could be responses or
// markers. With links, it also returns each $ref and alias.
func search(n *tree.Node, wanted func(key string) bool, links bool) []*tree.Node {
	found := n.Unaliased().Search(func(key string, isAlias bool) (matches, enters bool) {
		isWanted, isData := wanted(key), holdsData(key)
		return isWanted || links && !isData && (isAlias || key == "$ref"), !isData
	})
	return slices.DeleteFunc(found, func(key *tree.Node) bool { return wanted(key.Name()) && !couldStart(key) })
}

// couldStart tells a response or a marker from an entry in some table of numbers.
func couldStart(key *tree.Node) bool {
	if isExtension(key.Name()) {
		return isSet(key)
	}
	if key.Kind() != tree.Object && key.Kind() != tree.Null {
		return misspelling(key.Parent().Name(), "responses") != ""
	}
	for step := range key.Parent().Ancestry() {
		// The value that a link passes and the default of a parameter are data.
		if outer := step.Parent(); outer != nil && (outer.Name() == "links" || step.Name() == "default" && outer.Has("type")) {
			return false
		}
	}
	return true
}

// startsIn returns the starting responses and markers that are written beneath a node.
func (m *mistakes) startsIn(n *tree.Node) []*tree.Node {
	if !m.mayHoldStart(n.Document()) {
		return nil
	}
	return slices.DeleteFunc(search(n, m.isStart, false), m.lacksHeader)
}

// mayHoldStart is false if no key of a file can be a starting status or a marker.
// That saves a twentieth of the run on the largest specs.
func (m *mistakes) mayHoldStart(doc *tree.Document) bool {
	may, known := m.mentions[doc]
	if !known {
		may = m.Header != "" || slices.ContainsFunc(slices.Concat(m.Codes, m.Markers), func(key string) bool {
			for text, found := doc.File.Text, true; found; {
				if _, text, found = bytes.Cut(text, []byte(key)); bytes.HasPrefix(skipQuoting(text), []byte(":")) {
					return true
				}
			}
			return false
		})
		m.mentions[doc] = may
	}
	return may
}

// startsBehind is startsIn, but takes the node itself too, and follows references and aliases.
func (m *mistakes) startsBehind(n *tree.Node) (starts []*tree.Node) {
	if !m.mayHoldStart(n.Document()) && len(addressesIn(n.Document())) == 0 {
		return nil
	}
	if m.isStart(n.Name()) && n.Exists() && couldStart(n) {
		return slices.DeleteFunc([]*tree.Node{n}, m.lacksHeader)
	}
	for queue := []*tree.Node{n}; len(queue) > 0; queue = queue[1:] {
		for _, found := range search(queue[0], m.isStart, true) {
			if m.isStart(found.Name()) {
				starts = append(starts, found)
				continue
			}
			if found.Name() == "$ref" {
				found = m.doc.Follow(found.Parent())
			}
			if !m.searched[found.ID()] {
				m.searched[found.ID()], queue = true, append(queue, found)
			}
		}
	}
	return slices.DeleteFunc(starts, m.lacksHeader)
}

// keysTo returns a key and those that lead to it, innermost first, as if each
// reference were replaced with its target.
func keysTo(n *tree.Node) (keys []*tree.Node) {
	for step := range n.Route() {
		if step.Site() == nil && step.Parent() != nil && step.Name() != "<<" {
			keys = append(keys, step)
		}
	}
	return keys
}

// level is one of the keys that lead from a response up to the document's root.
type level struct {
	words []string // its spellings; none for a path
	name  string   // in a sentence
}

var levels = []level{
	{[]string{"responses"}, `"responses"`},
	{append([]string{anyMethod}, methodKeys...), `a method, such as "post"`},
	{nil, "a path"},
	{pathSections, `"paths"`},
}

func (l level) admits(key string) bool {
	if l.words == nil {
		return strings.Contains(key, "/")
	}
	return slices.Contains(l.words, key) || slices.Contains(l.words, "post") && methodOf(key) != ""
}

// reportHidden reports, for each response or marker, the first key on the way up
// from it that is misspelt or is under the wrong parent.
func (m *mistakes) reportHidden(starts ...*tree.Node) {
	for _, start := range starts {
		what, expected := fmt.Sprintf("a %s response", start.Name()), levels
		if isExtension(start.Name()) {
			what, expected = "a long-running operation", levels[1:]
		}
		if at, cause := firstMisplaced(keysTo(start), expected); at != nil {
			m.report(at, "%s is not checked, because %s", what, cause)
		}
	}
}

// firstMisplaced compares some keys, innermost first, with the levels that they should
// be under. It returns the first key at fault and what is wrong with it, or nil.
func firstMisplaced(keys []*tree.Node, expected []level) (at *tree.Node, cause string) {
	for i, wanted := range expected {
		if i+1 == len(keys) {
			return keys[i], fmt.Sprintf("%q is at the top level; indent it under %s", keys[i].Name(), wanted.name)
		}
		parent := keys[i+1]
		if wanted.admits(parent.Name()) {
			continue
		}
		isKnown := slices.ContainsFunc(levels, func(other level) bool { return other.admits(parent.Name()) })
		if word := misspelling(parent.Name(), wanted.words...); word != "" && !isKnown && !isStatus(parent.Name()) {
			return parent, fmt.Sprintf("%q is not a key of OpenAPI; did you mean %q?", parent.Name(), word)
		}
		return keys[i], fmt.Sprintf("%q is under %q; it belongs directly under %s", keys[i].Name(), ownerOf(parent), wanted.name)
	}
	if paths := keys[len(expected)]; len(keys) > len(expected)+1 {
		return paths, fmt.Sprintf("%q is under %q; it belongs at the top level", paths.Name(), ownerOf(paths.Parent()))
	}
	for _, key := range keys {
		if isReference(key.Parent()) {
			return key, fmt.Sprintf("%q stands beside a $ref, which replaces it; keep one of the two", key.Name())
		}
	}
	return nil, "" // a duplicate key, which is a failure already, or a merged key that is overridden
}

// ownerOf returns a node's key, or for the item of a list the list's key.
func ownerOf(n *tree.Node) string {
	if n.Parent() != nil && n.Parent().Kind() == tree.Array {
		n = n.Parent()
	}
	return n.Name()
}

// checkText reports a block that was indented into the text of a description.
func (m *mistakes) checkText(field *tree.Node, keys ...string) {
	text := field.Text()
	if !strings.Contains(text, ":\n ") {
		return
	}
	for _, key := range keys {
		_, block, found := strings.Cut("\n"+text, "\n"+key+":\n ")
		if !found || field.Parent().Has(key) {
			continue
		}
		hidden := cmp.Or(map[string]string{"content": "schema|examples?", "schema": `\S+`}[key], strings.Join(m.Codes, "|"))
		if regexp.MustCompile(`(?m)^ *['"]?(?:` + hidden + `)['"]?:`).MatchString(block) {
			m.report(field, "%q is indented into the text of %q, so it is not checked; move it out by one level", key, field.Name())
		}
	}
}

const needsPreprocessor = "%q needs a preprocessor, and may hide an operation or its response; check the spec that the preprocessor writes"

func (m *mistakes) reportMacro(at *tree.Node) { m.report(at, needsPreprocessor, at.Name()) }
