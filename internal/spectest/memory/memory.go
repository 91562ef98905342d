// Package memory loads a test's spec from texts in memory.
package memory

import (
	"io/fs"
	"path/filepath"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Folder holds texts by their slash-separated names.
type Folder[Text string | []byte] map[string]Text

// Open is a spec.Opener.
func (f Folder[Text]) Open(path string) (*tree.Document, error) {
	if spec.IsRemote(path) {
		return nil, spec.ErrRemote
	}
	name := strings.TrimPrefix(filepath.ToSlash(path), "/")
	text, ok := f[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	file, err := source.New(&source.Names{Path: path, Name: name, RepoPath: name, ID: name}, []byte(text))
	if err != nil {
		return nil, err
	}
	return tree.Parse(file)
}

// Load reads one of the texts as a spec.
func Load[Text string | []byte](texts map[string]Text, name string) (*spec.Document, error) {
	open := Folder[Text](texts).Open
	root, err := open(filepath.FromSlash("/" + name))
	if err != nil {
		return nil, err
	}
	return spec.New(root, open)
}
