package tree

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"io"
	"strconv"
	"sync"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

// FromJSON returns a JSON text that is no file, such as a response's body, as
// nodes that have no positions. The node does not exist if the text is not JSON.
func FromJSON(text []byte) *Node {
	builder, _ := builders.Get().(*builder)
	defer builders.Put(builder)
	builder.input = *bytes.NewBuffer(text)
	builder.Reset(&builder.input, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	builder.open = builder.open[:0]
	value, err := builder.value()
	if _, rest := builder.ReadToken(); err != nil || !errors.Is(rest, io.EOF) {
		value = nil
	}
	return &Node{doc: builder.doc, value: value}
}

// TextOf returns Get(name).Text(), without making a node.
func (n *Node) TextOf(name string) string {
	found, _ := n.find(name)
	return (&Node{value: found.value}).Text()
}

// Len returns the number of a list's items, and 0 for anything else.
func (n *Node) Len() int {
	if n.Kind() != Array {
		return 0
	}
	return len(content(n.value).Content)
}

// ItemsWith returns those of a list's items that have a wanted field, and makes no
// node for the rest. The text is that of a scalar, and "" for a collection.
func (n *Node) ItemsWith(wants func(key, text string) bool) []*Node {
	var items []*Node
	for i := range n.Len() {
		item := content(n.value).Content[i]
		for at := 0; item.Kind == yaml.MappingNode && at < len(item.Content); at += 2 {
			if wants(item.Content[at].Value, item.Content[at+1].Value) {
				items = append(items, &Node{doc: n.doc, parent: n, value: item, name: strconv.Itoa(i), err: n.err})
				break
			}
		}
	}
	return items
}

// A builder is reused, because a recording holds many small bodies.
var builders = sync.Pool{New: func() any {
	doc := &Document{File: &source.File{Names: &source.Names{}}, indexes: map[*yaml.Node]*index{}}
	doc.Root = &Node{doc: doc}
	return &builder{doc: doc, scalars: map[string]*yaml.Node{}}
}}

// maxShared bounds the scalars that a builder keeps, in number and in length.
const maxShared, maxSharedLength = 4096, 64

// builder makes nodes of the decoder's tokens.
type builder struct {
	jsontext.Decoder
	input bytes.Buffer
	doc   *Document    // stands in for the file of all its values
	open  []*yaml.Node // the children so far of the collections that are being read

	// scalars holds nodes by their JSON text. Bodies repeat their keys and most of
	// their values, and sharing those saves most of the memory.
	scalars map[string]*yaml.Node
}

func (b *builder) value() (*yaml.Node, error) {
	node := yaml.Node{Kind: yaml.SequenceNode}
	switch b.PeekKind() {
	case '{':
		node.Kind = yaml.MappingNode
	case '[':
	default:
		return b.scalar()
	}
	if _, err := b.ReadToken(); err != nil {
		return nil, err
	}
	first := len(b.open)
	for b.PeekKind() != '}' && b.PeekKind() != ']' {
		child, err := b.value()
		if err != nil {
			return nil, err
		}
		b.open = append(b.open, child)
	}
	node.Content, b.open = append(node.Content, b.open[first:]...), b.open[:first]
	_, err := b.ReadToken()
	return new(node), err
}

func (b *builder) scalar() (*yaml.Node, error) {
	raw, err := b.ReadValue()
	if known := b.scalars[string(raw)]; known != nil || err != nil {
		return known, err
	}
	text := string(raw)
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!int", Value: text}
	switch kind := raw.Kind(); {
	case kind == '"':
		unquoted, _ := jsontext.AppendUnquote(make([]byte, 0, maxSharedLength), raw) // what is not Unicode becomes U+FFFD
		node.Tag, node.Style, node.Value = "!!str", yaml.DoubleQuotedStyle, string(unquoted)
	case kind == 'n':
		node.Tag = "!!null"
	case kind != '0':
		node.Tag = "!!bool"
	case bytes.ContainsAny(raw, ".eE"):
		node.Tag = "!!float"
	}
	if len(b.scalars) == maxShared {
		clear(b.scalars)
	}
	if len(text) <= maxSharedLength {
		b.scalars[text] = node
	}
	return node, nil
}
