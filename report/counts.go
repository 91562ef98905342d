package report

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/lint"
)

const (
	// longReport is the number of findings from which a text report ends with counts.
	longReport = 20
	// specsShown is how many specs those counts name.
	specsShown = 20
)

// group is the findings of one rule or one spec.
type group struct {
	name             string
	errors, warnings int
}

// groupBy counts findings by a name, and puts the group with the most errors first.
func groupBy(findings []*lint.Diagnostic, nameOf func(*lint.Diagnostic) string) []group {
	groups := map[string]group{}
	for _, d := range findings {
		name := nameOf(d)
		g := groups[name]
		if g.name = name; d.Severity == lint.Error {
			g.errors++
		} else {
			g.warnings++
		}
		groups[name] = g
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b group) int {
		return cmp.Or(b.errors-a.errors, b.warnings-a.warnings, strings.Compare(a.name, b.name))
	})
}

// writeCounts shows where the findings of a long report lie.
func writeCounts(out *bufio.Writer, r *Report, colors palette) {
	findings := r.findings()
	if len(findings) < longReport {
		return
	}
	table := func(title string, groups []group, most int) {
		fmt.Fprintln(out, colors.bold("ERRORS  WARNINGS  "+title))
		for _, g := range groups[:min(len(groups), most)] {
			fmt.Fprintf(out, "%6d  %8d  %s\n", g.errors, g.warnings, Plain(g.name))
		}
		if len(groups) > most {
			fmt.Fprintf(out, "%18s… and %d more\n", "", len(groups)-most)
		}
		fmt.Fprintln(out)
	}
	rules := groupBy(findings, func(d *lint.Diagnostic) string { return d.Rule.ID })
	table("RULE", rules, len(rules))
	if len(r.Inputs) > 1 {
		title := "SPEC"
		if r.Traffic {
			title = "RECORDING"
		}
		table(title, groupBy(findings, func(d *lint.Diagnostic) string { return d.Input.Name }), specsShown)
	}
	if !r.Traffic && len(rules) > 1 {
		fmt.Fprintln(out, `For a shorter report, use "-f compact" or "--only RULE".`)
	}
}
