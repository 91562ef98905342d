package fix

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/fix/patch"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Plan is the steps that fix one finding. All are taken, or none. Two plans may
// have a step in common, such as adding the Operation's schema.
type Plan struct {
	Finding *lint.Diagnostic
	Title   string // for a menu, such as "Add the Location header"
	Steps   []patch.Step

	server     ServerChange
	newPaths   []string // the API paths that it adds
	addsHandle bool     // which can make an existing endpoint count as the one to poll
}

// IsSafe reports whether the plan cannot break clients.
func (p *Plan) IsSafe() bool { return p.Finding.Safety == lint.Safe }

// TextEdits returns the edits that carry out this plan alone.
func (p *Plan) TextEdits() []patch.FileEdits { return patch.TextEdits(p.Steps) }

func (p *Plan) edits(file *source.Names) bool {
	return slices.ContainsFunc(p.Steps, func(step patch.Step) bool { return step.At.Document().File.Path == file.Path })
}

func stepsOf(plans []*Plan) (steps []patch.Step) {
	for _, plan := range plans {
		steps = append(steps, plan.Steps...)
	}
	return steps
}

// planner makes the plans for one spec, in one round.
type planner struct {
	*lro.API
	usage       *usage // shared by the planners of a group
	existing    components
	isBystander bool
	asOverlay   bool

	chosen    []*lint.Diagnostic
	isChosen  map[findingKey]bool
	exposed   map[lro.Shape]*Plan     // by parent, the plan that adds its polling endpoints
	ids       map[string]bool         // the operation ids that are taken, in lower case
	numbered  map[string]int          // by operation id, how many numbered variants were tried
	spellings map[lro.Shape]*lro.Path // by shape in lower case
	parents   map[lro.Shape]bool      // the paths beneath which an LRO is polled
	newSchema []patch.Step            // what writes the Operation's schema, once it is found missing
	learned   *habits
	examples  map[tree.ID][]*tree.Node // by a schema's node, the example objects that it describes
}

// findingKey identifies a finding on an operation.
type findingKey struct {
	method, path string
	rule         *lint.Rule
	clause       string
}

// newPlanners returns a planner for each spec of a group. It chooses the findings
// to fix, and records on a finding that it has to pass over why.
func newPlanners(specs []Spec, options Options, rejected map[string]string) (planners []*planner) {
	group := &usage{shared: map[dialect]components{}, unreadableUsers: options.UnreadableUsers}
	for _, s := range specs {
		p := &planner{API: s.API, usage: group, isBystander: s.IsBystander, asOverlay: options.AsOverlay, isChosen: map[findingKey]bool{}, exposed: map[lro.Shape]*Plan{}}
		for i := range s.Result.Diagnostics {
			switch d := &s.Result.Diagnostics[i]; {
			case s.IsBystander || !options.chooses(d):
			case len(s.Result.Failures) > 0:
				d.NotFixed = "a part of the spec could not be read"
			case rejected[d.Fingerprint] != "":
				d.NotFixed = rejected[d.Fingerprint]
			default:
				p.chosen, p.isChosen[findingKey{d.Method, d.Path, d.Rule, d.Clause}] = append(p.chosen, d), true
			}
		}
		// What is added to one place comes in the order of the convention's rules.
		slices.SortStableFunc(p.chosen, func(a, b *lint.Diagnostic) int {
			return slices.Index(s.Result.Rulesets[0].Rules, a.Rule) - slices.Index(s.Result.Rulesets[0].Rules, b.Rule)
		})
		if planners = append(planners, p); p.API == nil {
			continue
		}
		p.existing, group.planners = findComponents(p.API), append(group.planners, p)
		if key := dialectOf(p.API); group.shared[key].operation == nil && !p.isBystander {
			group.shared[key] = p.existing.shareable(p.API)
		}
	}
	return planners
}

// plans returns the plans that are certain, and records on the other chosen findings why they have none.
func (p *planner) plans() []*Plan {
	var plans []*Plan
	for _, d := range p.chosen {
		plan := &Plan{Finding: d}
		if err := p.fill(plan); err != nil {
			d.NotFixed = err.Error()
		} else {
			plans = append(plans, plan)
		}
	}
	return plans
}

// fill gives a plan its title and steps, or returns why the finding is left.
func (p *planner) fill(plan *Plan) error {
	switch change := plan.Finding.Change.(type) {
	case lint.AddHeader:
		return p.addHeader(plan, change)
	case lint.AddBody:
		return p.addBody(plan, change)
	case lint.RemoveBody:
		return p.removeBody(plan, change)
	case lint.AddResponse:
		return p.addResponse(plan, change)
	case lint.RemoveResponse:
		return p.removeResponse(plan, change)
	case lint.AddEndpoints:
		return p.addEndpoints(plan, change)
	case lint.AddField:
		return p.addField(plan, change)
	case lint.SetEnum:
		return p.setEnum(plan, change)
	case lint.Require:
		return p.require(plan, change)
	case lint.Unrequire:
		return p.unrequire(plan, change)
	}
	return errors.ErrUnsupported
}

// addSteps adds steps to a plan. It returns an error if the text cannot take one
// of them, or if one would change an operation outside its audience.
func (p *planner) addSteps(plan *Plan, meantFor audience, steps ...patch.Step) error {
	for _, step := range steps {
		holder := step.Holder()
		if err := cmp.Or(p.checkPlace(step), p.usage.checkNotAliased(holder), step.Check(), p.usage.checkUnshared(holder, meantFor), p.usage.checkRemovable(step)); err != nil {
			return err
		}
		if step.Kind == patch.NewKey && p.habits().sortsKeys {
			step.Value.SortKeys()
		}
	}
	plan.Steps = append(plan.Steps, steps...)
	return nil
}

// checkPlace returns an error if a step's file is not to be edited, or if a $ref
// in its value would lead elsewhere from there.
func (p *planner) checkPlace(step patch.Step) error {
	file := step.At.Document().File
	switch isMain := file == p.Doc.File(); {
	case !isMain && strings.Contains("/"+file.Name, "/node_modules/"):
		return fmt.Errorf("%s belongs to an installed package", file.Name)
	case p.usage.isCopy(file.Path):
		return fmt.Errorf("%s is a local copy of a remote file", file.Name)
	case !isMain && p.asOverlay:
		return fmt.Errorf("the place is in %s, and an Overlay changes only the spec's main file; bundle the spec first", file.Name)
	}
	if id := p.Doc.IDAround(step.At); id != nil && step.Value.HasKey("$ref") {
		return fmt.Errorf("an $id (%s) would send the new $ref elsewhere", id)
	}
	return nil
}
