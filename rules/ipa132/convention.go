// Package ipa132 holds the facts and the rules of MongoDB's IPA-132.
package ipa132

import (
	"lrolint/internal/lro"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

const (
	segment = "operations"
	custom  = "CUSTOM"
)

var location = lro.Header{Name: "Location", Type: tree.String, Format: "uri", Description: "The URL of the Operation to poll."}

// facts returns the convention as its guideline has it. Rules read pass.Convention
// instead, since a team's variation may rename the fields and the states.
func facts() *lro.Convention {
	states := lro.States{
		Unfinished: []string{"PENDING", "IN_PROGRESS"},
		Succeeded:  []string{"SUCCEEDED"},
		Failed:     []string{"FAILED"},
		OtherEnds:  []string{"CANCELED", "SUPERSEDED"},
	}
	operation := lro.Field{
		Component: "OperationResponse", Type: tree.Object, Description: "The state of one long-running operation.",
		Fields: []lro.Field{
			{Name: "operationId", Role: lro.IDRole, Type: tree.String, Presence: lro.Always, Description: "Identifies the operation."},
			{Name: "status", Role: lro.StateRole, Type: tree.String, Presence: lro.Always, Enum: states.All(), Description: "How far the operation has come."},
			{Name: "operationType", Type: tree.String, Presence: lro.Always, Enum: []string{"CREATE", "UPDATE", "DELETE", custom}, Description: "The kind of request that started it."},
			{Name: "customMethod", Type: tree.String, Presence: lro.Sometimes, Description: "The name of the custom method. Sent only when operationType is CUSTOM."},
			{Name: "statusMessage", Type: tree.String, Description: "A note on the work for people to read."},
			{Name: "progress", Type: tree.Object, Description: "How much of the work is done.", Fields: []lro.Field{
				{Name: "completed", Type: tree.Number, Description: "The units that are done."},
				{Name: "total", Type: tree.Number, Description: "The units in all."},
				{Name: "unit", Type: tree.String, Description: "What is being counted."},
			}},
			{Name: "error", Role: lro.ErrorRole, Type: tree.Object, Presence: lro.Sometimes, Component: "OperationError", Description: "Why the operation failed. Sent only when status is FAILED.", Fields: []lro.Field{
				{Name: "code", Type: tree.String, Presence: lro.AlwaysAdvised, Description: "Names the failure for programs."},
				{Name: "message", Type: tree.String, Presence: lro.AlwaysAdvised, Description: "Explains the failure to people."},
				{Name: "retryable", Type: tree.Boolean, Presence: lro.AlwaysAdvised, Description: "Whether sending the request again is safe."},
				{Name: "retryStrategy", Type: tree.String, Presence: lro.Sometimes, Omissible: true, Enum: []string{"IMMEDIATE", "BACKOFF", "NONE"}, Description: "When to send it again."},
				{Name: "details", Type: tree.Object, Presence: lro.Sometimes, Omissible: true, Description: "More about the failure."},
			}},
			{Name: "resultHref", Role: lro.ResultRole, Type: tree.String, Format: "uri", AnyFormat: true, Presence: lro.SometimesAdvised, Description: "Where the result is. Sent when status is SUCCEEDED."},
			{Name: "retryAfterSeconds", Type: tree.Integer, Presence: lro.Sometimes, Description: "How long to wait before the next poll. Sent only until the operation ends."},
			{Name: "estimatedCompletionTime", Type: tree.String, Format: "date-time", AnyFormat: true, Description: "When the work is expected to end."},
			{Name: "createdAt", Role: lro.CreatedRole, Type: tree.String, Format: "date-time", Presence: lro.Always, Description: "When the request was accepted."},
			{Name: "updatedAt", Role: lro.UpdatedRole, Type: tree.String, Format: "date-time", Presence: lro.Always, Description: "When the status last changed."},
			{Name: "expiresAt", Role: lro.ExpiresRole, Type: tree.String, Format: "date-time", Presence: lro.Always, Description: "When this record goes, after which a poll gets 404."},
		},
	}
	return &lro.Convention{
		Name:      "ipa-132",
		Title:     "IPA-132",
		Start:     lro.Start{Statuses: []int{202}, Markers: check.Markers, MarkerSuffix: check.MarkerSuffix, Handle: lro.Carrier{Header: location}, Body: lro.Forbidden, OtherSuccess: lro.Forbidden},
		Poll:      lro.Poll{Path: "/operations/{operationId}", PerParent: true, ListField: "results", Reserved: true, Wait: lro.Carrier{Field: "retryAfterSeconds"}},
		Operation: operation, States: states, FixedSchemaName: true,
	}
}
