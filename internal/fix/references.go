package fix

import (
	"slices"
	"strings"

	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// referencesIn returns the texts in a file that refer to something: each $ref, and
// the targets of discriminators.
func referencesIn(file *tree.Document) []*tree.Node {
	refs := slices.Concat(file.Find("$ref"), file.Find("$dynamicRef"))
	for _, discriminator := range file.Find("discriminator") {
		refs = append(append(refs, discriminator.Get("mapping").Entries()...), discriminator.Get("defaultMapping"))
	}
	return slices.DeleteFunc(refs, func(ref *tree.Node) bool { return !isReference(ref) })
}

// isReference reports whether a node is the text of a reference. A discriminator
// may also give a component's name, which holds from any place.
func isReference(n *tree.Node) bool {
	if n.Kind() != tree.String || n.Parent() == nil {
		return false
	}
	holder := n.Parent()
	if holder.Name() == "mapping" && holder.Parent() != nil {
		holder = holder.Parent()
	}
	isTarget := holder.Name() == "discriminator" && n.Name() != "propertyName" && strings.ContainsAny(n.Text(), "/#")
	return (n.Name() == "$ref" || n.Name() == "$dynamicRef" || isTarget) && !spec.IsData(n)
}
