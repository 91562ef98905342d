package oplocation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var onlyRunning = &lint.Rule{
	ID:       "OPLOC-running-must-be-the-only-non-terminal-status",
	Severity: lint.Error,
	Summary:  "Running is the only state in which work goes on.",
	Why: `Clients poll while the status is Running and stop at anything else. A state such
as NotStarted makes them stop before the work has begun.`,
	Reports: `A status that has no enum, lacks Running, Succeeded or Failed, or has another
unfinished state such as NotStarted or Canceling. Further terminal states pass.
On traffic, a status that sounds unfinished, is a standard one in the wrong case,
or is not Running and later changes.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		name, states := api.Convention.Field(lro.StateRole).Name, api.Convention.States
		for _, schema := range api.Schemas {
			status, ok := schema.Property(name)
			if !ok || !pass.Need(status.Unread()) || !api.Convention.Field(lro.StateRole).Fits(status.Schema) {
				continue // the core-fields rule reports that
			}
			enum := status.Enum()
			wanted := wantedStates(states, enum.Values)
			fault := check.Difference(enum.Values, wanted)
			if enum.At == nil {
				fault = "has no enum"
			}
			if fault != "" {
				pass.Report(lint.Finding{
					At: cmp.Or(enum.At, status.Key), Clause: "values:" + name, Details: check.Shortfalls(enum.Values, wanted),
					Message: fmt.Sprintf("%s %s; it must have %s as its only unfinished state, %s", name, fault, check.Quoted(states.Unfinished), check.Quoted(slices.Concat(states.Succeeded, states.Failed))),
					Help:    fmt.Sprintf("use enum [%s], and report %s from acceptance to the end", strings.Join(wanted, ", "), check.Or(states.Unfinished)) + check.OpenEnumHelp(status),
					Change:  lint.SetEnum{Property: status, Values: wanted},
				})
			}
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.EndsAreFinal(pass, recording)
		for _, timeline := range recording.Timelines {
			if timeline.End() != nil && check.ChangedEnd(timeline) == nil {
				checkEnd(pass, timeline)
			}
		}
	},
}

// checkEnd reports a status at which clients stop, although it is not meant as a further end.
func checkEnd(pass *lint.Pass, timeline *traffic.Timeline) {
	state, states, name := timeline.End().State(), pass.Convention.States, pass.Convention.Field(lro.StateRole).Name
	finding := lint.Finding{Subject: timeline.At(timeline.End()), Clause: "values:status"}
	switch at := slices.IndexFunc(states.All(), func(standard string) bool { return strings.EqualFold(standard, state) }); {
	case at >= 0 && states.All()[at] != state:
		finding.Message = fmt.Sprintf("a poll of %s has %s %s; the standard value is %q", timeline, name, check.Quote(state), states.All()[at])
		finding.Help = "send it in that case, since clients compare it exactly"
	case lro.SoundsUnfinished(state):
		finding.Message = fmt.Sprintf("a poll of %s has %s %s, which sounds unfinished, but clients stop at it", timeline, name, check.Quote(state))
		finding.Help = fmt.Sprintf("report %s from acceptance to the end", check.Or(states.Unfinished))
	default:
		return
	}
	pass.Report(finding)
}

// wantedStates returns the standard states and the API's further ends. If a
// standard state is missing, a synonym of it is taken to mean that state, and is left out.
func wantedStates(states lro.States, found []string) []string {
	synonyms := []string{"running", "succeeded", "failed"}
	if !slices.ContainsFunc(found, states.IsSucceeded) {
		synonyms = append(synonyms, "success", "successful", "complete", "completed", "done", "finished")
	}
	if !slices.ContainsFunc(found, states.IsFailed) {
		synonyms = append(synonyms, "failure", "error", "errored")
	}
	ends := slices.DeleteFunc(slices.Clone(found), func(status string) bool {
		return slices.Contains(states.All(), status) || lro.SoundsUnfinished(status) || slices.Contains(synonyms, lro.Normalize(status))
	})
	return append(states.All(), ends...)
}
