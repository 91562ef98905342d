package tree

import "strconv"

// Equal reports whether two nodes hold the same data, whatever the order of
// their keys. A null field counts as a missing one.
func Equal(a, b *Node) bool {
	return comparison{}.equal(a, b)
}

// comparison holds the pairs of collections that have been compared already. Aliases
// could otherwise make a comparison endless, or take exponential time.
type comparison map[[2]ID]bool

func (c comparison) equal(a, b *Node) bool {
	if !a.HasValue() || !b.HasValue() {
		return a.HasValue() == b.HasValue()
	}
	if a.Kind() != Object && a.Kind() != Array {
		return sameScalar(a, b)
	}
	pair := [2]ID{a.ID(), b.ID()}
	if c[pair] {
		return true
	}
	c[pair] = true
	ours, theirs := a.Items(), b.Items()
	if a.Kind() != b.Kind() || len(ours) != len(theirs) {
		return false
	}
	for i := range ours {
		if !c.equal(ours[i], theirs[i]) {
			return false
		}
	}
	for _, field := range append(a.Entries(), b.Entries()...) {
		if !c.equal(a.Get(field.name), b.Get(field.name)) {
			return false
		}
	}
	return true
}

func sameScalar(a, b *Node) bool {
	if a.Kind() == b.Kind() && a.Text() == b.Text() {
		return true
	}
	// 1 and 1.0 are one number; two integers are compared as text, without rounding.
	if !a.IsNumber() || !b.IsNumber() || a.Kind() == Integer && b.Kind() == Integer {
		return false
	}
	x, errX := strconv.ParseFloat(a.Text(), 64)
	y, errY := strconv.ParseFloat(b.Text(), 64)
	return errX == nil && errY == nil && x == y
}

// IsNumber reports whether the value is an integer or another number.
func (n *Node) IsNumber() bool { return n.Kind() == Integer || n.Kind() == Number }
