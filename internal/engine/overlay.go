package engine

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"lrolint/internal/fix"
	"lrolint/internal/fix/patch"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// OverlayTitle marks the Overlays that a later run may write over.
const OverlayTitle = "Written by lrolint fix, which replaces this file on its next run"

// Overlay returns the text, for a YAML or JSON file, of an OpenAPI Overlay that makes
// the changes of a Fix with AsOverlay, whose one spec was read. It first applies the
// Overlay, and checks that the result equals the edited spec and can be linted.
func (e *Engine) Overlay(outcome fix.Outcome, file *source.Names) ([]byte, error) {
	text, err := patch.Overlay(OverlayTitle, outcome.Actions, strings.EqualFold(filepath.Ext(file.Name), ".json"))
	if err != nil || len(outcome.Rewrites) == 0 {
		return text, err
	}
	// Redocly resolves a $ref in an Overlay from the Overlay's folder, and libopenapi from the spec's.
	if edited := outcome.Rewrites[0].After; spec.MayReferOut(text) && filepath.Dir(file.Path) != filepath.Dir(edited.Path) {
		return nil, fmt.Errorf("the changes refer to other files, which tools would look for in different folders; put the Overlay beside %s", edited.Name)
	}
	if err := e.verifyOverlay(text, outcome.Rewrites[0]); err != nil {
		return nil, fmt.Errorf("the Overlay did not pass its check, so it was not written: %w", err)
	}
	return text, nil
}

func (e *Engine) verifyOverlay(overlay []byte, rewrite fix.Rewrite) error {
	applied, err := tree.ApplyOverlay(overlay, rewrite.Before)
	if err != nil {
		return err
	}
	load := func(text []byte) (*Spec, error) {
		return e.WithTexts(map[string][]byte{rewrite.After.Path: text}).Load(rewrite.After.Names)
	}
	edited, errEdited := load(rewrite.After.Text)
	overlaid, err := load(applied)
	if err = cmp.Or(err, errEdited); err != nil {
		return err
	}
	if !tree.Equal(edited.API.Doc.Root, overlaid.API.Doc.Root) {
		return source.Blame(rewrite.After.Names, errors.New("applying it gives other values than editing the text"))
	}
	if failures := overlaid.Lint().Failures; len(failures) > 0 {
		return failures[0]
	}
	return nil
}
