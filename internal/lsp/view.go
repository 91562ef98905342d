package lsp

import (
	"cmp"
	"context"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lrolint/internal/engine"
	"lrolint/internal/source"
)

// view is a snapshot whose specs have been checked. It is not safe for concurrent use.
type view struct {
	*snapshot
	ctx      context.Context // ends when nobody waits for the work on this view
	specs    []*engine.Checked
	open     map[string]*document // by path
	locators map[string]*locator  // by path
}

// check returns nil if the context ends first. Only the specs whose files
// have changed since their last check cost any time.
func (s *server) check(ctx context.Context, current *snapshot) *view {
	specs, err := s.session.Check(ctx, current.editor())
	if err != nil {
		return nil
	}
	return &view{snapshot: current, ctx: ctx, specs: specs, open: current.byPath(), locators: map[string]*locator{}}
}

// locator returns the locator of a file that a result names.
func (v *view) locator(names *source.Names) *locator {
	if known := v.locators[names.Path]; known != nil {
		return known
	}
	l := &locator{uri: v.uriOf(names.Path), open: v.open[names.Path], wide: map[int][]int{}}
	for i := 0; i < len(v.specs) && l.file == nil; i++ {
		l.file = v.specs[i].File(names)
	}
	l.file = cmp.Or(l.file, &source.File{Names: names})
	if l.open != nil {
		l.uri = l.open.uri
	}
	v.locators[names.Path] = l
	return l
}

func (v *view) location(span source.Span) protocol.Location {
	l := v.locator(span.File)
	return protocol.Location{URI: l.uri, Range: l.spanRange(span)}
}

func (v *view) specsUsing(path string) []*engine.Checked {
	return slices.DeleteFunc(slices.Clone(v.specs), func(checked *engine.Checked) bool { return !checked.HasPart(path) })
}

// pathOf returns the engine's path of an open document, or "".
func (v *view) pathOf(address uri.URI) string {
	if open := v.documents[address]; open != nil && v.open[open.path] == open {
		return open.path
	}
	return ""
}
