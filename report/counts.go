package report

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/lint"
)

const (
	// longReport is the number of findings from which a text or Markdown report has counts.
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

// countTable counts the findings of a long report by rule, or by spec.
type countTable struct {
	title   string
	groups  []group
	leftOut int
}

// countTables shows where the findings of a long report lie. A short report has none.
func (r *Report) countTables() []countTable {
	findings := r.findings()
	if len(findings) < longReport {
		return nil
	}
	tables := []countTable{{title: "Rule", groups: groupBy(findings, func(d *lint.Diagnostic) string { return d.Rule.ID })}}
	if len(r.Inputs) > 1 {
		title := "Spec"
		if r.Traffic {
			title = "Recording"
		}
		inputs := groupBy(findings, func(d *lint.Diagnostic) string { return d.Input.Name })
		shown := min(len(inputs), specsShown)
		tables = append(tables, countTable{title: title, groups: inputs[:shown], leftOut: len(inputs) - shown})
	}
	return tables
}

func writeCounts(out *bufio.Writer, r *Report, colors palette) {
	tables := r.countTables()
	for _, table := range tables {
		fmt.Fprintln(out, colors.bold("ERRORS  WARNINGS  "+strings.ToUpper(table.title)))
		for _, g := range table.groups {
			fmt.Fprintf(out, "%6d  %8d  %s\n", g.errors, g.warnings, Plain(g.name))
		}
		if table.leftOut > 0 {
			fmt.Fprintf(out, "%18s… and %d more\n", "", table.leftOut)
		}
		fmt.Fprintln(out)
	}
	if !r.Traffic && len(tables) > 0 && len(tables[0].groups) > 1 {
		fmt.Fprintln(out, `For a shorter report, use "-f compact" or "--only RULE".`)
	}
}

func (t *markdownTables) counts(table countTable) {
	t.header("Errors", "Warnings", table.title)
	for _, g := range table.groups {
		t.row(func() []string {
			return []string{strconv.Itoa(g.errors), strconv.Itoa(g.warnings), markdownCell(g.name)}
		})
	}
	if table.leftOut > 0 {
		t.row(func() []string { return []string{"", "", fmt.Sprintf("… and %d more", table.leftOut)} })
	}
}
