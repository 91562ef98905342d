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

// Carries reports each of the fields that a body lacks or has malformed.
func Carries(pass *lint.Pass, body lint.Body, fields ...lro.Field) {
	for _, field := range fields {
		value(pass, body, body.Get(field.Name), field.Name, field)
	}
}

// value reports whether a value is there and well formed, and reports it if not.
func value(pass *lint.Pass, body lint.Body, node *tree.Node, path string, field lro.Field) bool {
	finding := lint.Finding{At: node, Clause: "malformed:" + path, Help: "send it as " + describe(lro.Field{Type: field.Type, Format: field.Format, Enum: field.Enum, Fields: field.Fields})}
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
	pass.Report(finding)
	return false
}

// Timestamp returns a date-time value, or the zero time.
func Timestamp(node *tree.Node) time.Time {
	parsed, _ := time.Parse(time.RFC3339, strings.ToUpper(node.Text()))
	return parsed
}

// Omits reports a field that a body must not have in its state.
func Omits(pass *lint.Pass, body lint.Body, name, because string) {
	if node := body.Get(name); node.HasValue() {
		pass.Report(lint.Finding{
			At: node, Clause: "present:" + name,
			Message: fmt.Sprintf("%s has %q although %s", body, name, because),
			Help:    "leave it out, or send null",
		})
	}
}

// ErrorMatchesState reports a failure with no well-formed error, and an error
// in any other known state. The needed fields must be there; the others must
// be well formed if they are.
func ErrorMatchesState(pass *lint.Pass, body lint.Body, convention *lro.Convention, needed ...string) {
	field, states, status := convention.Operation.Field("error"), convention.States, body.Status()
	if !states.IsFailed(status) {
		if states.IsUnfinished(status) || states.IsFinished(status) {
			Omits(pass, body, field.Name, "its status is "+Quote(status))
		}
		return
	}
	if !value(pass, body, body.Get(field.Name), field.Name, field) {
		return
	}
	for _, nested := range field.Fields {
		if node := body.Get(field.Name).Get(nested.Name); node.HasValue() || slices.Contains(needed, nested.Name) {
			value(pass, body, node, field.Name+"."+nested.Name, nested)
		}
	}
}
