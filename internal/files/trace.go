package files

import (
	"bytes"
	"io/fs"
	"os"
	"sync"
)

// Trace records every path that some work looked at, missing files too, and the
// state in which it found each. The work would come out the same for as long as
// none of them changes. A trace is safe for concurrent use.
type Trace struct {
	states     sync.Map // fileState by absolute path
	references sync.Map // has the paths that were read for a $ref as its keys
}

type fileState struct {
	isUnsaved bool
	text      []byte      // if it is unsaved
	info      fs.FileInfo // if it is on the disk
}

// Traced returns a copy of the workspace that records in a new trace what it reads.
func (w *Workspace) Traced() (*Workspace, *Trace) {
	traced := &Workspace{Dir: w.Dir, unsaved: w.unsaved, trace: new(Trace)}
	return traced, traced.trace
}

// note is called before a path is read, so that a write in between shows as a change.
func (w *Workspace) note(path string) {
	if w.trace != nil && !w.trace.Has(path) {
		w.trace.states.LoadOrStore(path, w.stateOf(path))
	}
}

func (w *Workspace) noteReference(path string) {
	if w.note(path); w.trace != nil {
		w.trace.references.Store(path, nil)
	}
}

func (w *Workspace) stateOf(path string) (state fileState) {
	if state.text, state.isUnsaved = w.unsaved[path]; !state.isUnsaved {
		state.info, _ = os.Stat(path) // a file that cannot be reached counts as missing
	}
	return state
}

// Has reports whether the work looked at a path.
func (t *Trace) Has(path string) bool {
	_, ok := t.states.Load(path)
	return ok
}

// RefersTo reports whether the work followed a $ref to a path.
func (t *Trace) RefersTo(path string) bool {
	_, ok := t.references.Load(path)
	return ok
}

// Changed returns the paths that a workspace no longer shows as they were found.
func (t *Trace) Changed(w *Workspace) (paths []string) {
	for path, state := range t.states.Range {
		if !state.(fileState).equals(w.stateOf(path.(string))) {
			paths = append(paths, path.(string))
		}
	}
	return paths
}

// CopyReference records a referenced file as an earlier trace found it, for work that uses what was read then.
func (t *Trace) CopyReference(earlier *Trace, path string) {
	if state, ok := earlier.states.Load(path); ok {
		t.states.Store(path, state)
		t.references.Store(path, nil)
	}
}

func (a fileState) equals(b fileState) bool {
	if a.info == nil || b.info == nil {
		return a.info == b.info && a.isUnsaved == b.isUnsaved && bytes.Equal(a.text, b.text)
	}
	if a.info.IsDir() && b.info.IsDir() {
		return true // of a folder such as .git, only its presence counts
	}
	return os.SameFile(a.info, b.info) && a.info.Size() == b.info.Size() && a.info.Mode() == b.info.Mode() && a.info.ModTime().Equal(b.info.ModTime())
}
