package ipa132

import (
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

var noCustomMethods = &lint.Rule{
	ID:       "IPA-132-operations-endpoint-must-not-define-custom-methods",
	Severity: lint.Error,
	Summary:  "Operations endpoints have no custom methods.",
	Why: `A method such as :cancel promises control over work that most backends cannot
stop halfway. Where a backend can, an exception records that.`,
	Reports: `An Operations path followed by :verb. On traffic, a POST to one that is answered
with a 2xx.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, path := range api.Paths {
			if path.Role == lro.CustomMethod {
				reportPath(pass, path, "custom-method", "puts a custom method on an Operations endpoint",
					"remove it, or record an exception if the backend supports it")
			}
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		reportWrites(pass, recording, true, "custom-method", "remove the method, or record an exception if the backend supports it")
	},
}
