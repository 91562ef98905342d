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
	finding := lint.Finding{At: node, Clause: "malformed:" + path, Help: "send it as " + Describe(lro.Field{Type: field.Type, Format: field.Format, Enum: field.Enum, Fields: field.Fields})}
	switch text := node.Text(); {
	case !node.HasValue():
		finding.Clause, finding.Message = "missing:"+path, fmt.Sprintf("%s has no %q", body, path)
	case !field.Accepts(node.Kind()):
		finding.Message = fmt.Sprintf("%s has %s for %q; it must be %s", body, article(node.Kind()), path, article(field.Type))
	case field.Enum != nil && !slices.Contains(field.Enum, text):
		finding.Message = fmt.Sprintf("%s has %s for %q, which is not a standard value", body, Quote(text), path)
	case field.Format == "date-time" && Timestamp(node).IsZero():
		finding.Message = fmt.Sprintf("%s has %s for %q, which is not an RFC 3339 timestamp", body, Quote(text), path)
	default:
		return true
	}
	pass.ReportBody(body, finding)
	return false
}

// Timestamp returns a date-time value, or the zero time.
func Timestamp(node *tree.Node) time.Time {
	parsed, _ := time.Parse(time.RFC3339, strings.ToUpper(node.Text()))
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
