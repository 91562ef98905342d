package oplocation

import (
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var returnsOperationLocation = &lint.Rule{
	ID:       "OPLOC-accepted-must-return-operation-location",
	Severity: lint.Error,
	Summary:  "A long-running operation answers 202 with an absolute URL in Operation-Location.",
	Why: `Clients follow this URL without looking into it. If it is missing or relative,
each of them has to build one, and the server can never change its shape.`,
	Reports: `An LRO with no 202 or no Operation-Location header, or whose header has format
uri-reference or an example that is not an absolute URL. On traffic, the same
header missing, relative, sent with a 200 or 201, or leading from https to http,
or a first poll answered 404 or 405.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			// The polling-shape rule reports another polling header in its place.
			if api.Convention.DeclaresHandle(op.Accepted()) || len(otherPollingHeaders(op)) == 0 {
				check.DeclaresHandle(pass, api, op)
			}
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.SendsHandles(pass, recording)
		check.StartsDeclaredWork(pass, recording)
		for _, timeline := range recording.Timelines {
			check.FirstPollIsFound(pass, timeline)
		}
	},
}
