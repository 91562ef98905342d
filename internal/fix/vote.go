package fix

import (
	"slices"

	"lrolint/internal/tree"
)

// sample returns at most sampleSize items, evenly spread.
func sample[T any](items []T) []T {
	picked := make([]T, min(len(items), sampleSize))
	for i := range picked {
		picked[i] = items[i*len(items)/len(picked)]
	}
	return picked
}

func mapped[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// groupBy groups items by a key, in the order of each key's first use. It leaves
// out the items whose key is "".
func groupBy[T any](items []T, key func(T) string) (groups [][]T) {
	index := map[string]int{}
	for _, item := range items {
		name := key(item)
		if _, known := index[name]; !known && name != "" {
			index[name], groups = len(groups), append(groups, nil)
		}
		if name != "" {
			groups[index[name]] = append(groups[index[name]], item)
		}
	}
	return groups
}

// largestGroup returns the items with the most common key other than "".
func largestGroup[T any](items []T, key func(T) string) (largest []T) {
	for _, group := range groupBy(items, key) {
		if len(group) > len(largest) {
			largest = group
		}
	}
	return largest
}

// mostCommon returns the most common key other than "", or else "".
func mostCommon[T any](items []T, key func(T) string) string {
	if group := largestGroup(items, key); group != nil {
		return key(group[0])
	}
	return ""
}

// isUsual reports whether more than half of the items pass a test.
func isUsual[T any](items []T, passes func(T) bool) bool {
	return 2*len(slices.DeleteFunc(slices.Clone(items), passes)) < len(items)
}

// common returns the parts that at least four in five of the owners have, and at
// least two. Each is given as it is usually written.
func common[T any](owners []T, partsOf func(T) []*tree.Node, key func(*tree.Node) string) (parts []*tree.Node) {
	for _, group := range groupBy(slices.Concat(mapped(owners, partsOf)...), key) {
		if len(group) > 1 && 5*len(group) >= 4*len(owners) {
			parts = append(parts, usual(group))
		}
	}
	return parts
}

// usual returns the node whose reference or description is the most common, or
// nil if none exists.
func usual(nodes []*tree.Node) *tree.Node {
	if group := largestGroup(nodes, spellingOf); group != nil {
		return group[0]
	}
	return nil
}

// spellingOf is equal for parameters, responses and the like that are written alike.
func spellingOf(n *tree.Node) string {
	if !n.Exists() {
		return ""
	}
	return n.Get("$ref").Text() + " " + n.Get("description").Text()
}
