package lro

import (
	"fmt"
	"iter"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// Start describes the response that starts work.
type Start struct {
	Statuses    []int    // the first is the usual one
	Handle      Carrier  // tells the client what to poll
	AbsoluteURL bool     // the handle must be an absolute URL
	Headers     []Header // further headers that the response needs

	// Markers are the extensions that mark an operation as long-running, when
	// they are true or a mapping. So does any that ends in MarkerSuffix, if it is set.
	Markers      []string
	MarkerSuffix string
	// HandleMarks says that the handle's header on a 200 or 201 marks it too.
	HandleMarks bool

	Body         Policy
	BodyExempt   []string // the methods to which Body does not apply
	OtherSuccess Policy   // whether the operation may declare another 2xx
}

// BodyFor returns whether the starting response to a method has a body.
func (s Start) BodyFor(method string) Policy {
	if slices.Contains(s.BodyExempt, method) {
		return Allowed
	}
	return s.Body
}

// Codes returns the statuses as keys of an operation's responses.
func (s Start) Codes() []string {
	codes := make([]string, len(s.Statuses))
	for i, status := range s.Statuses {
		codes[i] = strconv.Itoa(status)
	}
	return codes
}

// acceptedCode says that work goes on after the response, under any convention.
const acceptedCode = "202"

// Starts reports whether a response to a write starts work. A 202 says so by
// itself, even where the convention wants another status. The other starting
// statuses do only together with the handle, since ordinary responses have them
// too. The body may be nil.
func (c *Convention) Starts(status int, header func(name string) string, body *tree.Node) bool {
	if status == http.StatusAccepted || !slices.Contains(c.Start.Statuses, status) {
		return status == http.StatusAccepted
	}
	handle := c.Start.Handle.Read(header, body)
	if handle == "" {
		return c.StartsWithOperation() && c.isUnfinishedOperation(body)
	}
	return !c.hasCommonHandle() || c.isOperationBody(body, handle)
}

// isUnfinishedOperation reports whether a body says that work goes on, and has only
// fields of the Operation. Work has then started, even if the handle is missing.
func (c *Convention) isUnfinishedOperation(body *tree.Node) bool {
	return body != nil && body.Has(c.Field(StateRole).Name) && c.States.IsUnfinished(c.StateOf(body)) && c.hasOnlyOwnFields(body)
}

func (c *Convention) hasOnlyOwnFields(body *tree.Node) bool {
	return !slices.ContainsFunc(body.Entries(), func(entry *tree.Node) bool { return !c.Operation.hasField(entry.Name()) })
}

// StartsWithOperation reports whether the handle is the Operation's id, so that
// the starting response's body may be the Operation itself.
func (c *Convention) StartsWithOperation() bool {
	return c.Start.Handle.Field != "" && c.Start.Handle.Field == c.Field(IDRole).Name
}

// hasCommonHandle reports whether ordinary resources have a field with the handle's
// name too. Then only a body that is the Operation shows that work has started.
func (c *Convention) hasCommonHandle() bool {
	return c.StartsWithOperation() && slices.Contains([]string{"id", "uid", "uuid", "guid", "name", "path", "key", "self", "href", "url"}, Normalize(c.Start.Handle.Field))
}

// isOperationBody tells the Operation from a resource whose id has the same name.
// The state does that, but a flag that is false may be left out. Then the body
// must have only fields of the Operation, or else an id such as "operations/7".
func (c *Convention) isOperationBody(body *tree.Node, id string) bool {
	state := c.Field(StateRole)
	if body.Has(state.Name) || state.Type != tree.Boolean {
		return body.Has(state.Name)
	}
	return len(body.Entries()) > 1 && c.hasOnlyOwnFields(body) || strings.HasPrefix(Normalize(Last(Up(id))), Normalize(c.Noun()))
}

// resemblesOperation tells the Operation's schema from that of a resource with the
// same id and state: it has the Operation's name, or few fields that the Operation lacks.
func (c *Convention) resemblesOperation(schema *spec.Schema) bool {
	if !c.HasShape(schema) {
		return c.isIncompleteOperation(schema)
	}
	names := schema.PropertyNames()
	others := slices.DeleteFunc(slices.Clone(names), c.Operation.hasField)
	return 3*len(others) < len(names) || strings.Contains(Normalize(schema.Home().Name()), Normalize(c.Noun()))
}

// isIncompleteOperation recognises the Operation's schema even if it lacks its id or
// its state: it has the Operation's name, and two thirds of its fields.
func (c *Convention) isIncompleteOperation(schema *spec.Schema) bool {
	return strings.HasSuffix(Normalize(schema.Home().Name()), Normalize(c.Noun())) && 3*c.Operation.CountIn(schema) >= 2*len(c.Operation.Fields)
}

func (f Field) hasField(name string) bool {
	return slices.ContainsFunc(f.Fields, func(field Field) bool { return field.Name == name })
}

// DeclaresHandle reports whether a response in a spec has the handle.
func (c *Convention) DeclaresHandle(response spec.Response) bool {
	if c.Start.Handle.Field == "" {
		return response.Header(c.Start.Handle.Header.Name).Exists()
	}
	return slices.ContainsFunc(response.Schemas(), func(schema *spec.Schema) bool { return schema.HasProperty(c.Start.Handle.Field) })
}

// StartsIn is Starts for the response that an operation in a spec declares under a code.
func (c *Convention) StartsIn(op *spec.Operation, code string) bool {
	switch {
	case !op.Declares(code) || code == acceptedCode:
		return op.Declares(code)
	case c.hasCommonHandle():
		return slices.ContainsFunc(op.Response(code).Schemas(), c.resemblesOperation)
	case c.StartsWithOperation() && slices.ContainsFunc(op.Response(code).Schemas(), c.isIncompleteOperation):
		return true
	}
	return c.DeclaresHandle(op.Response(code))
}

// Starts returns the operation once for each of its responses that start work in
// the convention's way, so that Accepted returns that response. If it has none, it
// returns the operation once, for the response that should start work.
func (o Operation) Starts() []Operation {
	var starts []Operation
	api := o.Route.api
	for _, code := range api.startCodes {
		if api.Convention.StartsIn(o.Operation, code) {
			starts = append(starts, Operation{o.Operation, o.Route, code})
		}
	}
	if starts == nil {
		declared := slices.IndexFunc(api.startCodes, func(code string) bool { return o.Declares(code) })
		return []Operation{{o.Operation, o.Route, api.startCodes[max(declared, 0)]}}
	}
	return starts
}

// Starts yields Operation.Starts for every LRO.
func (a *API) Starts() iter.Seq[Operation] {
	return func(yield func(Operation) bool) {
		for _, op := range a.LongRunning {
			for _, start := range op.Starts() {
				if !yield(start) {
					return
				}
			}
		}
	}
}

// StartCode returns the status with which the operation starts work, or should,
// as a key of its responses.
func (o Operation) StartCode() string {
	if o.code != "" {
		return o.code
	}
	return o.Starts()[0].code
}

// Accepted returns the response that starts work, which need not exist.
func (o Operation) Accepted() spec.Response { return o.Response(o.StartCode()) }

// Signal returns the response or the marker that declares an operation long-running, or nil.
func (o Operation) Signal() *tree.Node { return o.Route.api.signals[o.Operation] }

func (a *API) signalOf(op *spec.Operation) *tree.Node {
	if op.Declares(acceptedCode) {
		return op.Response(acceptedCode).Entry
	}
	for _, code := range a.startCodes {
		if !op.Declares(code) || !spec.Mutates(op.Method) {
			continue
		}
		response := op.Response(code)
		if a.Convention.StartsIn(op, code) {
			return response.Entry
		}
		a.need(a.Convention.HandleUnread(response))
	}
	for _, mark := range op.Node.Select(a.markers) {
		if mark.IsTrue() || mark.Kind() == tree.Object {
			return mark
		}
	}
	if a.Convention.Start.HandleMarks && spec.Mutates(op.Method) {
		for _, code := range []string{"200", "201"} {
			if op.Declares(code) && a.need(a.Convention.HandleUnread(op.Response(code))) && a.Convention.DeclaresHandle(op.Response(code)) {
				return op.Response(code).Entry
			}
		}
	}
	return nil
}

// markerFilter picks an operation's markers.
func (s Start) markerFilter() tree.Filter {
	return tree.Filter{Name: fmt.Sprint("markers ", s.Markers, s.MarkerSuffix), Wants: func(key string) bool {
		return slices.Contains(s.Markers, key) || s.MarkerSuffix != "" && strings.HasPrefix(key, "x-") && strings.HasSuffix(key, s.MarkerSuffix)
	}}
}

// HandleUnread returns why the place of the handle in a response could not be read, or nil.
func (c *Convention) HandleUnread(response spec.Response) *source.Error {
	if c.Start.Handle.Field == "" {
		return response.Header(c.Start.Handle.Header.Name).Entry.Unread()
	}
	for _, schema := range response.Schemas() {
		if schema.Unread() != nil {
			return schema.Unread()
		}
	}
	return nil
}
