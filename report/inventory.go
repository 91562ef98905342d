package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"lrolint/internal/lint"
)

type jsonInventory struct {
	Version    int             `json:"version"`
	Operations []jsonOperation `json:"operations"`
	Failures   []jsonFailure   `json:"failures"`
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

// Inventory lists the LROs that lint.Survey found in some specs, as text or JSON.
func Inventory(w io.Writer, format string, results []lint.Result) error {
	merged := Report{Result: lint.Merge(results)}
	wire := jsonInventory{Version: jsonVersion, Operations: []jsonOperation{}, Failures: jsonFailures(merged.Failures)}
	for _, result := range results {
		for _, op := range result.Operations {
			wire.Operations = append(wire.Operations, jsonOperation{
				File: op.File.Name, Line: op.Line, Method: op.Method, Path: op.Path, OperationID: op.ID,
				Parent: op.Parent, Endpoints: append([]string{}, op.Endpoints...), Verdict: verdict(op.Tally, len(result.Failures) > 0),
				Errors: op.Tally.Errors, Warnings: op.Tally.Warnings, Suppressed: op.Tally.Suppressed,
			})
		}
	}
	if format == JSON {
		return encodeJSON(w, wire)
	}
	rows := [][]string{{"VERDICT", "METHOD", "PATH", "PARENT", "ENDPOINTS", "WHERE"}}
	for _, op := range wire.Operations {
		rows = append(rows, []string{op.counts(), op.Method, op.Path, op.shortParent(), op.shortEndpoints(), fmt.Sprintf("%s:%d", op.File, op.Line)})
	}
	return buffered(w, func(out *bufio.Writer) error {
		if len(wire.Operations) > 0 {
			if err := writeTable(out, rows); err != nil {
				return err
			}
			fmt.Fprintln(out)
		}
		fmt.Fprintln(out, merged.coverage())
		return nil
	})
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
	return "ok"
}

func (o *jsonOperation) counts() string {
	var parts []string
	if o.Errors > 0 {
		parts = append(parts, Count(o.Errors, "error"))
	}
	if o.Warnings > 0 {
		parts = append(parts, Count(o.Warnings, "warning"))
	}
	if parts == nil || o.Verdict == "unknown" {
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
