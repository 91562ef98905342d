package fix

import (
	"strings"
	"sync"

	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Links records which files refer to which, by path. It searches each file once,
// however many specs use it. Add is safe for concurrent use.
type Links struct {
	searched   sync.Map
	mutex      sync.Mutex
	neighbours map[string][]string // in both directions
}

// Add records the links of a spec and of the files that it leads to. It reports
// whether the spec is linked to no file so far.
func (l *Links) Add(doc *spec.Document) (isAlone bool) {
	for queue := []*tree.Document{doc.Root.Document()}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if _, isDone := l.searched.LoadOrStore(from.File.Path, true); isDone {
			continue
		}
		for _, site := range referencesIn(from) {
			if strings.HasPrefix(site.Get("$ref").Text(), "#") {
				continue
			}
			if to := doc.Follow(site).Document(); to != from {
				l.link(from.File.Path, to.File.Path)
				queue = append(queue, to)
			}
		}
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.neighbours[doc.File().Path] == nil
}

func (l *Links) link(from, to string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.neighbours == nil {
		l.neighbours = map[string][]string{}
	}
	l.neighbours[from], l.neighbours[to] = append(l.neighbours[from], to), append(l.neighbours[to], from)
}

// Groups divides specs so that two that share a file are in one group.
func (l *Links) Groups(specs []string) (groups [][]string) {
	groupOf := map[string]int{} // counted from 1
	for _, path := range specs {
		if groupOf[path] == 0 {
			groups = append(groups, nil)
			for queue := []string{path}; len(queue) > 0; queue = queue[1:] {
				if groupOf[queue[0]] == 0 {
					groupOf[queue[0]], queue = len(groups), append(queue, l.neighbours[queue[0]]...)
				}
			}
		}
		groups[groupOf[path]-1] = append(groups[groupOf[path]-1], path)
	}
	return groups
}
