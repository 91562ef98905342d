package fix

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// maxRounds bounds the rounds of edits, each of which can make room for others.
const maxRounds = 5

// version is a spec at one stage of its editing.
type version struct {
	api    *lro.API
	result lint.Result
	files  spec.Files
	edited map[string]Rewrite // by path, since the first version
}

// attempt edits until the result holds no finding that the original lacks. The
// changes that bring one are refused, and it starts again without them.
func (f *fixer) attempt(original version) *Attempt {
	refused := map[string]string{}
	for {
		final, made, err := f.rounds(original, refused)
		if err != nil {
			refuse(refused, made, "the result did not pass its check: "+err.Error())
			continue
		}
		brought := newFindings(original.result, final.result)
		for _, d := range brought {
			refuse(refused, suspects(made, d), "that would bring a new finding: "+d.Message)
		}
		if len(brought) == 0 {
			return f.conclude(final, made)
		}
	}
}

func refuse(refused map[string]string, changes []*change, reason string) {
	for _, c := range changes {
		refused[c.finding.Fingerprint] = cmp.Or(refused[c.finding.Fingerprint], reason)
	}
}

// rounds plans, edits and lints until there is nothing more to do. An error
// comes with at least one change.
func (f *fixer) rounds(v version, refused map[string]string) (_ version, made []*change, err error) {
	for range maxRounds {
		changes := f.newPlanner(v, refused).plan()
		if len(changes) == 0 {
			return v, made, nil
		}
		made = append(made, changes...)
		if v, err = f.apply(v, changes); err != nil {
			return v, made, err
		}
	}
	return v, made, errors.New("the edits do not mend the finding")
}

func (f *fixer) apply(v version, changes []*change) (version, error) {
	var edits []patch.Edit
	for _, c := range changes {
		edits = append(edits, c.edits...)
	}
	patched, err := patch.Apply(edits)
	if err != nil {
		return v, err
	}
	// Files that are not edited are not read from the disk again.
	texts, edited := overlay{Files: v.files, texts: map[string]*source.File{}}, map[string]Rewrite{}
	for _, file := range v.api.Doc.Files() {
		texts.texts[file.Path] = file
	}
	maps.Copy(edited, v.edited)
	for _, p := range patched {
		path := p.File.Path
		edited[path] = Rewrite{Before: cmp.Or(edited[path].Before, texts.texts[path]), After: p.File}
	}
	texts.add(edited)
	next, err := f.load(texts)
	if err != nil {
		return v, err
	}
	next.edited = edited
	return next, verify(next, patched)
}

func (f *fixer) load(files spec.Files) (version, error) {
	file, err := files.Read(f.spec.Path)
	if err != nil {
		return version{}, err
	}
	doc, err := spec.Load(file, files)
	if err != nil {
		return version{}, err
	}
	api := lro.Discover(doc, f.settings.Ruleset.Convention, f.settings.Options)
	return version{api: api, result: lint.Run(api, f.settings), files: files}, nil
}

// verify checks that the edited files can be read, and have lost nothing.
func verify(v version, patched []patch.Patched) error {
	if len(v.result.Failures) > 0 {
		return v.result.Failures[0]
	}
	for _, p := range patched {
		if err := p.Verify(v.api.Doc.Trees()); err != nil {
			return err
		}
	}
	return nil
}

// newFindings leaves out unused exceptions, which mending is meant to bring.
func newFindings(before, after lint.Result) []*lint.Diagnostic {
	known := fingerprints(before)
	var found []*lint.Diagnostic
	for i := range after.Diagnostics {
		if d := &after.Diagnostics[i]; !known[d.Fingerprint] && d.Suppression == nil && d.Rule != lint.UnusedException {
			found = append(found, d)
		}
	}
	return found
}

// suspects returns the fewest changes, and at least one, that could have brought a finding.
func suspects(made []*change, d *lint.Diagnostic) []*change {
	for _, isSuspect := range []func(*change) bool{
		func(c *change) bool {
			return d.Path != "" && (c.finding.Path == d.Path || slices.Contains(c.newPaths, d.Path))
		},
		func(c *change) bool {
			added, ok := c.finding.Change.(lint.AddField)
			return ok && slices.Contains(tree.SplitPointer(d.Pointer), added.Field.Name)
		},
		func(c *change) bool { return c.finding.Rule == d.Rule },
		func(c *change) bool { return len(c.newPaths) > 0 },
		func(c *change) bool { return (c.finding.Path == "") == (d.Path == "") },
	} {
		if found := slices.DeleteFunc(slices.Clone(made), func(c *change) bool { return !isSuspect(c) }); len(found) > 0 {
			return found
		}
	}
	return made
}
