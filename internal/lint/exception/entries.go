package exception

import "lrolint/internal/tree"

// Entry is one exception, as it is written.
type Entry struct {
	*tree.Node
	Key, Reason string
	IsUsed      bool // it has covered a finding, or another tool needs it
}

// Entries returns each exception once. It leaves out those in the parts of
// shared files that this spec does not refer to.
func (s *Set) Entries() []Entry {
	var entries []Entry
	seen := map[Position]bool{}
	for _, written := range s.inSpec {
		add := func(node *tree.Node, key, reason string) {
			if at := positionOf(node); !seen[at] {
				seen[at], entries = true, append(entries, Entry{Node: node, Key: key, Reason: reason, IsUsed: s.Used[at] || s.isNeeded(node, key)})
			}
		}
		for _, entry := range written.Entries() {
			add(entry, entry.Name(), reasonOf(entry))
		}
		// A list of keys, or a lone key, has no room for a reason.
		for _, item := range written.Items() {
			add(item, item.Text(), "")
		}
		if written.Kind() == tree.String {
			add(written, written.Text(), "")
		}
	}
	return entries
}
