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
	"net/http"
	"slices"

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

// Start describes the response that starts work.
type Start struct {
	Statuses []int // the first is the usual one
	Markers  []Marker
	Handle   Carrier  // tells the client what to poll
	Headers  []Header // further headers that the response needs

	Body         Policy
	OtherSuccess Policy // whether the operation may declare another 2xx
}

// Marker is an extension that marks an operation as long-running when it is true.
type Marker struct {
	Name        string
	MayBeObject bool // a mapping of options marks it too
}

// Poll describes where and how often clients poll.
type Poll struct {
	// Path is the end of a polling path, such as /jobs/{id}. Any prefix may precede it.
	Path string
	// PerParent says that each parent resource has that path beneath it.
	// Otherwise one endpoint serves the whole API.
	PerParent bool
	// ListField is set if the path without its last segment must list the
	// Operations. It is the property that fix puts the list in.
	ListField string
	// Reserved says that no other resource may use the path's Segment.
	Reserved bool

	Wait Carrier // the seconds to wait before the next poll, if the convention has that
}

// Segment returns the segment before the Operation's id, such as "jobs".
func (p Poll) Segment() string { return Last(Up(p.Path)) }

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

// Read returns the value in a response, or "". The body may be nil.
func (c Carrier) Read(header func(name string) string, body *tree.Node) string {
	if c.Field != "" && body != nil {
		return body.Get(c.Field).Text()
	}
	return header(c.Header.Name)
}

// Starts reports whether a response to a write starts work. A 202 says so by
// itself. Another starting status does only together with the handle, since
// ordinary responses have that status too. The body may be nil.
func (c *Convention) Starts(status int, header func(name string) string, body *tree.Node) bool {
	return slices.Contains(c.Start.Statuses, status) && (status == http.StatusAccepted || c.Start.Handle.Read(header, body) != "")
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
	return body.Get(c.Field(StateRole).Name).Text()
}

// Expired describes the 404 response of a poll.
const Expired = "There is no such operation, or it has expired."
