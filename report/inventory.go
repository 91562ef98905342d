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

// Inventory lists the LROs of some specs, each spec's result apart, as text or JSON.
func Inventory(w io.Writer, format string, results []lint.Result) error {
	merged := Report{Result: lint.Merge(results)}
	wire := jsonInventory{Version: jsonVersion, Operations: []jsonOperation{}, Failures: jsonFailures(merged.Failures)}
	for i := range results {
		wire.Operations = append(wire.Operations, judged(&results[i])...)
	}
	if format == JSON {
		return encodeJSON(w, wire)
	}
	rows := [][]string{{"WHERE", "METHOD", "PATH", "PARENT", "OPERATIONS ENDPOINTS", "VERDICT"}}
	for _, op := range wire.Operations {
		rows = append(rows, []string{fmt.Sprintf("%s:%d", op.File, op.Line), op.Method, op.Path, op.shortParent(), op.shortEndpoints(), op.counts()})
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

// judged counts the findings on each LRO, on its endpoints, and on the
// Operation's schemas if it has an endpoint that returns them.
func judged(result *lint.Result) []jsonOperation {
	counts := map[string]*jsonOperation{}
	for i := range result.Diagnostics {
		d := &result.Diagnostics[i]
		key := d.Method + " " + d.Path
		if d.Path == "" && d.Rule.Body == nil && !strings.HasPrefix(d.Clause, "missing:") {
			continue // on a resource or an exception
		}
		if counts[key] == nil {
			counts[key] = &jsonOperation{}
		}
		switch {
		case d.Suppression != nil:
			counts[key].Suppressed++
		case d.Severity == lint.Error:
			counts[key].Errors++
		default:
			counts[key].Warnings++
		}
	}
	operations := make([]jsonOperation, len(result.Operations))
	for i, op := range result.Operations {
		wire := jsonOperation{
			File: op.File.Name, Line: op.Line, Method: op.Method, Path: op.Path, OperationID: op.ID,
			Parent: op.Parent, Endpoints: append([]string{}, op.Endpoints...),
		}
		keys := []string{op.Method + " " + op.Path}
		for _, endpoint := range op.Endpoints {
			keys = append(keys, "GET "+endpoint, " "+endpoint)
		}
		if len(op.Endpoints) > 0 {
			keys = append(keys, " ")
		}
		for _, key := range keys {
			if count := counts[key]; count != nil {
				wire.Errors, wire.Warnings, wire.Suppressed = wire.Errors+count.Errors, wire.Warnings+count.Warnings, wire.Suppressed+count.Suppressed
			}
		}
		wire.Verdict = wire.verdict(len(result.Failures) > 0)
		operations[i] = wire
	}
	return operations
}

func (o *jsonOperation) verdict(incomplete bool) string {
	switch {
	case o.Errors > 0:
		return "error"
	case incomplete:
		return "unknown"
	case o.Warnings > 0:
		return "warning"
	case o.Suppressed > 0:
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

// The table leaves out what its other columns already say, to fit a screen.

func (o *jsonOperation) shortParent() string {
	if o.Parent == o.Path {
		return "(same)"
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
