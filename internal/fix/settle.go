package fix

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// Settle makes attempts on specs that share files agree, and returns the files
// to write, by name. Such an attempt is made again, on the text as edited so far
// and with a view of what the other specs use.
func Settle(attempts []*Attempt) []Rewrite {
	s := settlement{edited: map[string]Rewrite{}, readers: map[string][]*fixer{}, planners: map[*fixer]*planner{}}
	for _, a := range attempts {
		for path := range a.read {
			s.readers[path] = append(s.readers[path], a.fixer)
		}
	}
	for isSettled := false; !isSettled; {
		isSettled = true
		for _, a := range attempts {
			if s.isInDoubt(a) {
				s.redo(a)
			}
			isSettled = isSettled && len(a.edited) == 0
			s.accept(a)
		}
	}
	return slices.SortedFunc(maps.Values(s.edited), func(a, b Rewrite) int { return strings.Compare(a.After.Name, b.After.Name) })
}

type settlement struct {
	edited   map[string]Rewrite
	readers  map[string][]*fixer
	planners map[*fixer]*planner // of the specs as they are on the disk
}

// isInDoubt holds for an attempt that read what another edited, or edits what another reads.
func (s settlement) isInDoubt(a *Attempt) bool {
	for path, seen := range a.read {
		if _, edits := a.edited[path]; s.edited[path].After != seen || edits && len(s.readers[path]) > 1 {
			return true
		}
	}
	return false
}

func (s settlement) accept(a *Attempt) {
	for path, rewrite := range a.edited {
		s.edited[path] = Rewrite{Before: cmp.Or(s.edited[path].Before, rewrite.Before), After: rewrite.After}
	}
	a.edited = nil
	for path := range a.read {
		a.read[path] = s.edited[path].After
	}
}

func (s settlement) redo(a *Attempt) {
	f, texts := a.fixer, overlay{Files: a.fixer.files, texts: map[string]*source.File{}}
	texts.add(s.edited)
	current, err := f.load(texts)
	if err = cmp.Or(err, s.findPeers(a)); err != nil {
		*a = Attempt{Spec: a.Spec, Result: lint.Failed(a.Spec, err)}
		return
	}
	earlier := a.Mends
	*a = *f.attempt(current)
	a.credit(append(earlier, a.Mends...))
}

func (s settlement) findPeers(a *Attempt) error {
	a.fixer.peers = nil
	seen := map[*fixer]bool{a.fixer: true}
	for _, path := range slices.Sorted(maps.Keys(a.read)) {
		for _, peer := range s.readers[path] {
			if seen[peer] {
				continue
			}
			if seen[peer] = true; s.planners[peer] == nil {
				original, err := peer.load(peer.files)
				if err != nil {
					return err
				}
				s.planners[peer] = peer.newPlanner(original, nil)
			}
			a.fixer.peers = append(a.fixer.peers, s.planners[peer])
		}
	}
	return nil
}
