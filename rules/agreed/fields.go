package agreed

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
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
The state's field has a rule of its own. A polled schema with none of the fields
is reported once. On traffic, a poll that is no operation or has a field missing
or malformed, and a role that is broken: an id or a time of creation that changes,
a time of update that goes back, an expiry that is not kept, a failure with no
error, and a success with no result or a dead link to it, or after which the
resource of a PUT or PATCH is not found. No result after a DELETE is a warning,
and so is a link that is answered with a server error.`,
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
			if isSomethingElse(api.Convention, schema) {
				reportSomethingElse(pass, schema)
				continue
			}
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
			checkFirstID(pass, timeline)
			checkResultIsServed(pass, timeline)
			checkResource(pass, timeline)
		}
	},
	Body: func(pass *lint.Pass, body lint.Body) {
		states := pass.Convention.States
		for _, field := range pass.Convention.Operation.Fields {
			switch {
			case field.Role == lro.StateRole, check.HasFaultySchema(pass, body, field):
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

// isSomethingElse reports whether a polled schema is no object, or has properties and
// none of them is a field of the Operation in any spelling. That is one fault, not one for each field.
func isSomethingElse(convention *lro.Convention, schema *spec.Schema) bool {
	names := schema.PropertyNames()
	isField := func(name string) bool {
		return slices.ContainsFunc(convention.Operation.Fields, func(field lro.Field) bool { return lro.Normalize(field.Name) == lro.Normalize(name) })
	}
	return !convention.Operation.Fits(schema) || len(names) > 0 && len(convention.Operation.Fields) > 1 && !slices.ContainsFunc(names, isField)
}

func reportSomethingElse(pass *lint.Pass, schema *spec.Schema) {
	operation := pass.Convention.Operation
	pass.Report(lint.Finding{
		At: schema.Node, Clause: "not-an-operation",
		Message: fmt.Sprintf("%s has none of the fields of %s", cmp.Or(schema.Name(), "the polled schema"), check.WithArticle(pass.Convention.Noun())),
		Help:    fmt.Sprintf("return an object with %s; %s", check.And(check.NeededNames(operation)), check.NotPolledHelp),
	})
}

// checkFirstID reports polls whose id is not the one that the starting response gave as the handle.
func checkFirstID(pass *lint.Pass, timeline *traffic.Timeline) {
	id := pass.Convention.Field(lro.IDRole).Name
	first := slices.IndexFunc(timeline.Polls, func(poll *traffic.Exchange) bool { return poll.State() != "" && poll.Body.TextOf(id) != "" })
	if pass.Convention.StartsWithOperation() && first >= 0 && timeline.Polls[first].Body.TextOf(id) != timeline.Handle {
		pass.Report(lint.Finding{
			Subject: timeline.At(timeline.Polls[first]), Clause: "changed:" + id, Help: "set it once, when the request is accepted",
			Message: fmt.Sprintf("a poll of %s has another %q than the response that started the work", timeline, id),
		})
	}
}

func checkResult(pass *lint.Pass, body lint.Body, field lro.Field) {
	switch result := body.Get(field.Name); {
	case !field.Omissible && (!result.HasValue() || result.Kind() == tree.String && result.Text() == ""):
		check.SuccessHasResult(pass, body, body.Method == http.MethodDelete)
	case pass.Convention.Start.AbsoluteURL && field.Type == tree.String && result.Kind() == tree.String && result.Text() != "" && !check.IsAbsoluteURL(result.Text()):
		pass.ReportBody(body, lint.Finding{
			At: result, Clause: "relative:" + field.Name, Help: check.AbsoluteHelp,
			Message: fmt.Sprintf("%s has a relative URL in %q", body, field.Name),
		})
	// Azure's SDK for Go stops at a link that is there and is no string.
	case pass.Convention.Start.AbsoluteURL && field.Type == tree.String && result.Kind() == tree.Null:
		pass.ReportBody(body, lint.Finding{
			At: result, Clause: "null:" + field.Name, Help: "send the URL of the result, or leave the field out",
			Message: fmt.Sprintf("%s shows a success, but has null in %q", body, field.Name),
		})
	default:
		check.Conforms(pass, body, body.Node, "", field)
	}
}

// checkResultIsServed warns if the last read of a success's result met a server error.
func checkResultIsServed(pass *lint.Pass, timeline *traffic.Timeline) {
	reads := timeline.Result.After
	if len(reads) == 0 {
		return
	}
	if last := reads[len(reads)-1]; last.Status >= 500 && last.Status != http.StatusServiceUnavailable && last.Follows(timeline.End()) {
		pass.Report(lint.Finding{
			Subject: timeline.At(last), Clause: "result-failed", Advisory: true,
			Message: fmt.Sprintf("%s succeeded, but the read of its result was answered %d", timeline, last.Status),
			Help:    "report success only once the result can be read",
		})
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
