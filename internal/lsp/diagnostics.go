package lsp

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lrolint/internal/engine"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/report"
)

// name is what the editor shows as the source of a diagnostic.
const name = "lrolint"

// publisher remembers what the editor shows, so that it sends only what changes
// and clears what has gone.
type publisher struct {
	last  *view
	shown map[uri.URI]publication
}

type publication struct {
	params  []byte // encoded
	isEmpty bool
}

func (p *publisher) publish(s *server, v *view) {
	if p.last != nil && p.last.snapshot == v.snapshot && slices.Equal(p.last.specs, v.specs) {
		return
	}
	next := map[uri.URI]publication{}
	for _, params := range v.diagnostics() {
		encoded, _ := protocol.Marshal(params) // it fails only for a type that JSON cannot hold
		next[params.URI] = publication{encoded, len(params.Diagnostics) == 0}
		if !slices.Equal(p.shown[params.URI].params, encoded) {
			s.notify(protocol.MethodTextDocumentPublishDiagnostics, protocol.LSPAny(encoded))
		}
	}
	for _, address := range slices.Sorted(maps.Keys(p.shown)) {
		if _, stays := next[address]; !stays && !p.shown[address].isEmpty {
			s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{URI: address, Diagnostics: []protocol.Diagnostic{}})
		}
	}
	p.last, p.shown = v, next
}

// diagnostics returns the whole set for each file that has any, and for each
// open file that is part of a spec.
func (v *view) diagnostics() []*protocol.PublishDiagnosticsParams {
	byPath := map[string]*protocol.PublishDiagnosticsParams{}
	setOf := func(file *source.Names) *protocol.PublishDiagnosticsParams {
		if byPath[file.Path] == nil {
			l := v.locator(file)
			byPath[file.Path] = &protocol.PublishDiagnosticsParams{URI: l.uri, Diagnostics: []protocol.Diagnostic{}}
			if l.open != nil {
				byPath[file.Path].Version.Set(l.open.version)
			}
		}
		return byPath[file.Path]
	}
	// The specs of two workspace folders may find the same in a file that they share.
	type identity struct {
		path    string
		at      protocol.Range
		code    protocol.ProgressToken
		message protocol.InlayHintTooltip
	}
	seen := map[identity]bool{}
	add := func(file *source.Names, d protocol.Diagnostic) {
		if id, set := (identity{file.Path, d.Range, d.Code, d.Message}), setOf(file); !seen[id] {
			seen[id], set.Diagnostics = true, append(set.Diagnostics, d)
		}
	}
	for path := range v.open {
		if len(v.specsUsing(path)) > 0 {
			setOf(&source.Names{Path: path})
		}
	}
	for _, result := range engine.MergeChecked(v.specs) {
		for _, failure := range result.Failures {
			if failure.File.Path != "" { // a flag is no file, and the spec says why it was not checked
				add(failure.File, v.failure(failure))
			}
		}
		for i := range result.Diagnostics {
			if d := &result.Diagnostics[i]; d.Suppression == nil {
				add(d.File, v.finding(d, result.Rulesets))
			}
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b *protocol.PublishDiagnosticsParams) int { return cmp.Compare(a.URI, b.URI) })
}

// failure shows why a file, or a part of it, could not be checked.
func (v *view) failure(failure *source.Error) protocol.Diagnostic {
	return protocol.Diagnostic{
		Range: v.locator(failure.File).lineRange(failure.Line), Severity: protocol.DiagnosticSeverityError,
		Source: protocol.NewOptional(name), Message: protocol.String(plainLines(failure.Message)),
	}
}

func (v *view) finding(d *lint.Diagnostic, rulesets lint.Catalog) protocol.Diagnostic {
	diagnostic := protocol.Diagnostic{
		Range: v.location(d.Span).Range, Severity: protocol.DiagnosticSeverityError, Code: protocol.String(d.Rule.ID),
		Source: protocol.NewOptional(name), Message: protocol.String(plainLines(d.Message, "help: "+d.Help)),
	}
	if d.Severity == lint.Warning {
		diagnostic.Severity = protocol.DiagnosticSeverityWarning
	}
	if at := slices.IndexFunc(rulesets, func(ruleset *lint.Ruleset) bool { return slices.Contains(ruleset.Rules, d.Rule) }); at >= 0 {
		diagnostic.CodeDescription.Href = uri.URI(lint.Entry{Rule: d.Rule, Ruleset: rulesets[at]}.Link())
	}
	for _, note := range d.Related {
		diagnostic.RelatedInformation = append(diagnostic.RelatedInformation,
			protocol.DiagnosticRelatedInformation{Location: v.location(note.Span), Message: plainLines(note.Message)})
	}
	return diagnostic
}

// plainLines joins texts that may quote the user's. An editor in a terminal must not get escape sequences.
func plainLines(texts ...string) string {
	for i, text := range texts {
		texts[i] = report.Plain(text)
	}
	return strings.Join(texts, "\n")
}
