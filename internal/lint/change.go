package lint

import (
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Change is an edit that fixes a finding, in terms that hold for every version
// of OpenAPI.
type Change interface{ Safety() Safety }

// Safety says whether a change can break clients.
type Safety int

// The safeties.
const (
	NoChange Safety = iota
	Safe            // it only adds
	Unsafe
)

type (
	adds   struct{}
	breaks struct{}
)

func (adds) Safety() Safety   { return Safe }
func (breaks) Safety() Safety { return Unsafe }

// AddHeader declares a header on an operation's starting response.
type AddHeader struct {
	adds
	Operation lro.Operation
	Header    lro.Header
}

// AddBody gives an operation's starting response a body, or adds the handle's field to the one that it has.
type AddBody struct {
	adds
	Operation lro.Operation
}

// AddEndpoints declares the Operations endpoints that an LRO lacks.
type AddEndpoints struct {
	adds
	Operation lro.Operation
}

// AddField declares a field of the Operation, or of an object in it.
type AddField struct {
	adds
	Schema *spec.Schema
	Field  lro.Field
}

// AddResponse declares a response with no body.
type AddResponse struct {
	adds
	Operation         lro.Operation
	Code, Description string
}

// RemoveBody takes the body off an operation's starting response.
type RemoveBody struct {
	breaks
	Operation lro.Operation
}

// RemoveResponse takes a response off an operation.
type RemoveResponse struct {
	breaks
	Operation lro.Operation
	Code      string
}

// SetEnum gives a property exactly these values.
type SetEnum struct {
	breaks
	Property spec.Property
	Values   []string
}

// Require adds a property to a schema's required list.
type Require struct {
	breaks
	Schema *spec.Schema
	Name   string
}

// Unrequire takes a property off a required list.
type Unrequire struct {
	breaks
	List *tree.Node
	Name string
}
