package ipa132

import (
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
OData's /operations/$count is a query on the list, and passes.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, path := range api.Paths {
			if path.Role == lro.Nested && path.Resource != path.Prefix()+"/$count" {
				reportPath(pass, path, "nested", `has more than an id after "operations"`,
					"move it beneath the parent resource, or into the Operation's body")
			}
		}
	},
}
