package oplocation

import (
	"fmt"
	"regexp"
	"slices"
	"sync"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

const absoluteHelp = "use an absolute URL, with scheme and host, so that clients can follow it as it is"

var returnsOperationLocation = &lint.Rule{
	ID:       "OPLOC-accepted-must-return-operation-location",
	Severity: lint.Error,
	Summary:  "A long-running operation answers 202 with an absolute URL in Operation-Location.",
	Why: `Clients follow this URL without looking into it. If it is missing or relative,
each of them has to build one, and the server can never change its shape.`,
	Reports: `An LRO with no 202 or no Operation-Location header, or whose header has format
uri-reference or an example that is not an absolute URL. On traffic, the same
header missing or relative, or a first poll answered 404 or 405.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			header := op.Accepted().Header(operationLocation.Name)
			isReplaced := !header.Exists() && len(otherPollingHeaders(op)) > 0 // the polling-shape rule reports that
			if check.Accepts(pass, api, op) && !isReplaced && check.DeclaresHeader(pass, op, operationLocation) {
				checkAbsolute(pass, op, header)
			}
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			if check.SendsPollingURL(pass, timeline, operationLocation) && !absoluteURL().MatchString(timeline.Handle) {
				pass.Report(lint.Finding{
					Subject: timeline.At(timeline.Start), Clause: "relative",
					Message: fmt.Sprintf("%s was answered with a relative Operation-Location", timeline),
					Help:    absoluteHelp,
				})
			}
			check.FirstPollIsFound(pass, timeline)
		}
	},
}

// absoluteURL lets an example start with a server variable: {endpoint}/operations/1.
var absoluteURL = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:https?://[^/]|\{[^{}/]+\}/)`) })

func checkAbsolute(pass *lint.Pass, op lro.Operation, header spec.Header) {
	if !pass.Need(header.Schema().Unread()) {
		return
	}
	fault := ""
	if at := slices.IndexFunc(header.Examples(), func(example string) bool { return !absoluteURL().MatchString(example) }); at >= 0 {
		fault = fmt.Sprintf("has the example %s, which is not an absolute URL", check.Quote(header.Examples()[at]))
	}
	if header.Schema().Format().Has("uri-reference") {
		fault = "has format uri-reference, which allows a relative URL"
	}
	if fault != "" {
		pass.Report(lint.Finding{
			Subject: op, Clause: "relative", At: header.Node(),
			Message: fmt.Sprintf("the Operation-Location header of %s %s", op, fault),
			Help:    absoluteHelp,
		})
	}
}
