package spectest

import (
	"io/fs"
	"path/filepath"
	"strings"

	"lrolint/internal/source"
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
