package oplocation

import (
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var returnsRequestID = &lint.Rule{
	ID:       "OPLOC-accepted-must-return-request-id",
	Severity: lint.Error,
	Summary:  "A 202 carries an x-ms-request-id.",
	Why:      `When an operation hangs, this id is what the caller can give to support.`,
	Reports:  `A 202 with no x-ms-request-id header, in a spec or on traffic.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			check.DeclaresHeader(pass, op, requestID)
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			check.SendsHeader(pass, timeline, requestID)
		}
	},
}
