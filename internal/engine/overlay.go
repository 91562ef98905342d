package engine

import (
	"cmp"
	"errors"
	"fmt"

	"lrolint/internal/fix"
	"lrolint/internal/fix/patch"
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Overlay returns the text of an OpenAPI Overlay that makes the changes of a Fix
// with AsOverlay, whose one spec was read. It first applies the Overlay, and
// checks that the result equals the edited spec and can be linted.
func (e *Engine) Overlay(outcome fix.Outcome, asJSON bool) ([]byte, error) {
	text, err := patch.Overlay("Long-running operations", outcome.Actions, asJSON)
	if err != nil || len(outcome.Rewrites) == 0 {
		return text, err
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
