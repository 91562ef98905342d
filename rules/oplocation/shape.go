package oplocation

import (
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var onePollingShape = &lint.Rule{
	ID:       "OPLOC-api-must-use-one-polling-shape",
	Severity: lint.Error,
	Summary:  "An API has one way of polling.",
	Why: `Each further header or status schema is another polling loop for every client to
write, and it cannot be withdrawn once it is published.`,
	Reports: `A 202 that declares Location or Azure-AsyncOperation, and an operation resource
whose properties or statuses differ from those of the first one. On traffic, a
202 with one of those headers beside Operation-Location.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			others := otherPollingHeaders(op)
			if len(others) == 0 {
				continue
			}
			help := "use Operation-Location in its place"
			if op.Accepted().Header(operationLocation.Name).Exists() {
				help = "keep only Operation-Location"
			}
			pass.Report(lint.Finding{
				Subject: op, Clause: "header", Details: check.Shortfalls(others, nil), At: op.Accepted().Header(others[0]).Entry,
				Message: fmt.Sprintf("the 202 response of %s declares %s, which is another way of polling", op, check.And(others)),
				Help:    help,
			})
		}
		compareResources(pass, api.Schemas)
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			others := slices.DeleteFunc(slices.Clone(pollingHeaders), func(name string) bool { return timeline.Start.Header(name) == "" })
			if len(others) > 0 && timeline.Handle != "" && timeline.HasStartingStatus() {
				pass.Report(lint.Finding{
					Subject: timeline.At(timeline.Start), Clause: "header",
					Message: fmt.Sprintf("%s was also answered with %s, which is another way of polling", timeline, check.And(others)),
					Help:    "keep only Operation-Location",
				})
			}
		}
	},
}

// pollingHeaders are the handles of other conventions.
var pollingHeaders = []string{"Location", "Azure-AsyncOperation"}

func otherPollingHeaders(op lro.Operation) []string {
	return slices.DeleteFunc(slices.Clone(pollingHeaders), func(name string) bool { return !op.Accepted().Header(name).Exists() })
}

func compareResources(pass *lint.Pass, schemas []*spec.Schema) {
	if len(schemas) < 2 {
		return
	}
	first := schemas[0]
	names := first.PropertyNames()
	statuses, areKnown := statusesOf(pass, first)
	for _, schema := range schemas[1:] {
		difference, details := check.Difference(schema.PropertyNames(), names), check.Shortfalls(schema.PropertyNames(), names)
		if difference == "" {
			own, isKnown := statusesOf(pass, schema)
			if difference = check.Difference(own, statuses); difference == "" || !isKnown || !areKnown {
				continue
			}
			difference, details = difference+" as a status", check.Shortfalls(own, statuses)
		}
		pass.Report(lint.Finding{
			At: schema.Node, Clause: "second-resource", Details: details,
			Message: "this operation resource differs from the first one: it " + difference,
			Help:    "return one schema from every /operations/{id}",
			Related: []lint.Related{{At: first.Node, Message: "the first operation resource"}},
		})
	}
}

func statusesOf(pass *lint.Pass, schema *spec.Schema) (values []string, areKnown bool) {
	if status, ok := schema.Property(pass.Convention.Field(lro.StateRole).Name); ok {
		return status.Enum().Values, pass.Need(status.Unread())
	}
	return nil, true
}
