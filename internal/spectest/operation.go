package spectest

import "slices"

// field is a property of the Operation as a convention wants it. The tables are
// kept apart from the rules' own, so that a mistake there cannot hide here.
type field struct {
	name, kind, format string
	required           bool
	enum               []string
	fields             []field
}

func ipaFields() []field {
	return []field{
		{name: "operationId", kind: "string", required: true},
		{name: "status", kind: "string", required: true, enum: []string{"PENDING", "IN_PROGRESS", "SUCCEEDED", "FAILED", "CANCELED", "SUPERSEDED"}},
		{name: "operationType", kind: "string", required: true, enum: []string{"CREATE", "UPDATE", "DELETE", "CUSTOM"}},
		{name: "customMethod", kind: "string"},
		{name: "statusMessage", kind: "string"},
		{name: "progress", kind: "object", fields: []field{{name: "completed", kind: "number"}, {name: "total", kind: "number"}, {name: "unit", kind: "string"}}},
		{name: "error", kind: "object", fields: []field{
			{name: "code", kind: "string", required: true},
			{name: "message", kind: "string", required: true},
			{name: "retryable", kind: "boolean", required: true},
		}},
		{name: "resultHref", kind: "string", format: "uri"},
		{name: "retryAfterSeconds", kind: "integer"},
		{name: "estimatedCompletionTime", kind: "string", format: "date-time"},
		{name: "createdAt", kind: "string", format: "date-time", required: true},
		{name: "updatedAt", kind: "string", format: "date-time", required: true},
		{name: "expiresAt", kind: "string", format: "date-time", required: true},
	}
}

func operationLocationFields() []field {
	return []field{
		{name: "id", kind: "string"},
		{name: "status", kind: "string", enum: []string{"Running", "Succeeded", "Failed"}},
		{name: "createdAt", kind: "string", format: "date-time"},
		{name: "lastUpdatedAt", kind: "string", format: "date-time"},
		{name: "error", kind: "object", fields: []field{
			{name: "code", kind: "string"}, {name: "message", kind: "string"}, {name: "target", kind: "string"}, {name: "innerError", kind: "object"},
		}},
	}
}

// operation returns a reference to the Operation's schema.
func (b *builder) operation(key string) Value {
	name, fields := "OperationResponse", ipaFields()
	if !b.isIPA {
		name, fields = "Operation", operationLocationFields()
	}
	return b.schema(name, func() Value {
		if !b.rarely("extends a base") {
			return b.object(fields)
		}
		base := b.schema("OperationBase", func() Value { return b.object(fields[:2]) })
		return mapping("", list("allOf", base, b.object(fields[2:])))
	}).under(key)
}

func (b *builder) object(fields []field) Value {
	properties, required := mapping("properties"), texts("required")
	for _, f := range fields {
		fault := ""
		if b.rarely(f.name + " has a fault") {
			fault = b.oneOf("fault", "missing", "presence", "type", "values")
		}
		switch fault {
		case "missing":
			continue
		case "presence":
			f.required = !f.required
		case "type":
			f = field{name: f.name, kind: "array", required: f.required}
		case "values":
			f.format = ""
			if f.enum != nil {
				f.enum = append(slices.Clone(f.enum[1:]), "QUEUED")
			}
		}
		properties.add(b.property(f).under(f.name))
		if f.required {
			required.add(text("", f.name))
		}
	}
	object := mapping("", text("type", "object"), properties)
	if len(required.Children) > 0 {
		object.add(required)
	}
	return object
}

func (b *builder) property(f field) Value {
	switch {
	case f.fields != nil && f.name == "error" && b.maybe("the error is a component"):
		return b.schema("OperationError", func() Value { return b.object(f.fields) })
	case f.fields != nil:
		return b.object(f.fields)
	}
	schema := mapping("", text("type", f.kind))
	if f.kind == "array" {
		schema.add(mapping("items"))
	}
	if f.format != "" {
		schema.add(text("format", f.format))
	}
	if f.enum != nil {
		schema.add(texts("enum", f.enum...))
	}
	return schema
}
