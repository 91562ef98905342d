package check

import (
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

// OtherSuccesses reports each 2xx that an LRO declares beside its starting
// responses, if the convention forbids that.
func OtherSuccesses(pass *lint.Pass, api *lro.API) {
	for _, op := range api.LongRunning {
		if api.Convention.Start.OtherSuccess != lro.Forbidden || !op.Accepted().Exists() {
			continue
		}
		starts := op.Starts()
		for _, response := range op.Responses("2XX") {
			code := response.Code()
			if slices.ContainsFunc(starts, func(start lro.Operation) bool { return start.StartCode() == code }) {
				continue
			}
			pass.Report(lint.Finding{
				Subject: op, Clause: "code:" + code, At: response.Entry,
				Message: fmt.Sprintf("%s declares %s beside %s", op, code, op.StartCode()),
				Help:    "remove it; " + endsAtOnceHelp(api.Convention, op.StartCode()),
				Change:  lint.RemoveResponse{Operation: op, Code: code},
			})
		}
	}
}

// StartBodies reports a starting response that declares a body where the
// convention forbids one, or none where it requires one.
func StartBodies(pass *lint.Pass, api *lro.API) {
	for op := range api.Starts() {
		policy, response := api.Convention.Start.BodyFor(op.Method), op.Accepted()
		if policy == lro.Allowed || !response.Exists() {
			continue
		}
		switch isRead, hasBody := pass.Need(response.Unread()), len(response.BodyParts()) > 0; {
		case hasBody && policy == lro.Forbidden:
			pass.Report(lint.Finding{
				Subject: op, Clause: "body", At: response.Body(),
				Message: fmt.Sprintf("the %s response of %s declares a body", op.StartCode(), op),
				Help:    NoBodyHelp(api.Convention),
				Change:  lint.RemoveBody{Operation: op},
			})
		// Where the handle is in the body, the check of the handle reports that there is none.
		case !hasBody && isRead && policy == lro.Required && api.Convention.Start.Handle.Field == "":
			pass.Report(lint.Finding{
				Subject: op, Clause: "no-body", At: response.Entry,
				Message: fmt.Sprintf("the %s response of %s declares no body", op.StartCode(), op),
				Help:    "return the " + api.Convention.Operation.Component + " in it",
				Change:  lint.AddBody{Operation: op},
			})
		}
	}
}

// NoBodyHelp says what to do about a body that the convention forbids.
func NoBodyHelp(convention *lro.Convention) string {
	return "remove it; clients find the operation through the " + convention.Start.Handle.String()
}

// StartHeaders reports each of the convention's further headers that a starting response lacks.
func StartHeaders(pass *lint.Pass, api *lro.API) {
	for op := range api.Starts() {
		for _, header := range api.Convention.Start.Headers {
			DeclaresHeader(pass, op, header)
		}
	}
}
