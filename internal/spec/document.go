// Package spec reads a parsed file as OpenAPI, and hides the differences between
// Swagger 2.0 and OpenAPI 3.x.
//
// [New] lists a spec's paths and operations. Everything else is worked out when
// it is asked for: a [Response] follows its $ref, and a [Schema] answers for
// itself together with all that it includes through $ref, allOf, oneOf and anyOf.
// Other files come from an [Opener], already parsed.
//
// Reading never records a failure. A broken reference or an
// ambiguous mapping yields a node whose Unread method says why, and whoever
// needs it for a verdict reports that. [Document.Failures] holds only what New
// found, namely the faults that could hide an operation. So no answer depends on
// what was asked before.
package spec

import (
	"errors"
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Opener returns the parsed file at an absolute path, or a local copy of the one at
// a URL. It may serve the same document to many specs. A spec calls it at most
// once for each path.
type Opener func(path string) (*tree.Document, error)

// Document is a spec. It caches its answers, so it is not safe for concurrent
// use; the parsed files beneath it are.
type Document struct {
	Root    *tree.Node
	Version Version
	Paths   []*Path

	opener    Opener
	opened    int // the number of other files
	byPath    map[string]loaded
	byURI     map[string]*resource // nil until allResources needs it
	targets   map[reference]target
	lastLinks map[tree.ID]*tree.Node
	schemas   map[scoped]*Schema
	facts     facts
	failures  []*source.Error
}

// New reads a parsed file as a spec, and finds its paths and operations.
func New(parsed *tree.Document, opener Opener) (*Document, error) {
	file := parsed.File
	if !parsed.Root.Exists() {
		return nil, errors.New("the file is empty")
	}
	version, err := versionOf(parsed.Root)
	faults := parsed.Root.Faults()
	if errors.Is(err, ErrNotOpenAPI) && len(faults) > 0 {
		return nil, faults[0] // the version may be under the faulty key
	} else if err != nil {
		return nil, err
	}
	doc := &Document{
		Root: parsed.Root, Version: version, opener: opener, failures: faults,
		byPath:    map[string]loaded{file.Path: {doc: parsed}},
		targets:   map[reference]target{},
		lastLinks: map[tree.ID]*tree.Node{},
		schemas:   map[scoped]*Schema{},
		facts:     newFacts(),
	}
	doc.findPaths()
	return doc, nil
}

// File returns the spec's main file.
func (d *Document) File() *source.File { return d.Root.Document().File }

// fail records failures, and ignores nil. Only New calls it.
func (d *Document) fail(failures ...*source.Error) {
	d.failures = append(d.failures, slices.DeleteFunc(failures, func(failure *source.Error) bool { return failure == nil })...)
}

// Failures returns the faults that could hide an operation. It may hold repeats.
func (d *Document) Failures() []*source.Error { return slices.Clone(d.failures) }

// SchemaComponents returns the mapping of named schemas.
func (d *Document) SchemaComponents() *tree.Node {
	if d.Version == Swagger2 {
		return d.Get(d.Root, "definitions")
	}
	return d.Get(d.Get(d.Root, "components"), "schemas")
}
