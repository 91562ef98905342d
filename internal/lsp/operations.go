package lsp

import (
	"cmp"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"lrolint/internal/engine"
	"lrolint/internal/lro"
	"lrolint/internal/tree"
	"lrolint/report"
)

// pointedAt is a long-running operation whose method, or whose starting status, is under the cursor.
type pointedAt struct {
	spec  *engine.Spec
	index int // in the API's LongRunning
	key   protocol.Range
}

func (p pointedAt) operation() lro.Operation { return p.spec.API.LongRunning[p.index] }

// operationsAt returns several if specs or paths share the text.
func (v *view) operationsAt(at protocol.TextDocumentPositionParams) (found []pointedAt) {
	path, cursor := v.pathOf(at.TextDocument.URI), protocol.Range{Start: at.Position, End: at.Position}
	for _, checked := range v.specsUsing(path) {
		spec := checked.Load()
		if spec == nil {
			continue
		}
		for i, op := range spec.API.LongRunning {
			for _, key := range []*tree.Node{op.Node, op.Accepted().Entry} {
				if !key.Exists() || key.Document().File.Path != path {
					continue
				}
				if keyRange := v.location(key.Span()).Range; touches(keyRange, cursor) {
					found = append(found, pointedAt{spec, i, keyRange})
					break
				}
			}
		}
	}
	return found
}

// hover says of an operation what "lrolint list" does. It is plain text, which every editor shows.
func hover(v *view, params *protocol.HoverParams) *protocol.Hover {
	found := v.operationsAt(params.TextDocumentPositionParams)
	if len(found) == 0 {
		return nil
	}
	var texts []string
	for _, pointed := range found {
		result := pointed.spec.Survey()
		op := result.Operations[pointed.index]
		text := plainLines(
			op.Method+" "+op.Path+" is long-running.",
			"Parent: "+op.Parent,
			"Endpoints: "+cmp.Or(strings.Join(op.Endpoints, ", "), "none"),
			"Verdict: "+report.Verdict(op.Tally, len(result.Failures) > 0),
		)
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return &protocol.Hover{
		Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(texts, "\n\n")},
		Range:    &found[0].key,
	}
}

// definition leads from an operation to the GET that polls it.
func definition(v *view, params *protocol.DefinitionParams) []protocol.Location {
	locations := []protocol.Location{}
	for _, pointed := range v.operationsAt(params.TextDocumentPositionParams) {
		exposure := pointed.spec.API.ExposureOf(pointed.operation())
		if get := cmp.Or(exposure.Item, exposure.List); get != nil && !slices.Contains(locations, v.location(get.Node.Span())) {
			locations = append(locations, v.location(get.Node.Span()))
		}
	}
	return locations
}
