package lint

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
)

// Hint says that an operation seems to follow another convention than the one that was checked.
type Hint struct {
	Sign        string // as in "the polling header is Location"
	Conventions string // the names of those that it fits, as in "a or b"
}

// hintsOfSpec adds a hint for each LRO with another convention's polling header. If
// the spec has no LRO, it adds one for each write that starts work in another convention's way.
func (r *run) hintsOfSpec(api *lro.API) {
	for _, op := range api.LongRunning {
		if accepted := op.Accepted(); !api.Convention.DeclaresHandle(accepted) {
			r.hintAtHeader(func(name string) bool { return accepted.Header(name).Exists() })
		}
	}
	for _, other := range r.settings.Catalog {
		if len(api.LongRunning) > 0 || other.Start.Handle.Field == "" {
			continue
		}
		codes := other.Start.Codes()
		for op := range api.Operations() {
			if spec.Mutates(op.Method) && slices.ContainsFunc(codes, func(code string) bool { return other.StartsIn(op.Operation, code) }) {
				sign := fmt.Sprintf("the response has %q and %q", other.Start.Handle.Field, other.Field(lro.StateRole).Name)
				r.result.Hints = append(r.result.Hints, Hint{Sign: sign, Conventions: other.Name})
			}
		}
	}
}

// hintAtHeader adds a hint if a response that lacks the handle has another convention's polling header.
func (r *run) hintAtHeader(has func(name string) bool) {
	header, names := "", []string(nil)
	for _, other := range r.settings.Catalog {
		if name := other.Start.Handle.Header.Name; name != "" && (header == "" || name == header) && has(name) {
			header, names = name, append(names, other.Name)
		}
	}
	if names != nil {
		r.result.Hints = append(r.result.Hints, Hint{Sign: "the polling header is " + header, Conventions: strings.Join(names, " or ")})
	}
}
