package spec

import (
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// Path is one entry of paths or x-ms-paths.
type Path struct {
	Name       string     // as the spec spells it
	Key        *tree.Node // the entry itself
	Item       *tree.Node // what the entry refers to; unread if that is broken
	Operations []*Operation
	Parameters *tree.Node
}

// Operation is one method of a path.
type Operation struct {
	Method string // in upper case
	Path   *Path
	Node   *tree.Node

	doc       *Document
	responses *tree.Node
}

// Operation returns the path's operation for a method, or nil.
func (p *Path) Operation(method string) *Operation {
	for _, op := range p.Operations {
		if op.Method == method {
			return op
		}
	}
	return nil
}

func (p *Path) String() string { return p.Name }

func (o *Operation) String() string { return o.Method + " " + o.Path.Name }

// ID returns the operationId, or "".
func (o *Operation) ID() string { return o.Node.Get("operationId").Text() }

// IsRead reports whether the method fetches a resource.
func (o *Operation) IsRead() bool { return o.Method == "GET" || o.Method == "QUERY" }

// Mutates reports whether a method can change anything.
func Mutates(method string) bool {
	switch method {
	case "GET", "HEAD", "OPTIONS", "TRACE", "QUERY", "CONNECT":
		return false
	}
	return true
}

// Security returns the requirements that hold for the operation.
func (o *Operation) Security() *tree.Node {
	if own := o.doc.Get(o.Node, "security"); own.HasValue() {
		return own
	}
	return o.doc.Get(o.doc.Root, "security")
}

// Declares reports whether the operation has a response under any of the keys.
func (o *Operation) Declares(codes ...string) bool {
	return slices.ContainsFunc(codes, o.responses.Has)
}

// Response returns the response under a key, which need not exist.
func (o *Operation) Response(code string) Response {
	return Response{Entry: o.responses.Get(code), doc: o.doc}
}

// ErrorResponses returns the 4xx, 5xx and default responses.
func (o *Operation) ErrorResponses() []Response { return o.Responses("4XX", "5XX", "default") }

// Responses returns the responses in some classes, such as "2XX" or "default".
func (o *Operation) Responses(classes ...string) []Response {
	inClass := func(code string) bool {
		return (len(code) == 3 || code == "default") && slices.ContainsFunc(classes, func(class string) bool { return class[0] == code[0] })
	}
	var responses []Response
	for _, entry := range o.responses.Select(tree.Filter{Name: "responses in " + strings.Join(classes, " "), Wants: inClass}) {
		responses = append(responses, Response{Entry: entry, doc: o.doc})
	}
	return responses
}

// Success returns the 200 response, or the 2XX that stands for it.
func (o *Operation) Success() Response {
	if ok := o.Response("200"); ok.Exists() || !o.Declares("2XX", "2xx") {
		return ok
	}
	return Response{Entry: o.responses.GetFold("2XX"), doc: o.doc}
}

// Identify names the path as the subject of a finding.
func (p *Path) Identify() (method, path string, holder *tree.Node) { return "", p.Name, p.Key }

// Identify names the operation as the subject of a finding.
func (o *Operation) Identify() (method, path string, holder *tree.Node) {
	return o.Method, o.Path.Name, o.Node
}
