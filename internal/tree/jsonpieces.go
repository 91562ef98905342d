package tree

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"io"
	"iter"
	"runtime"
	"slices"
	"strings"

	"lrolint/internal/source"

	"github.com/pb33f/go-yaml"
	"golang.org/x/sync/errgroup"
)

// Skimming JSON takes a tenth of the time of parsing it. So a file is skimmed, which
// checks its syntax, and a large one is cut before some of the keys near its top. Each
// piece is made a JSON object of its own, by opening and closing the objects around
// it with stand-in keys, and is parsed while the skim goes on.

const (
	jsonPieceSize = 256 << 10
	maxCutDepth   = 3 // that of the operations and the named schemas
)

// jsonCut is the start of a key, or either end of the text.
type jsonCut struct {
	offset       int
	depth        int // the number of objects that are open there
	line, column int // from 1
}

type jsonPiece struct {
	from, to jsonCut
	root     *yaml.Node
}

var errNoPieces = errors.New("the text must be parsed as YAML")

// parseJSONInPieces returns what parseJSON gives for the whole text, or nil if
// the text is anything but one well-formed object.
func parseJSONInPieces(text []byte, size int) *yaml.Node {
	if !StartsAsJSON(text) {
		return nil
	}
	if hasLoneReturn(text) {
		size = len(text) // advance counts only line feeds
	}
	var (
		group  errgroup.Group
		pieces []*jsonPiece
	)
	group.SetLimit(runtime.GOMAXPROCS(0))
	from := jsonCut{line: 1, column: 1}
	for offset, depth := range jsonCuts(text, size) {
		piece := &jsonPiece{from: from, to: from.advance(text, offset, depth)}
		from, pieces = piece.to, append(pieces, piece)
		group.Go(func() error { return piece.parse(text) })
	}
	if group.Wait() != nil || from.offset < len(text) {
		return nil
	}
	for _, piece := range pieces[1:] {
		appendMembers(pieces[0].root, piece.root, piece.from.depth)
	}
	return pieces[0].root
}

// jsonCuts yields the offset and depth of a key after about every size bytes. If
// the text is well formed, it then yields its end.
func jsonCuts(text []byte, size int) iter.Seq2[int, int] {
	return func(yield func(offset, depth int) bool) {
		decoder := NewJSONSkimmer(bytes.NewBuffer(text))
		_, err := decoder.ReadToken()
		for last := 0; err == nil && decoder.StackDepth() > 0; {
			offset, depth := int(decoder.InputOffset()), decoder.StackDepth()
			var key jsontext.Token
			if key, err = decoder.ReadToken(); err != nil || key.Kind() == '}' {
				continue
			}
			if offset-last >= size {
				if last = offset + bytes.IndexByte(text[offset:], '"'); !yield(last, depth) {
					return
				}
			}
			if depth < maxCutDepth && decoder.PeekKind() == '{' {
				_, err = decoder.ReadToken()
			} else {
				_, err = decoder.ReadValue()
			}
		}
		if _, end := decoder.ReadToken(); err == nil && errors.Is(end, io.EOF) {
			yield(len(text), 0)
		}
	}
}

// NewJSONSkimmer returns a decoder that checks only JSON's syntax.
func NewJSONSkimmer(text io.Reader) *jsontext.Decoder {
	return jsontext.NewDecoder(text, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// advance returns the cut at a later offset.
func (c jsonCut) advance(text []byte, offset, depth int) jsonCut {
	between := text[c.offset:offset]
	if breaks := bytes.Count(between, []byte("\n")); breaks > 0 {
		c.line, c.column, between = c.line+breaks, 1, between[bytes.LastIndexByte(between, '\n')+1:]
	}
	return jsonCut{offset: offset, depth: depth, line: c.line, column: c.column + source.CodePoints(between)}
}

func (p *jsonPiece) parse(text []byte) (err error) {
	defer func() {
		if recover() != nil {
			err = errNoPieces // nothing else would recover it in this goroutine
		}
	}()
	var opening, closing string
	if p.from.depth > 0 {
		opening = strings.Repeat(`{"":`, p.from.depth-1) + "{"
	}
	if p.to.depth > 0 {
		closing = `"":0` + strings.Repeat("}", p.to.depth)
	}
	if p.root = parseJSON(slices.Concat([]byte(opening), text[p.from.offset:p.to.offset], []byte(closing))); p.root == nil {
		return errNoPieces
	}
	moveBy(p.root, p.from.line-1, p.from.column-1-len(opening))
	return nil
}

// moveBy moves a tree down by some lines, and what is on its first line to the right.
func moveBy(node *yaml.Node, lines, columns int) {
	if node.Line == 1 {
		node.Column += columns
	}
	node.Line += lines
	for _, child := range node.Content {
		moveBy(child, lines, columns)
	}
}

// appendMembers continues an object with the next piece, and drops the stand-in
// keys on both sides of the cut.
func appendMembers(object, next *yaml.Node, depth int) {
	last := len(object.Content) - 2
	if depth == 1 {
		object.Content = append(object.Content[:last], next.Content...)
		return
	}
	appendMembers(object.Content[last+1], next.Content[1], depth-1)
	object.Content = append(object.Content, next.Content[2:]...)
}

// hasLoneReturn reports whether a line ends in a carriage return alone.
func hasLoneReturn(text []byte) bool {
	returns := bytes.Count(text, []byte("\r"))
	return returns > 0 && returns > bytes.Count(text, []byte("\r\n"))
}
