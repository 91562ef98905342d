package files

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/source"
)

// Root reads the files that a spec refers to, and none outside one folder: a
// pull request must not be able to print the files of the CI machine.
type Root struct {
	workspace *Workspace
	dir       string
}

// RootFor returns the root of a spec's references: the chosen folder, else its
// Git work tree, else the working folder if that holds it, else its own folder.
func (w *Workspace) RootFor(spec *source.Names, chosen string) Root {
	own := filepath.Dir(spec.Path)
	if source.IsURL(spec.Path) {
		own = w.Dir
	}
	if chosen != "" {
		return Root{w, resolved(w.Abs(chosen))}
	}
	fallback := own
	if Within(w.Dir, own) {
		fallback = w.Dir
	}
	return Root{w, cmp.Or(w.WorkTree(own), fallback)}
}

// Locate returns the names of the file at an absolute path, if a reference may lead to it.
func (r Root) Locate(path string) (*source.Names, error) {
	// The path is checked before it is touched, and again with its links resolved.
	if err := r.admit(path); err != nil {
		return nil, err
	}
	r.workspace.note(path) // if it is a link, it may come to lead elsewhere
	path = resolved(path)
	return r.workspace.Names(path), r.admit(path)
}

func (r Root) admit(path string) error {
	if !Within(r.dir, path) {
		return fmt.Errorf("it leads outside the root %q; --ref-root sets another", Relative(r.workspace.Dir, r.dir))
	}
	if slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(segment string) bool { return strings.EqualFold(segment, ".git") }) {
		return errors.New("it leads into .git, which is never read")
	}
	return nil
}

// Read returns the text of a regular file that Locate has found.
func (r Root) Read(path string) ([]byte, error) {
	r.workspace.noteReference(path)
	if text, ok := r.workspace.unsaved[path]; ok {
		return text, nil
	}
	name := filepath.FromSlash(Relative(r.dir, path))
	root, err := os.OpenRoot(r.dir)
	if err != nil {
		return nil, plain(err)
	}
	defer root.Close()
	// Opening a named pipe would block.
	if info, err := root.Stat(name); err != nil {
		return nil, plain(err)
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, plain(err)
	}
	return readAndClose(file)
}
