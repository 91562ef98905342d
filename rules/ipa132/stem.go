package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

var stemsFromParent = &lint.Rule{
	ID:       "IPA-132-operations-endpoint-must-stem-from-parent-resource",
	Severity: lint.Error,
	Summary:  "An Operations path extends the path of its resource.",
	Why: `Tools find a resource's operations by adding /operations to its path. Endpoints
that hang from any other path are invisible to them.`,
	Reports: `An Operations path that is not global, but whose parent is not a resource of the
document. An instance that an LRO acts on, as in /orders/{id}/ship, is one. The
rule is silent in a document that has only Operations paths.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		isActedOn := map[lro.Shape]bool{}
		for _, op := range api.LongRunning {
			if op.Route.Role == lro.Ordinary {
				isActedOn[lro.ShapeOf(api.ExposureOf(op).Parent)] = true
			}
		}
		for _, path := range api.Endpoints {
			if parent := lro.ShapeOf(path.Parent); !api.IsFragment && !api.IsGlobal(path) && !api.IsResource(parent) && !isActedOn[parent] {
				reportPath(pass, path, "parent", fmt.Sprintf("stems from %s, which is not a resource of this API", path.Parent),
					"move it beneath the exact path of the resource that it reports on")
			}
		}
	},
}
