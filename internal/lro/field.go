package lro

import (
	"cmp"
	"slices"

	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Field is a field of the Operation, or the Operation itself.
type Field struct {
	Name        string
	RenamedFrom string // its name in the convention that this one extends, if that differs
	Role        FieldRole
	Type        tree.Kind
	Format      string
	AnyFormat   bool // fix writes Format, but a schema need not have it
	Enum        []string
	Presence    Presence
	Omissible   bool    // a schema need not declare it
	Fields      []Field // of an object, or of the items of an array
	Component   string  // the name of its own schema, if it gets one
	IsAPIError  bool    // it shares its schema with the API's error responses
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

// Key returns the name by which rules know the field. Renaming does not change it.
func (f Field) Key() string { return cmp.Or(f.RenamedFrom, f.Name) }

// Field returns a nested field by its Key. If there is no such field, its Name is "".
func (f Field) Field(key string) Field {
	return f.find(func(field Field) bool { return field.Key() == key })
}

func (f Field) find(matches func(Field) bool) Field {
	if at := slices.IndexFunc(f.Fields, matches); at >= 0 {
		return f.Fields[at]
	}
	return Field{}
}

// IsRequired reports whether the field belongs in the required list.
func (f Field) IsRequired() bool { return f.Presence == Always || f.Presence == AlwaysAdvised }

// Fits reports whether a schema allows the field's type, among others or not.
func (f Field) Fits(schema *spec.Schema) bool {
	types := schema.Types()
	return types.At == nil || slices.ContainsFunc(types.Values, func(kind string) bool { return f.Accepts(tree.Kind(kind)) })
}

// Accepts reports whether a JSON type suits the field.
func (f Field) Accepts(kind tree.Kind) bool {
	isNumber := func(kind tree.Kind) bool { return kind == tree.Integer || kind == tree.Number }
	return kind == f.Type || isNumber(kind) && isNumber(f.Type)
}
