package fix

import (
	"cmp"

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
