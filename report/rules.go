package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"lrolint/internal/lint"
)

type jsonRules struct {
	Version int        `json:"version"`
	Rules   []jsonRule `json:"rules"`
}

type jsonRule struct {
	ID         string        `json:"id"`
	Convention string        `json:"convention,omitempty"`
	Severity   lint.Severity `json:"severity"`
	Spec       bool          `json:"spec"`
	Traffic    bool          `json:"traffic"`
	Summary    string        `json:"summary"`
	URL        string        `json:"url,omitempty"`
}

// Rules lists rules as text or JSON, each with the severity that settings give it.
func Rules(w io.Writer, format string, entries []lint.Entry, settings *lint.Settings) error {
	if format == JSON {
		wire := jsonRules{Version: jsonVersion}
		for _, entry := range entries {
			rule := jsonRule{
				ID: entry.ID, Severity: settings.Severity(entry.Rule), Summary: entry.Summary,
				Spec: entry.ChecksSpecs(), Traffic: entry.ChecksTraffic(), URL: entry.Link(),
			}
			if !entry.InEveryConvention() {
				rule.Convention = entry.Ruleset.Name
			}
			wire.Rules = append(wire.Rules, rule)
		}
		return encodeJSON(w, wire)
	}
	rows := [][]string{{"RULE", "SEVERITY", "SEEN IN"}}
	for _, entry := range entries {
		rows = append(rows, []string{entry.ID, string(settings.Severity(entry.Rule)), seenIn(entry.Rule)})
	}
	return buffered(w, func(out *bufio.Writer) error { return writeTable(out, rows) })
}

func writeTable(out *bufio.Writer, rows [][]string) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = Line(cell)
		}
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}
