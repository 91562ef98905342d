package fix

import (
	"cmp"
	"maps"
	"slices"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// maxRounds limits the rounds of edits, each of which can make room for others.
const maxRounds = 5

// batch is one attempt to fix a group of specs.
type batch struct {
	Options
	check    Check
	rejected map[string]string // by a finding's fingerprint, why an earlier attempt gave it up

	specs    []Spec             // as edited so far
	applied  [][]*Plan          // for each spec
	first    []*Plan            // those of the first round
	rewrites map[string]Rewrite // by path
	actions  []*patch.Value
}

// Run fixes, in memory, specs that share files with each other and with no other spec.
func Run(specs []Spec, check Check, options Options) Outcome {
	rejected := map[string]string{}
	for {
		b := &batch{
			Options: options, check: check, rejected: rejected,
			specs: specs, applied: make([][]*Plan, len(specs)), rewrites: map[string]Rewrite{},
		}
		if b.applyRounds() && b.addsNoFinding(specs) {
			return b.outcome(specs)
		}
	}
}

func (b *batch) outcome(original []Spec) Outcome {
	outcome := Outcome{Rewrites: slices.Collect(maps.Values(b.rewrites)), Actions: b.actions}
	for i, edited := range b.specs {
		if edited.IsBystander {
			continue
		}
		fixed := summarize(edited, b.applied[i])
		if b.AsOverlay {
			fixed.locateIn(original[i].Result)
		}
		outcome.Specs = append(outcome.Specs, fixed)
	}
	if b.KeepPlans {
		outcome.Plans = b.first
	}
	return outcome
}

// reject keeps later attempts from making some plans.
func (b *batch) reject(plans []*Plan, reason string) {
	for _, plan := range plans {
		b.rejected[plan.Finding.Fingerprint] = cmp.Or(b.rejected[plan.Finding.Fingerprint], reason)
	}
}

// applyRounds plans, edits and checks until there is nothing more to do. If that
// goes wrong, it rejects at least one plan and returns false.
func (b *batch) applyRounds() bool {
	const failed = "the result did not pass its check: "
	for round := 0; ; round++ {
		var plans []*Plan
		for i, p := range newPlanners(b.specs, b.Options, b.rejected) {
			own := p.plans()
			plans, b.applied[i] = append(plans, own...), append(b.applied[i], own...)
		}
		switch {
		case len(plans) == 0:
			return true
		case round == 0:
			b.first = plans
		case round == maxRounds:
			b.reject(plans, failed+"the edits do not fix the finding")
			return false
		}
		if file, err := b.apply(plans); err != nil {
			b.reject(narrow(plans, func(plan *Plan) bool { return plan.edits(file) }), failed+err.Error())
			return false
		}
	}
}

// apply edits the texts and checks the specs again. It returns an error, and the
// file at fault, if an edited file cannot be read or has lost a value.
func (b *batch) apply(plans []*Plan) (*source.Names, error) {
	steps := stepsOf(plans)
	if b.AsOverlay {
		b.actions = append(b.actions, patch.Actions(steps)...)
	}
	edits := patch.TextEdits(steps)
	for _, e := range edits {
		after, err := e.File.Apply(e.Edits)
		if err != nil {
			return e.File.Names, err
		}
		rewrite := Rewrite{Before: e.File, After: after, Edits: e.Edits}
		if earlier, ok := b.rewrites[after.Path]; ok {
			rewrite.Before, rewrite.Edits = earlier.Before, patch.Compose(earlier.Edits, e.Edits, after.Text)
		}
		b.rewrites[after.Path] = rewrite
	}
	texts := map[string]*source.File{}
	for path, rewrite := range b.rewrites {
		texts[path] = rewrite.After
	}
	before, parsed := b.specs, map[string]*tree.Document{}
	b.specs = b.check(texts)
	for i, edited := range b.specs {
		if failures := edited.Result.Failures; len(failures) > len(before[i].Result.Failures) {
			return failures[0].File, failures[0]
		} else if edited.API != nil {
			parsed[edited.Names.Path] = edited.API.Doc.Root.Document()
		}
	}
	for _, e := range edits {
		if err := e.Verify(b.rewrites[e.File.Path].After, parsed[e.File.Path]); err != nil {
			return e.File.Names, err
		}
	}
	return nil, nil
}

// addsNoFinding reports whether the original specs had every finding that the
// edited ones have. For each new finding, it rejects the plans that could have
// caused it. An exception that is no longer needed does not count.
func (b *batch) addsNoFinding(original []Spec) bool {
	// A spec that comes to share a schema also comes to share its findings.
	known, isClean := map[string]bool{}, true
	for _, s := range original {
		maps.Copy(known, fingerprints(s.Result))
	}
	for i, edited := range b.specs {
		for _, d := range edited.Result.Diagnostics {
			if known[d.Fingerprint] || d.Suppression != nil || d.Rule == lint.UnusedException {
				continue
			}
			plans := b.applied[i]
			if len(plans) == 0 { // another spec edited a file that this one uses
				plans = narrow(slices.Concat(b.applied...), func(plan *Plan) bool { return plan.edits(d.File) })
			}
			b.reject(likelyCauses(plans, &d), "that would bring a new finding: "+d.Message)
			isClean = false
		}
	}
	return isClean
}

// likelyCauses returns the plans most closely related to a new finding.
func likelyCauses(plans []*Plan, d *lint.Diagnostic) []*Plan {
	return narrow(plans,
		func(plan *Plan) bool {
			return d.Path != "" && (plan.Finding.Path == d.Path || slices.Contains(plan.newPaths, d.Path))
		},
		func(plan *Plan) bool {
			added, ok := plan.Finding.Change.(lint.AddField)
			return ok && slices.Contains(tree.SplitPointer(d.Pointer), added.Field.Name)
		},
		func(plan *Plan) bool { return plan.Finding.Rule == d.Rule },
		func(plan *Plan) bool { return len(plan.newPaths) > 0 },
		func(plan *Plan) bool { return (plan.Finding.Path == "") == (d.Path == "") },
		func(plan *Plan) bool { return plan.addsHandle },
	)
}

// narrow returns the plans that pass the first test that any of them passes, or
// else all of them.
func narrow(plans []*Plan, tests ...func(*Plan) bool) []*Plan {
	for _, passes := range tests {
		if slices.ContainsFunc(plans, passes) {
			return slices.DeleteFunc(slices.Clone(plans), func(plan *Plan) bool { return !passes(plan) })
		}
	}
	return plans
}
