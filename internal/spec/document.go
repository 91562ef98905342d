// Package spec shows a tree as OpenAPI. It follows $ref when asked, flattens
// schemas, and hides the differences between Swagger 2.0 and OpenAPI 3.x.
package spec

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Files supplies the files that a spec refers to.
type Files interface {
	Read(path string) (*source.File, error)
}

// Version is a version of the format, in order of age.
type Version int

// The versions that differ in a way that matters here.
const (
	Swagger2 Version = iota
	OpenAPI30
	OpenAPI31 // and later
)

// Document is a spec, with those of its files that were needed so far.
type Document struct {
	Root    *tree.Node
	Version Version
	Paths   []*Path

	files    Files
	trees    []*tree.Document
	byPath   map[string]loaded
	targets  map[reference]target
	schemas  map[tree.ID]*Schema
	failures []*source.Error
}

// ErrNotOpenAPI marks the failure to load a well-formed file of another kind.
var ErrNotOpenAPI = errors.New(`not an OpenAPI document: it has no top-level "openapi" or "swagger" version`)

// Load parses a spec and finds its paths and operations.
func Load(file *source.File, files Files) (*Document, error) {
	parsed, err := tree.Parse(file)
	if err != nil {
		return nil, err
	}
	if !parsed.Root.Exists() {
		return nil, errors.New("the file is empty")
	}
	version, err := versionOf(parsed.Root)
	if err != nil {
		return nil, err
	}
	doc := &Document{
		Root: parsed.Root, Version: version, files: files,
		trees:   []*tree.Document{parsed},
		byPath:  map[string]loaded{file.Path: {doc: parsed}},
		targets: map[reference]target{},
		schemas: map[tree.ID]*Schema{},
	}
	doc.findPaths()
	return doc, nil
}

var (
	openAPIVersion = regexp.MustCompile(`^3\.([012])(\.\d+(-.+)?)?$`)
	declaration    = regexp.MustCompile(`(?m)(?:^|[{,]\s*"|^['"])(?:openapi|swagger)['"]?[ \t]*:\s*['"]?\d`)
)

func versionOf(root *tree.Node) (Version, error) {
	field := root.Get("openapi")
	if !field.Exists() {
		field = root.Get("swagger")
	}
	text := field.Text()
	found := openAPIVersion.FindStringSubmatch(text)
	switch {
	case field.Name() == "swagger" && slices.Contains([]string{"2", "2.0", "2.0.0"}, text):
		return Swagger2, nil
	case field.Name() == "openapi" && found != nil && found[1] == "0":
		return OpenAPI30, nil
	case field.Name() == "openapi" && found != nil:
		return OpenAPI31, nil
	}
	// Other tools' settings use these two keys for paths and switches.
	looksLikeVersion := text != "" && text[0] >= '0' && text[0] <= '9'
	if !field.Exists() || !looksLikeVersion && !root.Has("paths") {
		return 0, ErrNotOpenAPI
	}
	return 0, field.Error(fmt.Sprintf("unknown %s version %q; lrolint reads swagger 2.0 and openapi 3.0, 3.1 and 3.2", field.Name(), text))
}

// Declared reports whether text that does not parse was meant to be a spec.
func Declared(text []byte) bool { return declaration.Match(text) }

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

// Mentioned is a quick test that spares parsing most files of other kinds.
func Mentioned(text []byte) bool {
	return bytes.Contains(text, []byte("openapi")) || bytes.Contains(text, []byte("swagger"))
}
