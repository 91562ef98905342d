package agreed

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

var agreedStates = &lint.Rule{
	ID:       "LRO-operation-must-use-the-agreed-states",
	Severity: lint.Error,
	Summary:  "An operation's state is one of the convention's.",
	Why: `A client stops polling when it sees a state that it knows to be the end. A value
that it does not know, even another spelling, keeps it waiting for ever.`,
	Reports: `The field with the role "state", if the polled schema lacks it, gives it another
type, leaves it off its required list, or does not list exactly the convention's
states as its values. On traffic, a state that is missing or unknown, or an end
that changes.`,
	Asks: func(convention *lro.Convention) string {
		field, states := convention.Field(lro.StateRole), convention.States
		if field.Enum == nil {
			return fmt.Sprintf("%q is true once the work has ended.", field.Name)
		}
		ends := check.Without(states.All(), states.Unfinished)
		return fmt.Sprintf("%q is %s while the work goes on, and then %s.", field.Name, check.Or(states.Unfinished), check.Or(ends))
	},
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, schema := range api.Schemas {
			if !isSomethingElse(api.Convention, schema) {
				check.Operation(pass, api, schema).Field(api.Convention.Field(lro.StateRole))
			}
		}
	},
	Traffic: check.EndsAreFinal,
	Body: func(pass *lint.Pass, body lint.Body) {
		switch field := pass.Convention.Field(lro.StateRole); {
		case check.HasFaultySchema(pass, body, field):
		case field.Type == tree.Boolean:
			check.WellFormedIfSent(pass, body, field.Key()) // a flag that is false may be left out
		default:
			check.Carries(pass, body, field.Key())
		}
	},
}
