// Package oplocation holds the facts and the rules of the Operation-Location
// convention.
package oplocation

import (
	"lrolint/internal/lro"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

var (
	operationLocation = lro.Header{Name: "Operation-Location", Type: tree.String, Format: "uri", Description: "The absolute URL of the operation to poll."}
	retryAfter        = lro.Header{Name: "Retry-After", Type: tree.Integer, Description: "The seconds to wait before the first poll."}
	requestID         = lro.Header{Name: "x-ms-request-id", Type: tree.String, Description: "An id of this request that support can look up."}
)

// facts returns the convention as its guideline has it. Rules read pass.Convention
// instead, since a team's variation may rename the fields and the states.
func facts() *lro.Convention {
	states := lro.States{Unfinished: []string{"Running"}, Succeeded: []string{"Succeeded"}, Failed: []string{"Failed"}, OpenEnded: true}
	operation := lro.Field{
		Component: "Operation", Type: tree.Object, Description: "The state of one long-running operation.",
		Fields: []lro.Field{
			{Name: "id", Role: lro.IDRole, Type: tree.String, Description: "Identifies the operation."},
			{Name: "status", Role: lro.StateRole, Type: tree.String, Enum: states.All(), Description: "Running until the work ends; after that it never changes."},
			{Name: "createdAt", Role: lro.CreatedRole, Type: tree.String, Format: "date-time", Description: "When the request was accepted."},
			{Name: "lastUpdatedAt", Role: lro.UpdatedRole, Type: tree.String, Format: "date-time", Description: "When this record last changed."},
			{Name: "error", Role: lro.ErrorRole, IsAPIError: true, Type: tree.Object, Component: "OperationError", Description: "Why the operation failed.", Fields: []lro.Field{
				{Name: "code", Type: tree.String, Description: "Names the failure for programs."},
				{Name: "message", Type: tree.String, Description: "Explains the failure to people."},
				{Name: "target", Type: tree.String, Description: "The part of the request that caused it."},
				{Name: "innerError", Type: tree.Object, Description: "A more specific cause."},
			}},
		},
	}
	return &lro.Convention{
		Name:  "operation-location",
		Title: "Operation-Location",
		Start: lro.Start{
			Statuses: []int{202},
			Markers:  check.Markers, MarkerSuffix: check.MarkerSuffix, HandleMarks: true,
			Handle: lro.Carrier{Header: operationLocation}, AbsoluteURL: true, Headers: []lro.Header{retryAfter, requestID},
		},
		Poll:      lro.Poll{Opaque: true, Path: "/operations/{operationId}", Wait: lro.Carrier{Header: retryAfter}},
		Operation: operation, States: states,
	}
}
