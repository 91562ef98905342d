package ipa132

import (
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// fieldPath is the keys and indexes that lead to a value in a JSON body.
type fieldPath []string

func (p fieldPath) in(body *tree.Node) *tree.Node {
	for _, key := range p {
		body = body.At(key)
	}
	return body
}

func (p fieldPath) differs(a, b *tree.Node) bool { return !tree.Equal(p.in(a), p.in(b)) }

func (p fieldPath) with(key string) fieldPath { return append(slices.Clip(p), key) }

func (p fieldPath) String() string { return strings.Join(p, ".") }

// requestedValue is a value that a request asks a resource to have. One that does
// not exist, or is null, asks for the field's removal.
type requestedValue struct {
	path  fieldPath
	value *tree.Node
}

// requestedValues returns what a JSON body or a JSON Patch asks for. An update
// mask limits that to the fields that it names.
func requestedValues(write *traffic.Exchange) []requestedValue {
	var values []requestedValue
	request := write.RequestJSON()
	for _, step := range request.Items() {
		if op := step.Get("op").Text(); op == "add" || op == "replace" || op == "remove" {
			values = append(values, requestedValue{tree.SplitPointer(step.Get("path").Text()), step.Get("value")})
		}
	}
	values = appendFields(values, nil, request)
	for name, masks := range traffic.Query(write.URL) {
		if mask := strings.Join(masks, ","); lro.Normalize(name) == "updatemask" && mask != "*" && mask != "" {
			values = slices.DeleteFunc(values, func(value requestedValue) bool { return !isInMask(value.path, mask) })
		}
	}
	return values
}

func appendFields(values []requestedValue, path fieldPath, object *tree.Node) []requestedValue {
	for _, field := range object.Entries() {
		if field.Kind() == tree.Object {
			values = appendFields(values, path.with(field.Name()), field)
		} else {
			values = append(values, requestedValue{path.with(field.Name()), field})
		}
	}
	return values
}

func isInMask(path fieldPath, mask string) bool {
	// A recording may have a placeholder in place of the mask.
	return strings.HasPrefix(mask, "REDACTED") || slices.ContainsFunc(strings.Split(mask, ","), func(masked string) bool {
		return strings.HasPrefix(lro.Normalize(path.String()), lro.Normalize(masked))
	})
}

// isIn reports whether a body has the value, if only as servers normalize it.
func (r requestedValue) isIn(body *tree.Node) bool { return resembles(r.path.in(body), r.value) }

// appears reports whether a later body has the value, and an earlier one lacks it or spells it otherwise.
func (r requestedValue) appears(before, after *tree.Node) bool {
	return r.isIn(after) && !r.isIn(before) || tree.Equal(r.path.in(after), r.value) && r.path.differs(before, after)
}

// isIgnored reports whether the field kept a value that is plainly not the requested
// one. A server may leave a secret out or mask it, and it sets some fields itself.
func (r requestedValue) isIgnored(before, after *tree.Node) bool {
	old := r.path.in(before)
	if !old.Exists() || r.path.differs(before, after) || r.isIn(before) {
		return false
	}
	name := lro.Normalize(old.Name())
	isSecret := containsAny(name, "password", "secret", "token", "credential", "apikey", "privatekey") || containsAny(strings.ToUpper(old.Text()), "**", "••", "REDACTED")
	isSetByServer := slices.Contains([]string{"etag", "revision", "resourceversion"}, name) || isTimestamp(old) && containsAny(name, "creat", "update", "modif")
	return !isSecret && !isSetByServer
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// hasValues reports whether a body has a requested value, and no other value in
// place of one. It need not show every field.
func hasValues(body *tree.Node, requested []requestedValue) bool {
	found := false
	for _, r := range requested {
		if r.value.HasValue() && r.path.in(body).HasValue() {
			if found = r.isIn(body); !found {
				return false
			}
		}
	}
	return found
}
