package ipa132

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var coreMetadata = &lint.Rule{
	ID:       "IPA-132-operation-response-must-include-core-metadata",
	Severity: lint.Error,
	Summary:  "An Operation has an id, a type and its two timestamps.",
	Why: `In a list of operations, these fields are all that tells a client which one is
its own, what it does, and whether it is still moving.`,
	Reports: `An operationId, operationType, createdAt or updatedAt that is missing, not
required or not a string; an operationType that is not exactly CREATE, UPDATE,
DELETE and CUSTOM; a customMethod that is missing or always required. A timestamp
that is not a date-time is a warning. On traffic, the same fields missing or
malformed; a customMethod that disagrees with operationType; an operationType that
does not fit the request; an operationId or createdAt that changes; an updatedAt
that goes back.`,
	Spec: check.Fields("operationId", "operationType", "customMethod", "createdAt", "updatedAt"),
	Body: func(pass *lint.Pass, body lint.Body) {
		kind := pass.Convention.Operation.Field("operationType")
		check.Carries(pass, body, "operationId", "operationType", "createdAt", "updatedAt")
		if value := body.Get(kind.Name).Text(); value == custom {
			check.Carries(pass, body, "customMethod")
		} else if slices.Contains(kind.Enum, value) {
			check.Omits(pass, body, "customMethod", "its "+kind.Name+" is "+check.Quote(value))
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.IdentityLasts(pass, recording)
		for _, timeline := range recording.Timelines {
			checkType(pass, timeline)
		}
	},
}

// checkType reports an operationType that is a standard one, but not that of the request.
func checkType(pass *lint.Pass, timeline *traffic.Timeline) {
	kind, fitting := pass.Convention.Operation.Field("operationType"), typesFor(timeline)
	for _, poll := range timeline.Polls {
		if poll.State() == "" || fitting == nil {
			continue
		}
		if value := poll.Body.TextOf(kind.Name); slices.Contains(kind.Enum, value) && !slices.Contains(fitting, value) {
			pass.Report(lint.Finding{
				Subject: timeline.At(poll), Clause: "mismatch:" + kind.Name,
				Message: fmt.Sprintf("a poll of %s has %q for %q, which does not fit the request", timeline, value, kind.Name),
				Help:    "send " + strings.Join(fitting, " or "),
			})
			return
		}
	}
}

// typesFor returns the values of operationType that fit a request, or nil if any may.
func typesFor(timeline *traffic.Timeline) []string {
	switch timeline.Start.Method {
	case "PUT":
		return []string{"UPDATE", "CREATE"}
	case "PATCH":
		return []string{"UPDATE"}
	case "DELETE":
		return []string{"DELETE"}
	case "POST":
		if _, verb := lro.Split(timeline.Start.URL.Path); verb != "" && !timeline.MayCreate() {
			return []string{custom}
		}
		return []string{"CREATE", custom} // an action may be written as a path
	}
	return nil
}
