package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"lrolint/internal/lint"
)

// conforms is the verdict on an operation with no finding, not even an excepted one.
const conforms = "ok"

// suspected is the verdict on an operation that seems long-running but is not declared so.
const suspected = "suspected"

type jsonInventory struct {
	Version    int             `json:"version"`
	Operations []jsonOperation `json:"operations"`
	Failures   []jsonFailure   `json:"failures"`
	Summary    struct {
		Operations int `json:"operations"`
		Conforming int `json:"conforming"`
		Suspected  int `json:"suspected"`
	} `json:"summary"`
}

type jsonOperation struct {
	File        string   `json:"file"`
	Line        int      `json:"line"`
	Method      string   `json:"method"`
	Path        string   `json:"path"`
	OperationID string   `json:"operationId,omitempty"`
	Parent      string   `json:"parent"`
	Endpoints   []string `json:"operationsEndpoints"`
	Verdict     string   `json:"verdict"`
	Errors      int      `json:"errors"`
	Warnings    int      `json:"warnings"`
	Suppressed  int      `json:"suppressed"`
}

// Inventory lists the LROs that lint.Survey found in some specs, as text, JSON or Markdown.
func Inventory(w io.Writer, format string, results []lint.Result) error {
	merged := Report{Result: lint.Merge(results)}
	wire := jsonInventory{Version: jsonVersion, Operations: []jsonOperation{}, Failures: jsonFailures(merged.Failures)}
	for _, result := range results {
		for _, op := range result.Operations {
			wire.Operations = append(wire.Operations, newJSONOperation(op, verdict(op.Tally, len(result.Failures) > 0)))
		}
		for _, op := range result.Suspects {
			wire.Operations = append(wire.Operations, newJSONOperation(op, suspected))
		}
	}
	verdicts := map[string]int{}
	for _, op := range wire.Operations {
		verdicts[op.Verdict]++
	}
	wire.Summary.Operations, wire.Summary.Conforming, wire.Summary.Suspected = len(merged.Operations), verdicts[conforms], verdicts[suspected]
	summary := merged.coverage() + conformance(verdicts, len(merged.Operations))
	if verdicts[suspected] > 0 {
		summary += fmt.Sprintf(" %s may be long-running too; lint says why.", Count(verdicts[suspected], "other operation"))
	}
	return buffered(w, func(out *bufio.Writer) error {
		switch format {
		case JSON:
			return encodeJSON(out, wire)
		case Markdown:
			writeMarkdownInventory(out, &wire, summary)
			return nil
		}
		return writeTextInventory(out, &wire, summary)
	})
}

func newJSONOperation(op lint.Operation, verdict string) jsonOperation {
	return jsonOperation{
		File: op.File.Name, Line: op.Line, Method: op.Method, Path: op.Path, OperationID: op.ID,
		Parent: op.Parent, Endpoints: append([]string{}, op.Endpoints...), Verdict: verdict,
		Errors: op.Tally.Errors, Warnings: op.Tally.Warnings, Suppressed: op.Tally.Suppressed,
	}
}

// conformance returns a sentence such as " 3 of 5 conform (2 with errors).".
func conformance(verdicts map[string]int, total int) string {
	if total == 0 {
		return ""
	}
	var others []string
	for _, other := range []struct{ verdict, words string }{{"error", "with errors"}, {"unknown", "unknown"}, {"warning", "with warnings"}, {"excepted", "excepted"}} {
		if count := verdicts[other.verdict]; count > 0 {
			others = append(others, fmt.Sprintf("%d %s", count, other.words))
		}
	}
	text := fmt.Sprintf(" %d of %d conform", verdicts[conforms], total)
	if others != nil {
		text += " (" + strings.Join(others, ", ") + ")"
	}
	return text + "."
}

func writeTextInventory(out *bufio.Writer, wire *jsonInventory, summary string) error {
	rows := [][]string{{"VERDICT", "METHOD", "PATH", "PARENT", "ENDPOINTS", "WHERE"}}
	for _, op := range wire.Operations {
		rows = append(rows, op.cells())
	}
	if len(wire.Operations) > 0 {
		if err := writeTable(out, rows); err != nil {
			return err
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintln(out, summary)
	return nil
}

func writeMarkdownInventory(out *bufio.Writer, wire *jsonInventory, summary string) {
	fmt.Fprintf(out, "## Long-running operations\n\n%s\n", summary)
	tables := markdownTables{out: out}
	if len(wire.Failures) > 0 {
		tables.header("Not checked", "Why")
	}
	for _, failure := range wire.Failures {
		tables.row(func() []string { return []string{markdownText(failure.File), markdownCell(failure.Message)} })
	}
	if len(wire.Operations) > 0 {
		tables.header("Verdict", "Method", "Path", "Parent", "Endpoints", "Where")
	}
	for _, op := range wire.Operations {
		tables.row(func() []string {
			cells := op.cells()
			for i, cell := range cells {
				cells[i] = markdownCell(cell)
			}
			return cells
		})
	}
	tables.close()
}

func (o *jsonOperation) cells() []string {
	return []string{o.counts(), o.Method, o.Path, o.shortParent(), o.shortEndpoints(), fmt.Sprintf("%s:%d", o.File, o.Line)}
}

// Verdict says of one operation what the first column of the inventory does.
// incomplete says that a part of its spec could not be read.
func Verdict(tally lint.Tally, incomplete bool) string {
	op := jsonOperation{Verdict: verdict(tally, incomplete), Errors: tally.Errors, Warnings: tally.Warnings}
	return op.counts()
}

func verdict(tally lint.Tally, incomplete bool) string {
	switch {
	case tally.Errors > 0:
		return "error"
	case incomplete:
		return "unknown"
	case tally.Warnings > 0:
		return "warning"
	case tally.Suppressed > 0:
		return "excepted"
	}
	return conforms
}

func (o *jsonOperation) counts() string {
	var parts []string
	if o.Errors > 0 {
		parts = append(parts, Count(o.Errors, "error"))
	}
	if o.Warnings > 0 {
		parts = append(parts, Count(o.Warnings, "warning"))
	}
	if parts == nil || o.Verdict == "unknown" || o.Verdict == suspected {
		return o.Verdict
	}
	return strings.Join(parts, ", ")
}

// To fit a screen, the table shortens the parent and the endpoints by what the
// columns before them already show.

func (o *jsonOperation) shortParent() string {
	if o.Parent == o.Path {
		return "(same)"
	}
	if strings.Count(o.Parent, "/") > 2 {
		return "…" + o.Parent[strings.LastIndexByte(o.Parent, '/'):]
	}
	return o.Parent
}

func (o *jsonOperation) shortEndpoints() string {
	if len(o.Endpoints) == 0 {
		return "none"
	}
	short := make([]string, len(o.Endpoints))
	for i, endpoint := range o.Endpoints {
		if short[i] = endpoint; o.Parent != "" && strings.HasPrefix(endpoint, o.Parent+"/") {
			short[i] = "." + endpoint[len(o.Parent):]
		}
	}
	return strings.Join(short, ", ")
}
