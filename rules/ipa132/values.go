package ipa132

import (
	"net/http"
	"slices"
	"strings"
	"time"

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
func requestedValues(timeline *traffic.Timeline) []requestedValue {
	var values []requestedValue
	for _, step := range timeline.Request.Items() {
		if op := step.Get("op").Text(); op == "add" || op == "replace" || op == "remove" {
			values = append(values, requestedValue{tree.SplitPointer(step.Get("path").Text()), step.Get("value")})
		}
	}
	values = appendFields(values, nil, timeline.Request)
	for name, masks := range traffic.Query(timeline.Start.URL) {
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

func (r requestedValue) isIn(body *tree.Node) bool { return tree.Equal(r.path.in(body), r.value) }

// isIgnored reports whether the field kept a value that is plainly not the requested
// one. A server may leave a secret out or mask it, and may change a value's case or type.
func (r requestedValue) isIgnored(before, after *tree.Node) bool {
	old := r.path.in(before)
	isMasked := strings.Contains(old.Text(), "**") || strings.Contains(strings.ToUpper(old.Text()), "REDACTED")
	isRespelled := old.Text() != "" && strings.EqualFold(old.Text(), r.value.Text())
	return old.HasValue() && !r.path.differs(before, after) && !r.isIn(before) && !isMasked && !isRespelled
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

// differences returns the fields in which two bodies differ. It leaves out those
// that prove nothing, and the operation's status, which has a rule of its own.
func differences(path fieldPath, a, b *tree.Node) []fieldPath {
	var found []fieldPath
	switch {
	case tree.Equal(a, b), isTimestamp(a), isTimestamp(b), namesOperationState(a.Name()),
		slices.Contains([]string{"requestid", "traceid", "correlationid"}, lro.Normalize(a.Name())):
	case a.Kind() == tree.Object && b.Kind() == tree.Object || a.Kind() == tree.Array && b.Kind() == tree.Array && len(a.Items()) == len(b.Items()):
		for _, part := range slices.Concat(a.Items(), a.Entries(), slices.DeleteFunc(b.Entries(), func(field *tree.Node) bool { return a.Has(field.Name()) })) {
			found = append(found, differences(path.with(part.Name()), a.At(part.Name()), b.At(part.Name()))...)
		}
	default:
		return []fieldPath{path}
	}
	return found
}

// isTimestamp recognises a time by its value, or by its name if it is a number.
func isTimestamp(field *tree.Node) bool {
	if field.IsNumber() {
		return slices.ContainsFunc([]string{"At", "_at", "ime", "stamp", "Date", "_date", "odified", "pdated"}, func(suffix string) bool {
			return strings.HasSuffix(field.Name(), suffix)
		})
	}
	text := strings.Replace(field.Text(), "T", " ", 1)
	_, errISO := time.Parse(time.DateTime, text[:min(len(text), len(time.DateTime))])
	_, errHTTP := http.ParseTime(field.Text())
	return errISO == nil || errHTTP == nil
}
