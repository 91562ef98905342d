package tree

import "github.com/pb33f/go-yaml"

// FirstLost returns the line of the first value that a later version of the
// document does not hold in the same order, or 0. The removed nodes are passed
// over, and a null may have become anything.
func (d *Document) FirstLost(later *Document, removed []*Node) int {
	skipped := make(map[*yaml.Node]bool, len(removed))
	for _, n := range removed {
		skipped[n.value] = true
	}
	return firstLost(d.Root.value, later.Root.value, skipped)
}

func firstLost(before, after *yaml.Node, skipped map[*yaml.Node]bool) int {
	if isNull(before) {
		return 0
	}
	if after == nil || before.Kind != after.Kind || before.Tag != after.Tag || before.Value != after.Value {
		return before.Line
	}
	stride, next := 1, 0
	if before.Kind == yaml.MappingNode {
		stride = 2
	}
	for i := 0; i < len(before.Content); i += stride {
		value := before.Content[i+stride-1]
		if skipped[value] {
			continue
		}
		for stride == 2 && next < len(after.Content) && after.Content[next].Value != before.Content[i].Value {
			next += stride
		}
		if next >= len(after.Content) {
			return before.Content[i].Line
		}
		if line := firstLost(value, after.Content[next+stride-1], skipped); line > 0 {
			return line
		}
		next += stride
	}
	return 0
}
