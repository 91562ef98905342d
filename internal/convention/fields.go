package convention

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/strict"
	"lrolint/internal/tree"
)

// maxFields bounds the work on a file whose aliases repeat a mapping at every level.
const maxFields = 500

var (
	types = []string{"string", "integer", "number", "boolean", "object", "array"}
	roles = []string{
		string(lro.IDRole), string(lro.StateRole), string(lro.ErrorRole), string(lro.ResultRole),
		string(lro.CreatedRole), string(lro.UpdatedRole), string(lro.ExpiresRole),
	}
)

func (l *loader) operationKeys() strict.Keys {
	operation := &l.facts.Operation
	return l.limited(strict.Keys{
		"schema": func(n *tree.Node) { operation.Component = l.word(n) },
		"fields": func(n *tree.Node) { operation.Fields = l.fields(n, operation.Fields, true) },
		"rename": func(n *tree.Node) { // it is applied when all else has been read
			if l.base == nil {
				l.Fault(n, `"rename" needs "extends"; without it, write the names under "fields"`)
			}
		},
	}, "schema", "rename")
}

// fields reads a mapping of fields. Each replaces the inherited one of its name, or is added.
func (l *loader) fields(n *tree.Node, inherited []lro.Field, isTop bool) []lro.Field {
	fields := slices.Clone(inherited)
	for _, entry := range l.Entries(n) {
		if l.fieldCount++; l.fieldCount > maxFields {
			if l.fieldCount == maxFields+1 {
				l.Fault(entry, fmt.Sprintf("a convention can have %d fields at most", maxFields))
			}
			break
		}
		if at := slices.IndexFunc(fields, named(entry.Name())); at >= 0 {
			fields[at] = l.field(entry, isTop)
		} else {
			fields = append(fields, l.field(entry, isTop))
		}
	}
	return fields
}

func named(name string) func(lro.Field) bool {
	return func(field lro.Field) bool { return field.Name == name }
}

func (l *loader) fieldKeys(field *lro.Field) strict.Keys {
	return strict.Keys{
		"type": func(n *tree.Node) { field.Type = tree.Kind(l.OneOf(n, types...)) },
		"required": func(n *tree.Node) {
			if l.Flag(n) {
				field.Presence = lro.Always
			}
		},
		"omissible":   func(n *tree.Node) { field.Omissible = l.Flag(n) },
		"role":        func(n *tree.Node) { field.Role = lro.FieldRole(l.OneOf(n, roles...)) },
		"format":      func(n *tree.Node) { field.Format = l.Text(n) },
		"enum":        func(n *tree.Node) { field.Enum = l.texts(l.someOf(n)) },
		"description": func(n *tree.Node) { field.Description = l.Text(n) },
		"fields":      func(n *tree.Node) { field.Fields = l.fields(n, nil, false) },
	}
}

func (l *loader) field(n *tree.Node, isTop bool) lro.Field {
	field, before := lro.Field{Name: n.Name()}, len(l.Faults)
	if n.Kind() != tree.Object || strings.TrimSpace(field.Name) == "" {
		l.Fault(n, "a field must have a name and a mapping, as in id: {type: string}")
		return field
	}
	l.Mapping(n, l.fieldKeys(&field), "type")
	switch isString := field.Type == tree.String; {
	case len(l.Faults) > before:
	case field.Fields != nil && field.Type != tree.Object && field.Type != tree.Array:
		l.Fault(n.Get("fields"), `only an object or an array can have "fields"`)
	case field.Enum != nil && !isString:
		l.Fault(n.Get("enum"), `only a string can have an "enum"`)
	case field.Omissible && (field.IsRequired() || field.Role == lro.StateRole):
		l.Fault(n.Get("omissible"), "a field that is required, or is the state, cannot be omissible")
	case field.Role != "" && !isTop:
		l.Fault(n.Get("role"), "only a field at the top of the body can have a role")
	case field.Role == lro.StateRole && field.Enum != nil:
		l.Fault(n.Get("enum"), `list the state's values under "states"`)
	case field.Role == lro.StateRole && !isString && field.Type != tree.Boolean:
		l.Fault(n.Get("type"), "the state must be a string or a boolean")
	case field.Role == lro.IDRole && !isString && field.Type != tree.Integer:
		l.Fault(n.Get("type"), "the id must be a string or an integer")
	case slices.Contains([]lro.FieldRole{lro.CreatedRole, lro.UpdatedRole, lro.ExpiresRole}, field.Role) && !isString:
		l.Fault(n.Get("type"), fmt.Sprintf("a field with the role %q must be a string, since it is read as an RFC 3339 time", field.Role))
	}
	return field
}

// rename applies a mapping from the paths of inherited fields, such as error.code, to new names.
func (l *loader) rename(n *tree.Node) {
	names, paths := map[string]*tree.Node{}, pathsOf(l.facts.Operation.Fields, "")
	for _, entry := range l.Entries(n) {
		if l.Text(entry); !slices.Contains(paths, entry.Name()) {
			l.Fault(entry, fmt.Sprintf("%s has no field %q; did you mean %q?", l.base.Name, entry.Name(), lint.Nearest(entry.Name(), paths)))
		}
		if parent, _, isNested := strings.Cut(entry.Name(), "."); isNested && strings.Contains(entry.Text(), ".") {
			l.Fault(entry, fmt.Sprintf("give only the new name, with no path; the field stays within %q", parent))
		}
		names[entry.Name()] = entry
	}
	if len(names) == 0 || len(l.Faults) > 0 {
		return
	}
	l.facts.Operation.Fields = l.renamed(l.facts.Operation.Fields, "", names)
	if id := l.facts.Field(lro.IDRole); id.RenamedFrom != "" && word().MatchString(id.Name) {
		l.facts.Poll.Path = strings.Replace(l.facts.Poll.Path, "{"+id.RenamedFrom+"}", "{"+id.Name+"}", 1)
	}
	for _, carrier := range []*lro.Carrier{&l.facts.Start.Handle, &l.facts.Poll.Wait} {
		if entry := names[carrier.Field]; entry != nil {
			carrier.Field = strings.TrimSpace(entry.Text())
		}
	}
}

func pathsOf(fields []lro.Field, prefix string) []string {
	var paths []string
	for _, field := range fields {
		paths = append(append(paths, prefix+field.Name), pathsOf(field.Fields, prefix+field.Name+".")...)
	}
	return paths
}

func (l *loader) renamed(old []lro.Field, prefix string, names map[string]*tree.Node) []lro.Field {
	fields := slices.Clone(old)
	for i, field := range old {
		fields[i].Fields = l.renamed(field.Fields, prefix+field.Name+".", names)
		if entry := names[prefix+field.Name]; entry != nil {
			fields[i].Name, fields[i].RenamedFrom = strings.TrimSpace(entry.Text()), field.Name
		}
	}
	for i, field := range fields {
		others := slices.Concat(fields[:i], fields[i+1:])
		if field.RenamedFrom != "" && slices.ContainsFunc(others, named(field.Name)) {
			l.Fault(names[prefix+field.RenamedFrom], fmt.Sprintf("another field is called %q too", field.Name))
		}
	}
	return fields
}
