package lint

import (
	"slices"

	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
)

// Operation is a long-running operation that was checked.
type Operation struct {
	Input        *source.Names
	File         *source.Names // where it is written
	Line         int
	Method, Path string
	ID           string
	Parent       string
	Endpoints    []string // the Operations paths that serve it
	Tally        Tally    // filled by Survey only

	// These are set for traffic only.
	Status  int // of the answer to the request
	Outcome Outcome
	State   string // the one that shows the outcome, as the convention reads it
}

// inventory lists the LROs of a spec.
func inventory(api *lro.API) []Operation {
	operations := make([]Operation, len(api.LongRunning))
	for i, op := range api.LongRunning {
		operations[i] = describe(api, op)
	}
	return operations
}

func describe(api *lro.API, op lro.Operation) Operation {
	exposure := api.ExposureOf(op)
	described := Operation{
		Input: api.Doc.File().Names, File: op.Node.Document().File.Names, Line: op.Node.Line(),
		Method: op.Method, Path: op.Path.Name, ID: op.ID(), Parent: exposure.Parent,
	}
	for _, get := range endpointsOf(exposure) {
		described.Endpoints = append(described.Endpoints, get.Path.Name)
	}
	return described
}

func endpointsOf(exposure lro.Exposure) []*spec.Operation {
	return slices.DeleteFunc([]*spec.Operation{exposure.List, exposure.Item}, func(get *spec.Operation) bool { return get == nil })
}

// observed describes an LRO that a recording shows.
func observed(timeline *traffic.Timeline, recording *traffic.Recording) Operation {
	start := timeline.Start
	outcome, state := OutcomeOf(timeline, recording.Convention.States)
	return Operation{
		Input: recording.File.Names, File: recording.File.Names, Line: recording.Line(start),
		Method: start.Method, Path: start.Path(), Status: start.Status, Outcome: outcome, State: state,
	}
}
