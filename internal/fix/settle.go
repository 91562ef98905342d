package fix

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/spec"
)

// overlay reads some files from memory.
type overlay struct {
	spec.Files
	texts map[string]*source.File
}

func (o overlay) add(edited map[string]Rewrite) {
	for path, rewrite := range edited {
		o.texts[path] = rewrite.After
	}
}

// Read returns the text in memory also when the path is a link to its file.
func (o overlay) Read(path string) (*source.File, error) {
	if file := o.texts[path]; file != nil {
		return file, nil
	}
	file, err := o.Files.Read(path)
	if err != nil {
		return nil, err
	}
	return cmp.Or(o.texts[file.Path], file), nil
}

// Settle makes attempts on specs that share files agree, and returns the files
// to write, by name. An attempt that read what an earlier one edited is made
// again, on the edited text.
func Settle(attempts []*Attempt) []Rewrite {
	edited := map[string]Rewrite{}
	for isSettled := false; !isSettled; {
		isSettled = true
		for _, a := range attempts {
			if a.isStale(edited) {
				a.redo(edited)
			}
			for path, rewrite := range a.edited {
				edited[path] = Rewrite{Before: cmp.Or(edited[path].Before, rewrite.Before), After: rewrite.After}
				isSettled = false
			}
			a.edited = nil
			for path := range a.read {
				a.read[path] = edited[path].After
			}
		}
	}
	return slices.SortedFunc(maps.Values(edited), func(a, b Rewrite) int { return strings.Compare(a.After.Name, b.After.Name) })
}

func (a *Attempt) isStale(edited map[string]Rewrite) bool {
	for path, seen := range a.read {
		if edited[path].After != seen {
			return true
		}
	}
	return false
}

func (a *Attempt) redo(edited map[string]Rewrite) {
	texts := overlay{Files: a.fixer.files, texts: map[string]*source.File{}}
	texts.add(edited)
	current, err := a.fixer.load(texts)
	if err != nil {
		*a = *a.fixer.unreadable(err)
		return
	}
	again := a.fixer.attempt(current)
	if a.edited == nil { // its earlier edits stand
		again.Mended, again.Duties = again.Mended+a.Mended, append(a.Duties, again.Duties...)
	}
	*a = *again
}
