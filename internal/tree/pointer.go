package tree

import (
	"slices"
	"strconv"
	"strings"
)

var (
	pointerEscapes   = strings.NewReplacer("~", "~0", "/", "~1")
	pointerUnescapes = strings.NewReplacer("~1", "/", "~0", "~")
)

// Segments returns the keys and indexes from the root down to the node.
func (n *Node) Segments() []string {
	var segments []string
	for ; n.parent != nil; n = n.parent {
		segments = append(segments, n.name)
	}
	slices.Reverse(segments)
	return segments
}

// Pointer joins segments into a JSON Pointer.
func Pointer(segments []string) string {
	var pointer strings.Builder
	for _, segment := range segments {
		pointer.WriteByte('/')
		pointer.WriteString(pointerEscapes.Replace(segment))
	}
	return pointer.String()
}

// SplitPointer is the reverse of Pointer.
func SplitPointer(pointer string) []string {
	segments := strings.Split(pointer, "/")[1:]
	for i, segment := range segments {
		segments[i] = pointerUnescapes.Replace(segment)
	}
	return segments
}

// At follows one segment of a JSON Pointer: a key, or an index in a list.
func (n *Node) At(segment string) *Node {
	if n.Kind() == Array {
		list := n.Unaliased()
		if i, err := strconv.Atoi(segment); err == nil && i >= 0 && i < len(list.value.Content) {
			return &Node{doc: n.doc, parent: list, value: list.value.Content[i], name: segment, err: n.err}
		}
	}
	return n.Get(segment)
}
