package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Fields returns a check that each Operation schema declares some fields as the
// convention's table has them. Its clauses are missing, type, values, format,
// not-required and always-required, each followed by ":" and the field's path.
func Fields(names ...string) func(*lint.Pass, *lro.API) {
	return func(pass *lint.Pass, api *lro.API) {
		for _, schema := range api.Schemas {
			for _, name := range names {
				Operation(pass, api, schema).Field(api.Convention.Operation.Field(name))
			}
		}
	}
}

// Object is a schema whose fields are being checked.
type Object struct {
	pass   *lint.Pass
	found  func(lint.Finding)
	schema *spec.Schema
	base   *spec.Schema // the schema to which a missing field should be added
	label  string       // names it in messages
	prefix string       // the path of the field that holds it, with a dot
	keys   string       // the same path before any renaming, so that a variation keeps the clauses

	mayBeOther bool // it was taken for the Operation only because a polling path returns it
}

// Operation starts a check on one of the Operation's schemas.
func Operation(pass *lint.Pass, api *lro.API, schema *spec.Schema) Object {
	base := cmp.Or(api.ByName(schema), schema)
	return Object{pass: pass, found: pass.Report, schema: schema, base: base, label: cmp.Or(base.Name(), "the operation's schema"), mayBeOther: !api.Convention.FixedSchemaName}
}

// HasFaultySchema reports whether a body is an example whose schema has a fault in a
// field. That fault is then the one cause, and the example needs no finding of its own.
func HasFaultySchema(pass *lint.Pass, body lint.Body, field lro.Field) (isFaulty bool) {
	if body.Schema != nil {
		Object{pass: pass, found: func(lint.Finding) { isFaulty = true }, schema: body.Schema, base: body.Schema}.Field(field)
	}
	return isFaulty
}

// Field checks one field, and all within it.
func (o Object) Field(field lro.Field) {
	if property, ok := o.Declared(field); ok && o.Typed(property, field) {
		o.presence(field)
		o.values(property, field)
		o.format(property, field)
		o.Within(property, field)
	}
}

// Within checks the fields of a property that is an object, or an array of objects.
func (o Object) Within(property spec.Property, field lro.Field) {
	schema := property.Schema
	if field.Type == tree.Array && len(field.Fields) > 0 {
		if schema = property.Items(); schema == nil {
			o.report("type", field, lint.Finding{At: property.Key, Message: o.path(field) + " does not describe its items", Help: "make it " + Describe(field)})
			return
		}
		items := lro.Field{Name: field.Name + "[]", Type: tree.Object, Fields: field.Fields}
		if !o.Typed(spec.Property{Schema: schema, Key: schema.Node}, items) {
			return
		}
	}
	inner := Object{pass: o.pass, found: o.found, schema: schema, base: schema, label: o.path(field), prefix: o.path(field) + ".", keys: o.keys + field.Key() + "."}
	for _, nested := range field.Fields {
		inner.Field(nested)
	}
}

func (o Object) path(field lro.Field) string { return o.prefix + field.Name }

func (o Object) report(clause string, field lro.Field, finding lint.Finding) {
	finding.Clause = clause + ":" + o.keys + field.Key()
	o.found(finding)
}

// NotPolledHelp says what to do if a schema was wrongly taken for the Operation.
const NotPolledHelp = "if no poll returns this schema, list its path under not-operations in .lrolint.yaml"

// Declared returns a field's property. If there is none, it reports a finding.
func (o Object) Declared(field lro.Field) (spec.Property, bool) {
	property, ok := o.schema.Property(field.Name)
	if ok || field.Omissible {
		return property, ok
	}
	finding := lint.Finding{
		At:      o.base.Body().Get("properties").Get(field.Name),
		Message: fmt.Sprintf("%s has no %q", o.label, field.Name),
		Help:    "add it as " + Describe(field),
		Change:  lint.AddField{Schema: o.base, Field: field},
	}
	if o.mayBeOther && field.Role == lro.StateRole {
		finding.Help += "; " + NotPolledHelp
	}
	for _, name := range o.schema.PropertyNames() {
		if lro.Normalize(name) == lro.Normalize(field.Name) {
			lookalike, _ := o.schema.Property(name)
			finding.At, finding.Change = lookalike.Key, nil
			finding.Message = fmt.Sprintf("%s has %q; the standard name is %q", o.label, name, field.Name)
			finding.Help = "rename it"
		}
	}
	o.report("missing", field, finding)
	return property, false
}

// Describe words a field for a help text, as in "a required string".
func Describe(field lro.Field) string {
	text := article(field.Type)
	switch {
	case field.IsRequired():
		text = "a required " + string(field.Type)
	case field.Presence != lro.Free:
		text = "an optional " + string(field.Type)
	}
	switch names := NeededNames(field); {
	case names != nil && field.Type == tree.Array:
		return text + " of objects with " + And(names)
	case names != nil:
		return text + " with " + And(names)
	case field.Enum != nil:
		return text + " with enum " + enumText(field.Enum)
	case field.Format != "":
		return text + " with format " + field.Format
	}
	return text
}

// NeededNames returns the names of the nested fields that a schema must declare.
func NeededNames(field lro.Field) []string {
	var names []string
	for _, nested := range field.Fields {
		if !nested.Omissible {
			names = append(names, nested.Name)
		}
	}
	return names
}

func enumText(values []string) string { return "[" + strings.Join(values, ", ") + "]" }

// Typed returns whether a property is readable and has the field's type. If it has
// another type, it reports a finding.
func (o Object) Typed(property spec.Property, field lro.Field) bool {
	if !o.pass.Need(property.Unread()) {
		return false
	}
	cases := property.Cases()
	wrong := slices.IndexFunc(cases, func(schema *spec.Schema) bool { return !field.Fits(schema) })
	if wrong < 0 {
		return true
	}
	types := cases[wrong].Types()
	o.report("type", field, lint.Finding{
		At:      property.Key,
		Message: fmt.Sprintf("%s %s; it must be %s", o.path(field), describeTypes(types), article(field.Type)),
		Help:    "make it " + Describe(field),
		Related: elsewhere(types.At, property.Key, "its type"),
	})
	return false
}

// describeTypes says what a schema with the wrong type is, as in "is a string".
func describeTypes(types spec.Keyword) string {
	if len(types.Values) == 0 {
		return "has types that exclude each other"
	}
	return "is " + article(tree.Kind(types.Values[0]))
}

// elsewhere returns a related location for a keyword that the property inherits
// from another schema, and nothing for one that it has itself.
func elsewhere(keyword, property *tree.Node, message string) []lint.Related {
	if keyword == nil || keyword.Parent().ID() == property.ID() {
		return nil
	}
	return []lint.Related{{At: keyword, Message: message}}
}

func (o Object) presence(field lro.Field) {
	switch list := o.schema.Requirement(field.Name); {
	case list == nil && field.IsRequired():
		o.report("not-required", field, lint.Finding{
			At: o.base.RequiredList(), Advisory: field.Presence == lro.AlwaysAdvised,
			Message: fmt.Sprintf("%s does not require %q, which is always there", o.label, field.Name),
			Help:    fmt.Sprintf("add %s to the required list", field.Name),
			Change:  lint.Require{Schema: o.base, Name: field.Name},
		})
	case list != nil && (field.Presence == lro.Sometimes || field.Presence == lro.SometimesAdvised):
		o.report("always-required", field, lint.Finding{
			At: list, Advisory: field.Presence == lro.SometimesAdvised,
			Message: fmt.Sprintf("%s always requires %q, which is not always there", o.label, field.Name),
			Help:    fmt.Sprintf("take %s off the required list", field.Name),
			Change:  lint.Unrequire{List: list, Name: field.Name},
		})
	}
}

func (o Object) values(property spec.Property, field lro.Field) {
	enum := property.Enum()
	difference := Difference(enum.Values, field.Enum)
	if field.Enum == nil || difference == "" {
		return
	}
	message := fmt.Sprintf("%s %s; it must have exactly the standard values", o.path(field), difference)
	if extra, missing := Without(enum.Values, field.Enum), Without(field.Enum, enum.Values); enum.At == nil {
		message = o.path(field) + " has no enum; it must list the standard values"
	} else if len(extra) == 1 && len(missing) == 1 && lint.Nearest(extra[0], field.Enum) == missing[0] {
		message = fmt.Sprintf("%s has %s; the standard value is %q", o.path(field), Quote(extra[0]), missing[0])
	}
	o.report("values", field, lint.Finding{
		At: cmp.Or(enum.At, property.Key), Message: message, Details: Shortfalls(enum.Values, field.Enum),
		Help:   "use enum " + enumText(field.Enum) + OpenEnumHelp(property),
		Change: lint.SetEnum{Property: property, Values: field.Enum},
	})
}

// OpenEnumHelp returns an addition to the help for a property that has no enum
// because one of its branches has none, and "" for any other.
func OpenEnumHelp(property spec.Property) string {
	if home := property.Home().Node; property.Enum().At == nil && (len(home.Get("anyOf").Items()) > 1 || len(home.Get("oneOf").Items()) > 1) {
		return ", and remove the branch that allows any value"
	}
	return ""
}

func (o Object) format(property spec.Property, field lro.Field) {
	if format := property.Format(); !field.AnyFormat && field.Format != "" && !format.Has(field.Format) {
		o.report("format", field, lint.Finding{
			At: property.Key, Advisory: true,
			Message: fmt.Sprintf("%s does not have format %s", o.path(field), field.Format),
			Help:    "give it format: " + field.Format,
			Related: elsewhere(format.At, property.Key, "its format"),
		})
	}
}
