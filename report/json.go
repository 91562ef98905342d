package report

import (
	"bufio"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/source"
)

const jsonVersion = 1

type jsonReport struct {
	Version    int           `json:"version"`
	Findings   []jsonFinding `json:"findings"`
	Suppressed []jsonFinding `json:"suppressed"`
	Failures   []jsonFailure `json:"failures"`
	Operations []jsonOutcome `json:"operations,omitzero"` // for traffic only
	Test       *jsonTest     `json:"test,omitzero"`
	Summary    jsonSummary   `json:"summary"`
}

type jsonFinding struct {
	Rule        string           `json:"rule"`
	Severity    lint.Severity    `json:"severity"`
	Message     string           `json:"message"`
	Help        string           `json:"help"`
	File        string           `json:"file"`
	Line        int              `json:"line"`
	Column      int              `json:"column"`
	EndColumn   int              `json:"endColumn"`
	Pointer     string           `json:"pointer"`
	Method      string           `json:"method,omitempty"`
	Path        string           `json:"path,omitempty"`
	Fingerprint string           `json:"fingerprint"`
	Count       int              `json:"count,omitzero"`
	Related     []jsonRelated    `json:"related"`
	Fix         string           `json:"fix,omitempty"`
	Suppression *jsonSuppression `json:"suppression,omitempty"`
}

type jsonRelated struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

type jsonSuppression struct {
	Kind   lint.SuppressionKind `json:"kind"`
	Reason string               `json:"reason"`
}

type jsonFailure struct {
	File    string `json:"file"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

type jsonOutcome struct {
	File    string       `json:"file"`
	Line    int          `json:"line,omitempty"`
	Method  string       `json:"method"`
	Path    string       `json:"path"`
	Status  int          `json:"status,omitempty"`
	Outcome lint.Outcome `json:"outcome"`
	State   string       `json:"state,omitempty"`
}

type jsonSummary struct {
	Files                 int            `json:"files"`
	LongRunningOperations int            `json:"longRunningOperations"`
	OperationsEndpoints   int            `json:"operationsEndpoints"`
	Errors                int            `json:"errors"`
	Warnings              int            `json:"warnings"`
	Suppressed            int            `json:"suppressed"`
	Stale                 int            `json:"mended,omitzero"` // the key that version 1 gave it
	Origins               []string       `json:"origins,omitzero"`
	Unchecked             map[string]int `json:"unchecked,omitzero"`
}

var fixNames = map[lint.Safety]string{lint.Safe: "safe", lint.Unsafe: "unsafe"}

func writeJSON(out *bufio.Writer, r *Report) error {
	wire := jsonReport{Version: jsonVersion, Findings: []jsonFinding{}, Suppressed: []jsonFinding{}, Failures: jsonFailures(r.Failures)}
	for i := range r.Diagnostics {
		d := &r.Diagnostics[i]
		finding := jsonFinding{
			Rule: d.Rule.ID, Severity: d.Severity, Message: d.Message, Help: d.Help,
			File: d.File.Name, Line: d.Line, Column: d.Column, EndColumn: d.EndColumn, Pointer: d.Pointer,
			Method: d.Method, Path: d.Path, Fingerprint: d.Fingerprint, Count: d.Count, Related: []jsonRelated{}, Fix: fixNames[d.Safety],
		}
		for _, note := range d.Related {
			finding.Related = append(finding.Related, jsonRelated{File: note.File.Name, Line: note.Line, Column: note.Column, Message: note.Message})
		}
		if d.Suppression == nil {
			wire.Findings = append(wire.Findings, finding)
		} else {
			finding.Suppression = &jsonSuppression{Kind: d.Suppression.Kind, Reason: d.Suppression.Reason}
			wire.Suppressed = append(wire.Suppressed, finding)
		}
	}
	wire.Summary = jsonSummary{
		Files: len(r.Inputs), LongRunningOperations: len(r.Operations), OperationsEndpoints: r.Endpoints,
		Errors: r.Count(lint.Error), Warnings: r.Count(lint.Warning), Suppressed: len(wire.Suppressed),
		Stale: r.Stale, Unchecked: r.Unchecked,
	}
	wire.Test = newJSONTest(r.Test)
	if r.Traffic {
		wire.Operations = []jsonOutcome{}
		for _, op := range slices.Concat(r.Operations, r.NotStarted) {
			wire.Operations = append(wire.Operations, jsonOutcome{
				File: op.File.Name, Line: op.Line, Method: op.Method, Path: op.Path, Status: op.Status, Outcome: op.Outcome, State: op.State,
			})
		}
		wire.Summary.Origins = append([]string{}, r.Origins...)
		if r.Unchecked == nil {
			wire.Summary.Unchecked = map[string]int{}
		}
	}
	return encodeJSON(out, wire)
}

func jsonFailures(failures []*source.Error) []jsonFailure {
	wire := make([]jsonFailure, len(failures))
	for i, failure := range failures {
		wire[i] = jsonFailure{File: failure.File.Name, Line: failure.Line, Message: failure.Message}
	}
	return wire
}
