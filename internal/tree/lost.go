package tree

import "github.com/pb33f/go-yaml"

// FirstLost checks that an edited version of the document still holds every value
// of this one, in the same order. It returns the line of the first value that is
// gone or changed, or 0. The removed nodes may be gone, and a null may have been
// given any value.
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
