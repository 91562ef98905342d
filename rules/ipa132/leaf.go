package ipa132

import (
	"regexp"
	"strings"
	"sync"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

var leafResource = &lint.Rule{
	ID:       "IPA-132-operations-endpoint-must-be-a-leaf-resource",
	Severity: lint.Error,
	Summary:  "Nothing is nested beneath an Operation.",
	Why: `Operations expire, and whatever hangs beneath one goes with it. What is worth
keeping belongs to the resource; what is not belongs in the Operation's body.`,
	Reports: `A path in which anything but one parameter follows the first "operations" segment.
OData's $count and type casts only read the same Operations, and pass.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, path := range api.Paths {
			if path.Role == lro.Nested && !isODataView(path) {
				reportPath(pass, path, "nested", `has more than an id after "operations"`,
					"move it beneath the parent resource, or into the Operation's body")
			}
		}
	},
}

// odataView matches an id, a qualified type and $count, each of them optional.
var odataView = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(/\{[^/]*\})?(/(\w+\.)+\w*Operation)?(/\$count)?$`)
})

// isODataView reports whether a path only counts Operations, or casts them to a subtype.
func isODataView(path *lro.Path) bool {
	return path.Operation("POST") == nil && odataView().MatchString(strings.TrimPrefix(path.Resource, path.Prefix()))
}
