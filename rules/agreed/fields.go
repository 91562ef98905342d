package agreed

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

var agreedFields = &lint.Rule{
	ID:       "LRO-operation-must-have-the-agreed-fields",
	Severity: lint.Error,
	Summary:  "The polled body has the convention's fields.",
	Why: `One polling loop serves a whole API only while every operation has the same
fields. Each one that is missing or renamed is a special case in every client.`,
	Reports: `A field in operation.fields that the polled schema lacks, gives another type or
other values, or leaves off its required list. A missing format is a warning.
The state's field has a rule of its own. On traffic, a poll that is no operation
or has a field missing or malformed, and a role that is broken: an id or a time of
creation that changes, a time of update that goes back, an expiry that is not
kept, a failure with no error, and a success with no result or a dead link to it,
or after which the resource of a PUT or PATCH is not found. No result is a warning
after a DELETE, or where the result is not a URL.`,
	Asks: func(convention *lro.Convention) string {
		var lines []string
		for _, field := range convention.Operation.Fields {
			if field.Role != lro.StateRole {
				lines = append(lines, field.Name+": "+check.Describe(field))
			}
		}
		return strings.Join(lines, "\n")
	},
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, schema := range api.Schemas {
			for _, field := range api.Convention.Operation.Fields {
				if field.Role != lro.StateRole {
					check.Operation(pass, api, schema).Field(field)
				}
			}
		}
	},
	Trial: lint.LatePolls,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.PollsReturnOperations(pass, recording)
		check.IdentityLasts(pass, recording)
		check.ExpiryIsKept(pass, recording)
		check.ResultIsFound(pass, recording)
		for _, timeline := range recording.Timelines {
			checkResource(pass, timeline)
		}
	},
	Body: func(pass *lint.Pass, body lint.Body) {
		states := pass.Convention.States
		for _, field := range pass.Convention.Operation.Fields {
			switch {
			case field.Role == lro.StateRole:
			case field.Role == lro.ResultRole && states.IsSucceeded(body.State):
				checkResult(pass, body, field)
			case field.Role == lro.ErrorRole && states.IsFailed(body.State) && isEmpty(body.Get(field.Name)):
				pass.ReportBody(body, lint.Finding{
					At: body.Get(field.Name), Clause: "missing:" + field.Name,
					Message: fmt.Sprintf("%s shows a failure, but has nothing in %q", body, field.Name),
					Help:    "say why it failed, in " + check.Describe(lro.Field{Type: field.Type, Fields: field.Fields}),
				})
			default:
				check.Conforms(pass, body, body.Node, "", field)
			}
		}
	},
}

func checkResult(pass *lint.Pass, body lint.Body, field lro.Field) {
	switch result := body.Get(field.Name); {
	case !field.Omissible && (!result.HasValue() || result.Kind() == tree.String && result.Text() == ""):
		check.SuccessHasResult(pass, body, body.Method == "DELETE" || field.Type != tree.String)
	case pass.Convention.Start.AbsoluteURL && field.Type == tree.String && result.Kind() == tree.String && result.Text() != "" && !check.IsAbsoluteURL(result.Text()):
		pass.ReportBody(body, lint.Finding{
			At: result, Clause: "relative:" + field.Name, Help: check.AbsoluteHelp,
			Message: fmt.Sprintf("%s has a relative URL in %q", body, field.Name),
		})
	default:
		check.Conforms(pass, body, body.Node, "", field)
	}
}

// checkResource reports a PUT or PATCH that succeeds although its resource is not there,
// where clients read the result. A URL that was never readable may just have no GET.
func checkResource(pass *lint.Pass, timeline *traffic.Timeline) {
	start, end := timeline.Start, timeline.End()
	isReadable := start.Status == http.StatusCreated || slices.ContainsFunc(timeline.Resource.Before, (*traffic.Exchange).Succeeded)
	if start.Method != http.MethodPut && start.Method != http.MethodPatch || !isReadable || end == nil || !pass.Convention.States.IsSucceeded(end.State()) {
		return
	}
	// A link to the result takes the place of the resource, which may have been renamed.
	if traffic.ResultURL(pass.Convention, start, end) != nil {
		return
	}
	for _, read := range timeline.Resource.After {
		if read.IsGone() && read.Follows(end) && !timeline.MayBeDeletedBy(read) {
			pass.Report(lint.Finding{
				Subject: timeline.At(read), Clause: "not-found",
				Message: fmt.Sprintf("%s succeeded, but its resource was then answered %d", timeline, read.Status),
				Help:    "report success only once the resource can be read",
			})
		}
	}
}

func isEmpty(value *tree.Node) bool {
	return value.Text() == "" && len(value.Items())+len(value.Entries()) == 0
}
