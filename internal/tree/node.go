package tree

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

// Node is a place in a document, whether or not anything is written there.
// Lookups can be chained through missing keys, and aliases and merge keys are
// followed.
type Node struct {
	doc        *Document
	parent     *Node // what holds it in the text
	from       *Node // the reference or alias that led here, if one did
	key, value *yaml.Node
	name       string
	err        *source.Error
}

// ID is equal for two nodes that stand for the same text.
type ID struct{ value *yaml.Node }

// Kind is a value's JSON type, spelled as in a schema.
type Kind string

// The kinds. Missing is that of a node that does not exist.
const (
	Missing Kind = ""
	Null    Kind = "null"
	Boolean Kind = "boolean"
	Integer Kind = "integer"
	Number  Kind = "number"
	String  Kind = "string"
	Array   Kind = "array"
	Object  Kind = "object"
)

func content(value *yaml.Node) *yaml.Node {
	if value != nil && value.Kind == yaml.AliasNode {
		return value.Alias
	}
	return value
}

func isNull(value *yaml.Node) bool {
	return value.Kind == yaml.ScalarNode && value.Tag == "!!null"
}

// ID identifies the node's value.
func (n *Node) ID() ID { return ID{content(n.value)} }

// Document returns the document that holds the node.
func (n *Node) Document() *Document { return n.doc }

// Name returns the node's key, or its index in a list.
func (n *Node) Name() string { return n.name }

// Parent returns what holds the node in the text, or nil for the root.
func (n *Node) Parent() *Node { return n.parent }

// Exists reports whether the key is written, even if with no value.
func (n *Node) Exists() bool { return n.value != nil }

// HasValue reports whether the node exists and is not null.
func (n *Node) HasValue() bool { return n.value != nil && !isNull(content(n.value)) }

// Kind returns the type of the node's value.
func (n *Node) Kind() Kind {
	switch value := content(n.value); {
	case value == nil:
		return Missing
	case value.Kind == yaml.MappingNode:
		return Object
	case value.Kind == yaml.SequenceNode:
		return Array
	case value.Tag == "!!null":
		return Null
	case value.Tag == "!!bool":
		return Boolean
	case value.Tag == "!!int":
		return Integer
	case value.Tag == "!!float":
		return Number
	}
	return String
}

// Text returns a scalar's text, and "" for anything else, null included.
func (n *Node) Text() string {
	if !n.HasValue() {
		return ""
	}
	return content(n.value).Value
}

// CustomTag returns a tag that YAML does not define, such as !include, or "".
func (n *Node) CustomTag() string {
	if value := content(n.value); value != nil && value.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(value.Tag, "!!") {
		return value.Tag
	}
	return ""
}

// IsPlain reports whether a scalar is written without quotes, a tag or a block indicator.
func (n *Node) IsPlain() bool { return n.value != nil && content(n.value).Style == 0 }

// HasComplexKey reports whether one of a mapping's keys is a collection, which is
// how YAML reads a template's {{ name }}. Lookups pass over such keys.
func (n *Node) HasComplexKey() bool {
	if n.Kind() != Object {
		return false
	}
	for pair := range slices.Chunk(content(n.value).Content, 2) {
		if content(pair[0]).Kind != yaml.ScalarNode {
			return true
		}
	}
	return false
}

// IsTrue reports whether the value is true, quoted or not.
func (n *Node) IsTrue() bool { return strings.EqualFold(n.Text(), "true") }

// Items returns a list's items, and nothing for anything else.
func (n *Node) Items() []*Node {
	if n.Kind() != Array {
		return nil
	}
	list := n.Unaliased()
	nodes, items := make([]Node, len(list.value.Content)), make([]*Node, len(list.value.Content))
	for i, value := range list.value.Content {
		nodes[i] = Node{doc: n.doc, parent: list, value: value, name: strconv.Itoa(i), err: n.err}
		items[i] = &nodes[i]
	}
	return items
}

// Texts returns the scalars of a list, or a lone scalar, leaving out null.
func (n *Node) Texts() []string {
	values := []*yaml.Node{n.value}
	if n.Kind() == Array {
		values = content(n.value).Content
	}
	var texts []string
	for _, value := range values {
		if value = content(value); value != nil && value.Kind == yaml.ScalarNode && !isNull(value) {
			texts = append(texts, value.Value)
		}
	}
	return texts
}

// Unread returns why the node's content is unknown, or nil.
func (n *Node) Unread() *source.Error { return n.err }

// AsUnread returns the same place with unknown content.
func (n *Node) AsUnread(why *source.Error) *Node {
	unread := *n
	unread.err = why
	return &unread
}

// ReachedFrom returns the node as the target of a reference at site.
func (n *Node) ReachedFrom(site *Node) *Node {
	target := *n
	target.from = site
	return &target
}

// Site returns the reference or alias that led to the node, or nil.
func (n *Node) Site() *Node { return n.from }

// Route yields the node and each step by which it was reached, innermost first.
// From the target of a reference it goes on to the reference, where Ancestry
// would go on to the target's parent.
func (n *Node) Route() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for step := n; step != nil && yield(step); {
			if step.from != nil {
				step = step.from
			} else {
				step = step.parent
			}
		}
	}
}

// Ancestry yields the node and all that surrounds it in the text.
func (n *Node) Ancestry() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for step := n; step != nil && yield(step); {
			step = step.parent
		}
	}
}

// Written returns the node if it exists, and otherwise its nearest ancestor that does.
func (n *Node) Written() *Node {
	for n.value == nil && n.parent != nil {
		n = n.parent
	}
	return n
}

// Error returns an error on the node's line.
func (n *Node) Error(message string) *source.Error {
	return &source.Error{File: n.doc.File.Names, Line: n.Line(), Message: message}
}

func (n *Node) String() string {
	return fmt.Sprintf("%s:%d", n.doc.File.Name, n.Line())
}
