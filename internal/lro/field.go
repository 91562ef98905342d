package lro

import (
	"slices"

	"lrolint/internal/tree"
)

// Field is a field of the Operation, or the Operation itself.
type Field struct {
	Name        string
	Role        FieldRole
	Type        tree.Kind
	Format      string
	Enum        []string
	Presence    Presence
	Omissible   bool // a schema need not declare it
	Fields      []Field
	Component   string // the name of its own schema, if it gets one
	IsAPIError  bool   // it shares its schema with the API's error responses
	Description string
}

// FieldRole says what a field at the top of the Operation means to a client.
type FieldRole string

// The roles. Most fields have none.
const (
	IDRole      FieldRole = "id"
	StateRole   FieldRole = "state"
	ErrorRole   FieldRole = "error"
	ResultRole  FieldRole = "result"
	CreatedRole FieldRole = "created"
	UpdatedRole FieldRole = "updated"
	ExpiresRole FieldRole = "expires"
)

// Presence says whether a field belongs in its schema's required list.
type Presence int

// The presences. A breach of an advised one is reported as a warning.
const (
	Free             Presence = iota // may be required or not
	Always                           // must be required
	AlwaysAdvised                    // should be required
	Sometimes                        // must not be required
	SometimesAdvised                 // should not be required
)

// Field returns a nested field. If there is no such field, its Name is "".
func (f Field) Field(name string) Field {
	return f.find(func(field Field) bool { return field.Name == name })
}

func (f Field) find(matches func(Field) bool) Field {
	if at := slices.IndexFunc(f.Fields, matches); at >= 0 {
		return f.Fields[at]
	}
	return Field{}
}

// IsRequired reports whether the field belongs in the required list.
func (f Field) IsRequired() bool { return f.Presence == Always || f.Presence == AlwaysAdvised }

// Accepts reports whether a JSON type suits the field.
func (f Field) Accepts(kind tree.Kind) bool {
	isNumber := func(kind tree.Kind) bool { return kind == tree.Integer || kind == tree.Number }
	return kind == f.Type || isNumber(kind) && isNumber(f.Type)
}
