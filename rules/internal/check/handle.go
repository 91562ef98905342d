package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Handles is DeclaresHandle for every LRO.
func Handles(pass *lint.Pass, api *lro.API) {
	for op := range api.Starts() {
		DeclaresHandle(pass, api, op)
	}
}

// DeclaresHandle reports an LRO with no starting response, or with one that does
// not tell the client what to poll.
func DeclaresHandle(pass *lint.Pass, api *lro.API, op lro.Operation) {
	start := pass.Convention.Start
	switch {
	case !op.Accepted().Exists():
		reportNoStart(pass, op)
	case start.Handle.Field != "":
		declaresHandleField(pass, api, op)
	case DeclaresHeader(pass, op, start.Handle.Header) && declaresString(pass, op) && start.AbsoluteURL:
		declaresAbsoluteURL(pass, op, op.Accepted().Header(start.Handle.Header.Name))
	}
}

func reportNoStart(pass *lint.Pass, op lro.Operation) {
	start := pass.Convention.Start
	finding := lint.Finding{
		Subject: op, Clause: "no-" + op.StartCode(), At: op.Accepted().Entry,
		Message: fmt.Sprintf("%s is marked long-running but declares no %s response", op, Or(start.Codes())),
		Help:    fmt.Sprintf("answer %s with the %s, or remove the mark if the work ends within the request", op.StartCode(), start.Handle),
	}
	switch signal := op.Signal(); {
	case op.Declares("202"):
		finding.At = signal
		finding.Message = fmt.Sprintf("%s declares 202, but work starts with %s", op, Or(start.Codes()))
		finding.Help = fmt.Sprintf("answer %s with the %s in its place", op.StartCode(), start.Handle)
	case strings.HasPrefix(signal.Name(), "2"):
		finding.At = signal
		finding.Message = fmt.Sprintf("%s returns %s with its %s but declares no %s response", op, start.Handle.Header.Name, signal.Name(), Or(start.Codes()))
		finding.Help = fmt.Sprintf("answer %s in its place, or remove the header if the work ends within the request", op.StartCode())
	}
	pass.Report(finding)
}

// declaresString reports whether the handle's header can hold a URL, and reports it if not.
func declaresString(pass *lint.Pass, op lro.Operation) bool {
	name := pass.Convention.Start.Handle.Header.Name
	header := op.Accepted().Header(name)
	if !pass.Need(header.Schema().Unread()) {
		return false
	}
	isString := lro.Field{Type: tree.String}.Fits(header.Schema())
	if !isString {
		pass.Report(lint.Finding{
			Subject: op, Clause: "type:" + name, At: header.Node(),
			Message: fmt.Sprintf("the %s header of %s %s; it must be a string", name, op, describeTypes(header.Schema().Types())),
			Help:    "make it a string: the URL to poll",
		})
	}
	return isString
}

func declaresHandleField(pass *lint.Pass, api *lro.API, op lro.Operation) {
	convention, response := pass.Convention, op.Accepted()
	if !pass.Need(convention.HandleUnread(response)) {
		return
	}
	handle := convention.Start.Handle
	finding := lint.Finding{Subject: op, Clause: "missing:" + handle.Field, At: response.Entry}
	isPolled := func(schema *spec.Schema) bool { return slices.Contains(api.Schemas, schema.Home()) }
	switch {
	case convention.StartsWithOperation() && slices.ContainsFunc(response.Schemas(), isPolled):
		return // a fault of the handle is one of that schema, which is reported once
	case !convention.DeclaresHandle(response):
		finding.Message = fmt.Sprintf("the %s response of %s has no %s in its body", op.StartCode(), op, handle)
		finding.Help = fmt.Sprintf("add %q to the body, so that clients know which %s to poll", handle.Field, convention.Operation.Component)
		finding.Change = lint.AddBody{Operation: op}
	case !convention.StartsIn(op.Operation, op.StartCode()):
		finding.Clause = "not-an-operation"
		finding.Message = fmt.Sprintf("the %s response of %s looks like an ordinary resource, and not like %s", op.StartCode(), op, WithArticle(convention.Noun()))
		finding.Help = fmt.Sprintf("return the %s, with %s", convention.Operation.Component, And(NeededNames(convention.Operation)))
	case slices.ContainsFunc(response.Schemas(), func(schema *spec.Schema) bool { return hasUnusableHandle(convention, schema) }):
		finding.Clause, finding.Help = "type:"+handle.Field, "make it a string: the URL or the id of the "+convention.Noun()
		finding.Message = fmt.Sprintf("the %s in the %s response of %s is not a string", handle, op.StartCode(), op)
	default:
		return
	}
	pass.Report(finding)
}

// hasUnusableHandle reports whether the handle's field has a type that suits neither a URL nor the Operation's id.
func hasUnusableHandle(convention *lro.Convention, schema *spec.Schema) bool {
	handle, ok := schema.Property(convention.Start.Handle.Field)
	return ok && !(lro.Field{Type: tree.String}).Fits(handle.Schema) && !convention.Field(lro.IDRole).Fits(handle.Schema)
}

// AbsoluteHelp says what to do about a relative polling URL.
const AbsoluteHelp = "use an absolute URL, with scheme and host, so that clients can follow it as it is"

var absoluteURL = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:https?://[^/]|\{[^{}/]+\}/)`) })

// IsAbsoluteURL reports whether a URL has a scheme and a host. An example may
// have a server variable in their place, as in {endpoint}/operations/1.
func IsAbsoluteURL(text string) bool { return absoluteURL().MatchString(text) }

func declaresAbsoluteURL(pass *lint.Pass, op lro.Operation, header spec.Header) {
	fault := ""
	if at := slices.IndexFunc(header.Examples(), func(example string) bool { return !IsAbsoluteURL(example) }); at >= 0 {
		fault = fmt.Sprintf("has the example %s, which is not an absolute URL", Quote(header.Examples()[at]))
	}
	if header.Schema().Format().Has("uri-reference") {
		fault = "has format uri-reference, which allows a relative URL"
	}
	if fault != "" {
		pass.Report(lint.Finding{
			Subject: op, Clause: "relative", At: header.Node(),
			Message: fmt.Sprintf("the %s of %s %s", pass.Convention.Start.Handle, op, fault),
			Help:    AbsoluteHelp,
		})
	}
}
