package spectest

import (
	"io/fs"
	"path/filepath"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Read serves a test's spec.Files from texts by their slash-separated names.
func Read[Text string | []byte](files map[string]Text, path string) (*source.File, error) {
	name := strings.TrimPrefix(filepath.ToSlash(path), "/")
	text, ok := files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return source.New(&source.Names{Path: path, Name: name, RepoPath: name, ID: name}, []byte(text))
}

// Opener serves a test's parsed files from texts by their slash-separated names.
func Opener[Text string | []byte](files map[string]Text) spec.Opener {
	return func(path string) (*tree.Document, error) {
		file, err := Read(files, path)
		if err != nil {
			return nil, err
		}
		return tree.Parse(file)
	}
}
