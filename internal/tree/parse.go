// Package tree parses YAML or JSON into nodes that know their place in the file.
//
// [Parse] returns a [Document], which never changes and may be shared by any
// number of specs and goroutines. A [Node] is a small view of one place in it,
// made on demand. There is a node for every key, written or not, so lookups can
// be chained without nil checks, and "X is missing" has a place to point at.
// Aliases and merge keys are followed. A node remembers both what surrounds it
// in the text ([Node.Ancestry]) and the references that led to it ([Node.Route]).
//
// A node whose content cannot be known, such as the value of a duplicate key,
// is unread, and so is everything beneath it. Looking at one reports nothing:
// the caller asks [Node.Unread] or [Node.Faults] and decides whether it matters.
package tree

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"sync"

	"github.com/pb33f/go-yaml"
	"github.com/pb33f/libopenapi/datamodel"

	"lrolint/internal/source"
)

// Document is a parsed file. It is immutable, and safe for concurrent use.
type Document struct {
	File *source.File
	Root *Node // does not exist in a file with no content

	isJSON  bool       // the JSON parser took it
	mutex   sync.Mutex // guards indexes, and what they hold
	indexes map[*yaml.Node]*index
	memos   sync.Map // see Memoize
}

// Parse reads a whole file, which must hold at most one document.
func Parse(file *source.File) (*Document, error) {
	doc := &Document{File: file, indexes: map[*yaml.Node]*index{}}
	doc.Root = &Node{doc: doc}
	if doc.Root.value = parseJSONInPieces(file.Text, jsonPieceSize); doc.Root.value != nil {
		doc.isJSON = true
		return doc, nil
	}
	// Refuse truncated JSON here: the YAML parser would use over a hundred times
	// the file's size in memory before it failed.
	fault := JSONFault(file)
	if fault != nil && fault.Message == cutOff {
		return nil, fault
	}
	text, masked := mask(file.Text)
	parse := func(piece io.Reader) (*yaml.Node, error) { return parseYAML(piece, masked) }
	if doc.Root.value = parseInPieces(text, min(runtime.GOMAXPROCS(0), len(text)/minPiece), parse); doc.Root.value != nil {
		return doc, nil
	}
	root, err := parse(bytes.NewReader(text))
	if err != nil {
		return nil, explain(file, err, fault)
	}
	// To YAML, JSON that starts with a comment is one long string, and no error.
	if fault != nil && fault.Message == jsonComment && root != nil && root.Kind == yaml.ScalarNode {
		return nil, fault
	}
	doc.Root.value = root
	return doc, nil
}

// parseJSON parses a JSON object, which must be well formed: libopenapi would read
// anything else as YAML, with wrong columns and no errors. It returns nil if
// libopenapi refuses the text.
func parseJSON(text []byte) *yaml.Node {
	info, err := datamodel.ExtractSpecInfoWithConfig(text, &datamodel.DocumentConfiguration{
		BypassDocumentCheck: true, // fragments have no openapi field
		SkipJSONConversion:  true, // the skim has checked the syntax
	})
	if err != nil || len(info.RootNode.Content) == 0 || info.RootNode.Content[0].Kind != yaml.MappingNode {
		return nil
	}
	return info.RootNode.Content[0]
}

// parseYAML drives libopenapi's YAML parser itself, because libopenapi stops
// after the first document and drops the position of an error.
func parseYAML(text io.Reader, masked bool) (*yaml.Node, error) {
	loader, err := yaml.NewLoader(text, yaml.WithV3Defaults())
	if err != nil {
		return nil, err
	}
	var root *yaml.Node
	for {
		var document yaml.Node
		switch err := loader.Load(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, err
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			return nil, &yaml.LoadError{Mark: yaml.Mark{Line: document.Line}, Message: secondDocument}
		default:
			if root = document.Content[0]; masked {
				unmask(root)
			}
		}
	}
}
