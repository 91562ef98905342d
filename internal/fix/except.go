package fix

import (
	"slices"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Except returns the edits that add an exception for a finding to the nearest
// operation, path or schema. The reason is left empty, so the finding stays until
// someone gives one. It returns nil if the text has no room for an exception.
func Except(api *lro.API, exceptions lint.Exceptions, d *lint.Diagnostic) []patch.FileEdits {
	if d.Rule == lint.InvalidException || d.Rule == lint.UnusedException {
		return nil
	}
	trees := api.Doc.Trees()
	file := slices.IndexFunc(trees, func(doc *tree.Document) bool { return doc.File.Path == d.File.Path })
	if file < 0 {
		return nil
	}
	at := trees[file].Root
	for _, segment := range tree.SplitPointer(d.Pointer) {
		at = at.At(segment)
	}
	holder := exceptionHolder(api, d, at)
	if holder == nil {
		return nil
	}
	step := patch.Put(holder.Get(exceptions.Extension).Get(exceptions.Key(d.Rule.ID)), patch.Scalar(tree.String, ""))
	if step.Check() != nil || step.Holder().IsAlias() {
		return nil
	}
	return patch.TextEdits([]patch.Step{step})
}

// exceptionHolder returns the object around a finding in which an extension is
// allowed, or nil. Beside a $ref it would be ignored.
func exceptionHolder(api *lro.API, d *lint.Diagnostic, at *tree.Node) *tree.Node {
	subjects := map[tree.ID]bool{}
	for _, path := range api.Paths {
		subjects[path.Key.ID()], subjects[path.Item.ID()] = true, true
		for _, op := range path.Operations {
			subjects[op.Node.ID()] = true
		}
	}
	for step := range at.Ancestry() {
		if step.Kind() != tree.Object || step.IsAlias() || spec.IsData(step.Get("x-")) {
			continue
		}
		isComponent := step.Parent() == nil || len(step.Segments()) == 3 && step.Segments()[0] == "components"
		if subjects[step.ID()] || !step.Has("$ref") && (isComponent || d.Path == "" && spec.IsSchema(step)) {
			return step
		}
	}
	return nil
}
