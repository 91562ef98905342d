package check

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// Carries reports each of the Operation's fields that a body lacks or has malformed.
func Carries(pass *lint.Pass, body lint.Body, names ...string) {
	for _, name := range names {
		field := pass.Convention.Operation.Field(name)
		Value(pass, body, body.Get(field.Name), field.Name, field)
	}
}

// Value returns whether a field's value is present and well formed. If not, it reports a finding.
func Value(pass *lint.Pass, body lint.Body, node *tree.Node, path string, field lro.Field) bool {
	var fault string
	clause := "malformed:"
	switch text := node.Text(); {
	case !node.HasValue():
		clause, fault = "missing:", fmt.Sprintf("no %q", path)
	case !field.Accepts(node.Kind()):
		fault = fmt.Sprintf("%s for %q; it must be %s", article(node.Kind()), path, article(field.Type))
	case field.Enum != nil && !slices.Contains(field.Enum, text):
		fault = fmt.Sprintf("%s for %q, which is not a standard value", Quote(text), path)
	case field.Format == "date-time" && strings.HasPrefix(text, zeroDate):
		fault = fmt.Sprintf("%s for %q, which is a zero time: it was never set", Quote(text), path)
	case field.Format == "date-time" && Timestamp(text).IsZero():
		fault = fmt.Sprintf("%s for %q, which is not an RFC 3339 timestamp", Quote(text), path)
	default:
		return true
	}
	pass.ReportBody(body, lint.Finding{
		At: node, Clause: clause + path, Message: fmt.Sprintf("%s has %s", body, fault),
		Help: "send it as " + Describe(lro.Field{Type: field.Type, Format: field.Format, Enum: field.Enum, Fields: field.Fields}),
	})
	return false
}

// WellFormedIfSent reports each of the Operation's fields, and of the fields within
// them, that a body has but has malformed.
func WellFormedIfSent(pass *lint.Pass, body lint.Body, names ...string) {
	for _, name := range names {
		field := pass.Convention.Operation.Field(name)
		wellFormedIfSent(pass, body, body.Get(field.Name), field.Name, field)
	}
}

// wellFormedIfSent checks a value that is there, and requires the required fields within it.
func wellFormedIfSent(pass *lint.Pass, body lint.Body, node *tree.Node, path string, field lro.Field) {
	if !node.HasValue() || !Value(pass, body, node, path, field) || field.Fields == nil {
		return
	}
	objects := []*tree.Node{node}
	if field.Type == tree.Array {
		objects = node.Items()
	}
	for _, object := range objects {
		for _, nested := range field.Fields {
			Conforms(pass, body, object, path+".", nested)
		}
	}
}

// Conforms reports a field of an object that is malformed, or is required and left out.
// The prefix leads to the object in messages.
func Conforms(pass *lint.Pass, body lint.Body, object *tree.Node, prefix string, field lro.Field) {
	// A schema may require a field and let it be null, but an id is never null.
	if node := object.Get(field.Name); field.IsRequired() && (!node.Exists() || field.Role == lro.IDRole) {
		Value(pass, body, node, prefix+field.Name, field)
	} else {
		wellFormedIfSent(pass, body, node, prefix+field.Name, field)
	}
}

// SuccessHasResult reports a successful Operation with no result. That is only a
// warning where there may be none to give.
func SuccessHasResult(pass *lint.Pass, body lint.Body, mayHaveNone bool) {
	if !pass.Convention.States.IsSucceeded(body.State) {
		return
	}
	field := pass.Convention.Field(lro.ResultRole)
	result, what, help := body.Get(field.Name), "URL", "send the URL of the resource that the operation made or changed"
	if field.Type != tree.String {
		what, help = "result", "send what the operation made or changed"
	}
	if field.Name != "" && (!field.Accepts(result.Kind()) || field.Type == tree.String && result.Text() == "") {
		pass.ReportBody(body, lint.Finding{
			At: result, Clause: "missing:" + field.Name, Advisory: mayHaveNone, Help: help,
			Message: fmt.Sprintf("%s has %s %s and no %s in %q", body, pass.Convention.Field(lro.StateRole).Name, body.Get(pass.Convention.Field(lro.StateRole).Name).Text(), what, field.Name),
		})
	}
}

// zeroDate starts the value that Go and .NET send for a time that was never set.
const zeroDate = "0001-01-01"

// Timestamp returns a date-time value, or the zero time.
func Timestamp(text string) time.Time {
	if strings.HasPrefix(text, zeroDate) {
		return time.Time{}
	}
	parsed, _ := time.Parse(time.RFC3339, strings.ToUpper(text))
	return parsed
}

// Omits reports a field that a body must not have in its state.
func Omits(pass *lint.Pass, body lint.Body, name, because string) {
	field := pass.Convention.Operation.Field(name)
	if node := body.Get(field.Name); node.HasValue() {
		pass.ReportBody(body, lint.Finding{
			At: node, Clause: "present:" + field.Name,
			Message: fmt.Sprintf("%s has %q although %s", body, field.Name, because),
			Help:    "leave it out, or send null",
		})
	}
}

// ErrorMatchesState reports a failure with no well-formed error, and an error
// in any other known state. The needed fields must be there; the others must
// be well formed if they are.
func ErrorMatchesState(pass *lint.Pass, body lint.Body, needed ...string) {
	field, states, status := pass.Convention.Field(lro.ErrorRole), pass.Convention.States, body.State
	if !states.IsFailed(status) {
		if states.IsUnfinished(status) || states.IsFinished(status) {
			Omits(pass, body, field.Key(), "its "+pass.Convention.Field(lro.StateRole).Name+" is "+Quote(status))
		}
		return
	}
	if !Value(pass, body, body.Get(field.Name), field.Name, field) {
		return
	}
	for _, nested := range field.Fields {
		if node := body.Get(field.Name).Get(nested.Name); node.HasValue() || slices.Contains(needed, nested.Key()) {
			Value(pass, body, node, field.Name+"."+nested.Name, nested)
		}
	}
}
