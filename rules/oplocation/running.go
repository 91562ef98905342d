package oplocation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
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
On traffic, a status other than Running that later changes.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, schema := range api.Schemas {
			status, ok := schema.Property(lro.StatusField)
			if !ok || !pass.Need(status.Unread()) || len(check.Without(status.Types().Values, []string{"string"})) > 0 {
				continue // the core-fields rule says so
			}
			enum := status.Enum()
			wanted := append(states.All(), slices.DeleteFunc(check.Without(enum.Values, states.All()), isNotAnEnd)...)
			fault := check.Difference(enum.Values, wanted)
			if enum.At == nil {
				fault = "has no enum"
			}
			if fault != "" {
				pass.Report(lint.Finding{
					At: cmp.Or(enum.At, status.Key), Clause: "values:status",
					Message: fmt.Sprintf(`status %s; it must have "Running" as its only unfinished state, "Succeeded" and "Failed"`, fault),
					Help:    fmt.Sprintf("use enum [%s], and report Running from acceptance to the end", strings.Join(wanted, ", ")),
					Change:  lint.SetEnum{Property: status, Values: wanted},
				})
			}
		}
	},
	Traffic: check.EndsAreFinal,
}

// isNotAnEnd holds for other unfinished states, and for misspelt standard ones.
func isNotAnEnd(status string) bool {
	return lro.SoundsUnfinished(status) || slices.ContainsFunc(states.All(), func(standard string) bool { return strings.EqualFold(status, standard) })
}
