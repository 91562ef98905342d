package ipa132

import (
	"bytes"
	"slices"

	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// hasNewItem reports whether a List has an item with the requested values that an
// earlier List lacked, and that only this operation can have put there.
func (c *stateCheck) hasNewItem(earlier, later *traffic.Exchange) bool {
	if bytes.Equal(earlier.Response.Body, later.Response.Body) {
		return false
	}
	items := newItems(earlier, later, c.requested)
	if len(items) == 0 {
		return false
	}
	if made := c.createdItemID(); made != "" {
		return slices.ContainsFunc(items, func(item *tree.Node) bool { return later.ItemID(item) == made })
	}
	explained := 0
	for _, write := range c.OtherWrites(earlier, later) {
		theirs := requestedValues(write)
		isTheirs := func(item *tree.Node) bool { return hasValues(item, theirs) }
		if write.Method == "POST" && len(theirs) == 0 || slices.ContainsFunc(items, isTheirs) {
			explained++
		}
	}
	return len(items) > explained
}

// createdItemID returns the ItemID of the operation's result, if a List shows that.
func (c *stateCheck) createdItemID() string {
	if id := c.CreatedID(); id != "" {
		for _, list := range c.Resource.After {
			if items := list.ItemsWithID(id); len(items) == 1 {
				return list.ItemID(items[0])
			}
		}
	}
	return ""
}

// newItems returns the items with the requested values that a List has gained. Older
// items may have those values too, be given them, or move up from another page.
func newItems(earlier, later *traffic.Exchange, requested []requestedValue) []*tree.Node {
	old := earlier.Items()
	items := later.Items()
	isRequested := func(item *tree.Node) bool { return hasValues(item, requested) }
	if len(filter(items, isRequested)) <= len(filter(old, isRequested)) {
		return nil
	}
	known := map[string]bool{}
	for _, item := range old {
		known[earlier.ItemID(item)] = true
	}
	delete(known, "")
	isKnown := func(item *tree.Node) bool { return known[later.ItemID(item)] }
	// If a page has lost an item, what follows its last known one may have moved up.
	if !earlier.IsWholeList() && len(filter(items, isKnown)) < len(known) {
		for len(items) > 0 && !isKnown(items[len(items)-1]) {
			items = items[:len(items)-1]
		}
	}
	return filter(items, func(item *tree.Node) bool { return isRequested(item) && !isKnown(item) })
}

func filter(items []*tree.Node, keep func(*tree.Node) bool) []*tree.Node {
	return slices.DeleteFunc(slices.Clone(items), func(item *tree.Node) bool { return !keep(item) })
}
