package lsp

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"lrolint/internal/engine"
	"lrolint/internal/fix"
	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// fixAllKind is a kind of source.fixAll, so that a user can turn on ours alone.
const fixAllKind = protocol.CodeActionKindSourceFixAll + "." + name

// maxFindings limits the findings that one menu offers fixes for. A selection may hold thousands.
const maxFindings = 30

// actionRequest gathers the code actions for one range of one document.
type actionRequest struct {
	*view
	server  *server
	specs   []*engine.Checked // those that the document is part of
	actions []*protocol.CodeAction
}

// shownFinding is a finding that the editor shows.
type shownFinding struct {
	*lint.Diagnostic
	spec       *engine.Checked
	diagnostic protocol.Diagnostic
}

func (s *server) codeActions(v *view, params *protocol.CodeActionParams) []*protocol.CodeAction {
	path := v.pathOf(params.TextDocument.URI)
	r := &actionRequest{view: v, server: s, specs: v.specsUsing(path), actions: []*protocol.CodeAction{}}
	only := params.Context.Only
	if asksFor(only, protocol.CodeActionKindQuickFix) {
		findings := r.findingsAt(path, params.Range)
		findings = findings[:min(len(findings), maxFindings)]
		r.addQuickFixes(findings, lint.Safe)
		r.addQuickFixes(findings, lint.Unsafe)
		r.addExceptions(findings)
	}
	// An editor that asks whenever the cursor moves shows no source action for it.
	if asksFor(only, fixAllKind) && (len(only) > 0 || params.Context.TriggerKind != protocol.CodeActionTriggerKindAutomatic) {
		r.addFixAll()
	}
	return r.actions
}

// asksFor reports whether a filter admits a kind. A kind includes those that continue its name after a dot.
func asksFor(only []protocol.CodeActionKind, kind protocol.CodeActionKind) bool {
	return len(only) == 0 || slices.ContainsFunc(only, func(wanted protocol.CodeActionKind) bool {
		return wanted == "" || strings.HasPrefix(string(kind)+".", string(wanted)+".")
	})
}

// findingsAt returns the findings on the lines of a range, so that the cursor need not be on the very word.
func (r *actionRequest) findingsAt(path string, at protocol.Range) (findings []shownFinding) {
	for _, checked := range r.specs {
		for i := range checked.Result.Diagnostics {
			d := &checked.Result.Diagnostics[i]
			if d.Suppression == nil && d.File.Path == path && d.Line > int(at.Start.Line) && d.Line <= int(at.End.Line)+1 {
				findings = append(findings, shownFinding{d, checked, r.finding(d, checked.Result.Rulesets)})
			}
		}
	}
	// A line of minified JSON has them all.
	isApart := func(finding shownFinding) bool { return !touches(finding.diagnostic.Range, at) }
	if touched := slices.DeleteFunc(slices.Clone(findings), isApart); len(touched) > 0 {
		return touched
	}
	return findings
}

func (r *actionRequest) addQuickFixes(findings []shownFinding, safety lint.Safety) {
	findings = slices.DeleteFunc(slices.Clone(findings), func(finding shownFinding) bool { return finding.Safety != safety })
	// A part that several operations share is edited only if it is to be fixed for all of them.
	outcome := r.fix(func(d *lint.Diagnostic) bool {
		return slices.ContainsFunc(findings, func(finding shownFinding) bool {
			return d.Fingerprint == finding.Fingerprint || len(d.Related)+len(finding.Related) > 0 && d.Rule == finding.Rule && d.Clause == finding.Clause
		})
	})
	for _, plan := range outcome.Plans {
		at := slices.IndexFunc(findings, func(finding shownFinding) bool { return finding.Fingerprint == plan.Finding.Fingerprint })
		if at < 0 {
			continue
		}
		title := plan.Title
		if !plan.IsSafe() {
			title += " (unsafe: can break clients)"
		}
		r.add(title, protocol.CodeActionKindQuickFix, plan.TextEdits(), findings[at].diagnostic).IsPreferred = new(plan.IsSafe())
	}
}

// fix fixes some findings in memory, and those that their fixes uncover.
func (r *actionRequest) fix(isWanted func(*lint.Diagnostic) bool) fix.Outcome {
	options, wantsAny := fix.Options{KeepPlans: true, Leave: map[string]bool{}}, false
	for _, checked := range r.specs {
		for i := range checked.Result.Diagnostics {
			if d := &checked.Result.Diagnostics[i]; isWanted(d) {
				wantsAny, options.Unsafe = true, options.Unsafe || d.Safety == lint.Unsafe
			} else {
				options.Leave[d.Fingerprint] = true
			}
		}
	}
	if !wantsAny {
		return fix.Outcome{}
	}
	return r.server.session.Fix(r.ctx, r.editor(), r.specs, options)
}

func (r *actionRequest) addExceptions(findings []shownFinding) {
	loaded := map[*engine.Checked]*engine.Spec{}
	for _, finding := range findings {
		if loaded[finding.spec] == nil {
			loaded[finding.spec] = finding.spec.Load()
		}
		if spec := loaded[finding.spec]; spec != nil && !slices.Contains(spec.Settings.NoExceptions, finding.Rule.ID) {
			if edits := fix.Except(spec.API, spec.Settings.Ruleset.Exceptions, finding.Diagnostic); edits != nil {
				r.add(fmt.Sprintf("Add an exception for %s", finding.Rule.ID), protocol.CodeActionKindQuickFix, edits, finding.diagnostic)
			}
		}
	}
}

// addFixAll leaves the findings that the baseline accepts: the editor does not show them.
func (r *actionRequest) addFixAll() {
	var edits []patch.FileEdits
	for _, rewrite := range r.fix(func(d *lint.Diagnostic) bool { return d.Suppression == nil && d.Safety == lint.Safe }).Rewrites {
		edits = append(edits, patch.FileEdits{File: rewrite.Before, Edits: rewrite.Edits})
	}
	if edits != nil {
		r.add("Make all of lrolint's safe fixes", fixAllKind, edits)
	}
}

// add returns the action. Findings that have the same edits share one.
func (r *actionRequest) add(title string, kind protocol.CodeActionKind, edits []patch.FileEdits, diagnostics ...protocol.Diagnostic) *protocol.CodeAction {
	action := &protocol.CodeAction{Title: plainLines(title), Kind: &kind, Edit: r.workspaceEdit(edits)}
	if at := slices.IndexFunc(r.actions, func(other *protocol.CodeAction) bool {
		return other.Title == action.Title && reflect.DeepEqual(other.Edit, action.Edit)
	}); at >= 0 {
		action = r.actions[at]
	} else {
		r.actions = append(r.actions, action)
	}
	action.Diagnostics = append(action.Diagnostics, diagnostics...)
	return action
}

func (r *actionRequest) workspaceEdit(files []patch.FileEdits) *protocol.WorkspaceEdit {
	edit := &protocol.WorkspaceEdit{}
	if !r.server.client.versionedEdits {
		edit.Changes = map[uri.URI][]protocol.TextEdit{}
	}
	for _, file := range files {
		// The offsets hold for the text that was fixed, which may be newer than the one that was checked.
		l := *r.locator(file.File.Names)
		l.file, l.wide = file.File, map[int][]int{}
		edits := textEdits(&l, file.Edits)
		if !r.server.client.versionedEdits {
			edit.Changes[l.uri] = edits
			continue
		}
		change := &protocol.TextDocumentEdit{}
		if change.TextDocument.URI = l.uri; l.open != nil {
			change.TextDocument.Version = &l.open.version
		}
		for i := range edits {
			change.Edits = append(change.Edits, &edits[i])
		}
		edit.DocumentChanges = append(edit.DocumentChanges, change)
	}
	return edit
}

// textEdits joins the edits that meet, because editors disagree on the order of those.
func textEdits(l *locator, edits []source.Edit) (converted []protocol.TextEdit) {
	for i, edit := range edits {
		if i > 0 && edits[i-1].End == edit.Start {
			last := &converted[len(converted)-1]
			last.Range.End, last.NewText = l.positionAt(edit.End), last.NewText+edit.Text
		} else {
			converted = append(converted, protocol.TextEdit{Range: l.offsetRange(edit.Start, edit.End), NewText: edit.Text})
		}
	}
	return converted
}
