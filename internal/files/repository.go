package files

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"lrolint/internal/source"
)

// Dir returns the folder that references may not leave.
func (r Root) Dir() string { return r.dir }

// Repositories returns the folders in which other users of some files could lie:
// the files' Git work trees, and the root of references if one is chosen. Outside
// Git, it is the nearest folder that holds the files, since the working folder may
// be a home or the root of a disk.
func (w *Workspace) Repositories(paths []string, chosen string) []string {
	folders := map[string]string{} // by the root of references
	for _, path := range paths {
		dir := filepath.Dir(path)
		root := w.RootFor(&source.Names{Path: path}, "").dir
		folder := cmp.Or(w.WorkTree(dir), folders[root], dir)
		for !Within(folder, path) {
			folder = filepath.Dir(folder)
		}
		folders[root] = folder
	}
	if chosen != "" {
		folders[""] = chosen
	}
	return slices.Collect(maps.Values(folders))
}
