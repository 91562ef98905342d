// Package lro describes a convention for long-running operations (LROs), and
// classifies a spec under one.
//
// A Convention is a table of facts: how work starts, where clients poll, which
// fields the polled body (the Operation) has, and how its state is read. No
// other package assumes any of these. Discover applies the table to a spec once,
// so that all rules agree on which operations are long-running, which endpoints
// serve their polls, and which schemas describe the Operation.
package lro

import (
	"cmp"
	"strings"

	"lrolint/internal/tree"
)

// Convention is the table of facts about one way of writing LROs.
type Convention struct {
	Name  string // as on the command line
	Title string // as in a sentence

	Start     Start
	Poll      Poll
	Operation Field // the body that a poll returns
	States    States

	// FixedSchemaName says that the Operation's schema must be called
	// Operation.Component, and is recognised by that name or by its shape.
	// Otherwise it is whatever a polling endpoint returns.
	FixedSchemaName bool
}

// Policy says whether a convention wants something.
type Policy string

// The policies. The zero value is Allowed.
const (
	Allowed   Policy = ""
	Required  Policy = "required"
	Forbidden Policy = "forbidden"
)

// Header is a response header.
type Header struct {
	Name        string
	Type        tree.Kind
	Format      string
	Description string
}

// Carrier is where a response carries a value: in a header, or in a field at
// the top of its JSON body. At most one is set.
type Carrier struct {
	Header Header
	Field  string
}

// String names the carrier in a message, as in `Location header`.
func (c Carrier) String() string {
	if c.Field != "" {
		return `"` + c.Field + `" field`
	}
	return c.Header.Name + " header"
}

// Read returns the value in a response, or "". The body may be nil.
func (c Carrier) Read(header func(name string) string, body *tree.Node) string {
	switch {
	case c.Field == "":
		return header(c.Header.Name)
	case body == nil:
		return ""
	}
	return body.Get(c.Field).Text()
}

// Noun returns what messages call the Operation: "Job" for a schema called Job or JobResponse.
func (c *Convention) Noun() string {
	return cmp.Or(strings.TrimSuffix(c.Operation.Component, "Response"), "Operation")
}

// Field returns the Operation's field with a role. If the convention has no
// such field, its Name is "".
func (c *Convention) Field(role FieldRole) Field {
	return c.Operation.find(func(field Field) bool { return field.Role == role })
}

// StateOf returns the state that an Operation's JSON body shows, or "" if it
// shows none or is nil. States says what the result means.
func (c *Convention) StateOf(body *tree.Node) string {
	if body == nil {
		return ""
	}
	field := c.Field(StateRole)
	state := body.Get(field.Name)
	switch isFlag := field.Type == tree.Boolean && body.Kind() == tree.Object && (!state.HasValue() || state.Kind() == tree.Boolean); {
	case !isFlag:
		return state.Text()
	case !state.IsTrue():
		return notDone
	case body.Get(c.Field(ErrorRole).Name).HasValue():
		return doneWithError
	}
	return done
}

// Expired describes the 404 response of a poll.
const Expired = "There is no such operation, or it has expired."
