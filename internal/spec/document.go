// Package spec shows a tree as OpenAPI. It follows $ref when asked, flattens
// schemas, and hides the differences between Swagger 2.0 and OpenAPI 3.x.
package spec

import (
	"errors"
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Opener returns the parsed file at an absolute path. It may serve the same
// document to many specs. A spec calls it at most once for each path.
type Opener func(path string) (*tree.Document, error)

// Files supplies the files that a spec refers to.
type Files interface {
	Read(path string) (*source.File, error)
}

// Document is a spec, with those of its files that were needed so far.
type Document struct {
	Root    *tree.Node
	Version Version
	Paths   []*Path

	opener    Opener
	trees     []*tree.Document
	byPath    map[string]loaded
	targets   map[reference]target
	lastLinks map[tree.ID]*tree.Node
	labels    map[*tree.Document]map[label]*tree.Node
	schemas   map[tree.ID]*Schema
	facts     facts
	failures  []*source.Error
}

// Load is New for files that are not parsed yet.
func Load(file *source.File, files Files) (*Document, error) {
	parsed, err := tree.Parse(file)
	if err != nil {
		return nil, err
	}
	return New(parsed, func(path string) (*tree.Document, error) {
		file, err := files.Read(path)
		if err != nil {
			return nil, err
		}
		return tree.Parse(file)
	})
}

// New reads a parsed file as a spec, and finds its paths and operations.
func New(parsed *tree.Document, opener Opener) (*Document, error) {
	file := parsed.File
	if !parsed.Root.Exists() {
		return nil, errors.New("the file is empty")
	}
	version, err := versionOf(parsed.Root)
	if errors.Is(err, ErrNotOpenAPI) && len(parsed.Faults) > 0 && Declared(file.Text) {
		return nil, parsed.Faults[0] // it hides the version
	} else if err != nil {
		return nil, err
	}
	doc := &Document{
		Root: parsed.Root, Version: version, opener: opener,
		trees:     []*tree.Document{parsed},
		byPath:    map[string]loaded{file.Path: {doc: parsed}},
		targets:   map[reference]target{},
		lastLinks: map[tree.ID]*tree.Node{},
		labels:    map[*tree.Document]map[label]*tree.Node{},
		schemas:   map[tree.ID]*Schema{},
		facts:     newFacts(),
	}
	doc.findPaths()
	return doc, nil
}

// File returns the spec's main file.
func (d *Document) File() *source.File { return d.Root.Document().File }

// Trees returns the main file and the others that were read so far.
func (d *Document) Trees() []*tree.Document { return d.trees }

// Files returns the files of Trees.
func (d *Document) Files() []*source.File {
	files := make([]*source.File, len(d.trees))
	for i, parsed := range d.trees {
		files[i] = parsed.File
	}
	return files
}

// Need records why something that a verdict rests on is unread, and reports
// whether it was read after all.
func (d *Document) Need(unread *source.Error) bool {
	if unread != nil {
		d.failures = append(d.failures, unread)
	}
	return unread == nil
}

// Failures returns what was needed and could not be read. It may hold repeats.
func (d *Document) Failures() []*source.Error {
	failures := slices.Clone(d.failures)
	for _, parsed := range d.trees {
		failures = append(failures, parsed.Faults...)
	}
	return failures
}

// SchemaComponents returns the mapping of named schemas.
func (d *Document) SchemaComponents() *tree.Node {
	if d.Version == Swagger2 {
		return d.Get(d.Root, "definitions")
	}
	return d.Get(d.Get(d.Root, "components"), "schemas")
}
