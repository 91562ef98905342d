package fix

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Links records which files refer to which, by path. It searches each file once,
// however many specs use it. Add and Share are safe for concurrent use.
type Links struct {
	searched sync.Map

	mutex          sync.Mutex
	targets, users map[string][]string
	pools          map[poolKey]*pool
}

// pool is the specs that could use one schema of the Operation.
type pool struct{ have, lack []string }

type poolKey struct {
	dialect
	root string
}

// NewLinks returns an empty record.
func NewLinks() *Links {
	return &Links{targets: map[string][]string{}, users: map[string][]string{}, pools: map[poolKey]*pool{}}
}

// Add records the links of a spec and of the files that it leads to. It reports
// whether the spec is linked to no file so far.
func (l *Links) Add(api *lro.API) (isAlone bool) {
	for queue := []*tree.Document{api.Doc.Root.Document()}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if _, isDone := l.searched.LoadOrStore(from.File.Path, true); isDone || !spec.MayReferOut(from.File.Text) {
			continue
		}
		seen := map[*tree.Document]bool{from: true}
		for _, ref := range referencesIn(from) {
			if strings.HasPrefix(ref.Text(), "#") {
				continue
			}
			if to := api.Doc.FollowText(ref).Document(); !seen[to] {
				seen[to], queue = true, append(queue, to)
				l.link(from.File.Path, to.File.Path)
			}
		}
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	path := api.Doc.File().Path
	return l.targets[path] == nil && l.users[path] == nil
}

func (l *Links) link(from, to string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.targets[from], l.users[to] = append(l.targets[from], to), append(l.users[to], from)
}

// Share records whether a spec has a schema of the Operation that others can refer
// to, or needs one. root is the folder that its references may not leave.
func (l *Links) Share(api *lro.API, root string) {
	found, key := findComponents(api), poolKey{dialectOf(api), root}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.pools[key] == nil {
		l.pools[key] = &pool{}
	}
	if pool := l.pools[key]; found.shareable(api).operation != nil {
		pool.have = append(pool.have, api.Doc.File().Path)
	} else if found.operation == nil && len(api.LongRunning) > 0 {
		pool.lack = append(pool.lack, api.Doc.File().Path)
	}
}

// Groups divides specs so that two are in one group if they share a file, or if
// one is to use the other's schema of the Operation.
func (l *Links) Groups(specs []string) (groups [][]string) {
	partners := map[string][]string{}
	for _, pool := range l.pools {
		if len(pool.have) > 0 {
			first := slices.Min(pool.have)
			partners[first] = pool.lack
			for _, path := range pool.lack {
				partners[path] = []string{first}
			}
		}
	}
	groupOf := map[string]int{}
	for _, path := range specs {
		if _, isKnown := groupOf[path]; !isKnown {
			for file := range reachable([]string{path}, l.targets, l.users, partners) {
				groupOf[file] = len(groups)
			}
			groups = append(groups, nil)
		}
		groups[groupOf[path]] = append(groups[groupOf[path]], path)
	}
	return groups
}

// IsUsed reports whether some file refers to this one.
func (l *Links) IsUsed(path string) bool { return l.users[path] != nil }

// Files returns some files and all that they refer to, directly or not.
func (l *Links) Files(paths []string) []string {
	return slices.Collect(maps.Keys(reachable(paths, l.targets)))
}

// Users returns the set of some files and of all that refer to them, directly or not.
func (l *Links) Users(paths []string) map[string]bool { return reachable(paths, l.users) }

func reachable(starts []string, edges ...map[string][]string) map[string]bool {
	found := map[string]bool{}
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		if !found[queue[0]] {
			found[queue[0]] = true
			for _, next := range edges {
				queue = append(queue, next[queue[0]]...)
			}
		}
	}
	return found
}
