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
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// change is the edits that mend one finding. All are made, or none.
type change struct {
	finding  *lint.Diagnostic
	edits    []patch.Edit
	duty     Duty
	newPaths []string
}

// planner turns the findings on one version of a spec into changes.
type planner struct {
	*lro.API
	usage *usage
	peers []*planner // of the other specs that share a file with this one

	chosen     []*lint.Diagnostic
	wanted     map[want]bool
	exposed    map[lro.Shape]*change // the parents that get endpoints
	ids        map[string]bool       // operation ids, in lower case
	components *components
}

// want is a chosen finding on an operation.
type want struct {
	method, path string
	rule         *lint.Rule
	clause       string
}

// newPlanner chooses the findings to fix, and notes on those that it cannot take why.
func (f *fixer) newPlanner(v version, refused map[string]string) *planner {
	p := &planner{API: v.api, usage: &usage{api: v.api}, peers: f.peers, wanted: map[want]bool{}, exposed: map[lro.Shape]*change{}}
	for i := range v.result.Diagnostics {
		switch d := &v.result.Diagnostics[i]; {
		case !f.chooses(d):
		case len(v.result.Failures) > 0:
			d.NotFixed = "a part of the spec could not be read"
		case refused[d.Fingerprint] != "":
			d.NotFixed = refused[d.Fingerprint]
		default:
			p.chosen, p.wanted[want{d.Method, d.Path, d.Rule, d.Clause}] = append(p.chosen, d), true
		}
	}
	// What is added to one place comes in the guideline's order.
	rules := f.settings.Ruleset.Rules
	slices.SortStableFunc(p.chosen, func(a, b *lint.Diagnostic) int { return slices.Index(rules, a.Rule) - slices.Index(rules, b.Rule) })
	return p
}

// plan returns the changes that are certain, and notes on the other findings why they are left.
func (p *planner) plan() []*change {
	var changes []*change
	for _, d := range p.chosen {
		c := &change{finding: d}
		if err := p.spell(c); err != nil {
			d.NotFixed = err.Error()
		} else {
			changes = append(changes, c)
		}
	}
	return changes
}

func (o Options) chooses(d *lint.Diagnostic) bool {
	return d.Change != nil && d.Suppression == nil && (o.Unsafe || d.Safety == lint.Safe) &&
		(len(o.Only) == 0 || slices.Contains(o.Only, d.Rule)) &&
		(len(o.Paths) == 0 || d.Path != "" && slices.ContainsFunc(o.Paths, func(glob lro.PathGlob) bool { return glob.Matches(d.Path) }))
}

// spell fills in a change, or says why it is not certain.
func (p *planner) spell(c *change) error {
	switch wish := c.finding.Change.(type) {
	case lint.AddHeader:
		return p.addHeader(c, wish)
	case lint.RemoveBody:
		return p.removeBody(c, wish)
	case lint.AddResponse:
		return p.addResponse(c, wish)
	case lint.RemoveResponse:
		return p.removeResponse(c, wish)
	case lint.AddEndpoints:
		return p.addEndpoints(c, wish)
	case lint.AddField:
		return p.addField(c, wish)
	case lint.SetEnum:
		return p.setEnum(c, wish)
	case lint.Require:
		return p.require(c, wish)
	case lint.Unrequire:
		return p.unrequire(c, wish)
	}
	return errors.ErrUnsupported
}

// guard says why a spec cannot have a place changed, or returns nil.
type guard func(p *planner, holder *tree.Node) error

func anywhere(*planner, *tree.Node) error { return nil }

// edit adds edits to a change, if the text can take them and no spec objects.
func (p *planner) edit(c *change, mayChange guard, edits ...patch.Edit) error {
	for _, edit := range edits {
		holder := edit.Holder()
		if file := holder.Document().File; strings.Contains("/"+file.Name, "/node_modules/") && file != p.Doc.File() {
			return fmt.Errorf("%s belongs to an installed package", file.Name)
		}
		err := cmp.Or(p.usage.noAlias(holder), edit.Check(), mayChange(p, holder), p.usage.mayRemove(edit.Removed()))
		for _, peer := range p.peers {
			if theirs := peer.usage.counterpart(holder); theirs != nil {
				err = cmp.Or(err, mayChange(peer, theirs), peer.usage.mayRemove(peer.usage.counterpart(edit.Removed())))
			}
		}
		if err != nil {
			return err
		}
	}
	c.edits = append(c.edits, edits...)
	return nil
}

func (p *planner) isSwagger() bool { return p.Doc.Version == spec.Swagger2 }

func typed(kind tree.Kind, format string) *patch.Value {
	return patch.Map().With("type", patch.Text(string(kind))).With("format", patch.Text(format))
}

// holding gives a header or a parameter its type: Swagger has no schema there.
func (p *planner) holding(holder *patch.Value, kind tree.Kind, format string) *patch.Value {
	if p.isSwagger() {
		return holder.With("type", patch.Text(string(kind))).With("format", patch.Text(format))
	}
	return holder.With("schema", typed(kind, format))
}

func described(description string) *patch.Value {
	return patch.Map().With("description", patch.Text(description))
}
