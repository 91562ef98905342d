package ipa132

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var exposesEndpoint = &lint.Rule{
	ID:       "IPA-132-lros-must-expose-an-operations-endpoint",
	Severity: lint.Error,
	Summary:  "The parent of a long-running operation has Operations endpoints.",
	Why: `The Location header has to lead somewhere that the contract describes, and a
client that lost it has to be able to list a resource's operations.`,
	Reports: `An LRO whose parent lacks a GET on /operations or /operations/{id}, or whose
Location example belongs to another parent. An action written as a path, such as
/orders/{id}/ship, may use the instance's endpoints. On traffic, a Location that
is not beneath the request's parent; a first poll or the parent's /operations
answered 404 or 405; or (a warning) a whole list that lacks the operation.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, op := range api.LongRunning {
			if op.Route.Role != lro.Ordinary {
				continue
			}
			if exposure := api.ExposureOf(op); exposure.IsComplete {
				checkLocationExamples(pass, api, op, exposure)
			} else if !exposure.Unknown {
				check.ReportMissingEndpoints(pass, api, op, exposure)
			}
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			if timeline.PollURL == nil {
				continue
			}
			if !isGlobalURL(recording, timeline) && !isBeneathParent(pass.Convention, timeline) {
				parent, _ := lro.Split(timeline.Start.Path())
				pass.Report(lint.Finding{
					Subject: timeline.At(timeline.Start), Clause: "location-scope",
					Message: fmt.Sprintf("%s was told to poll %s, which is not beneath its parent", timeline, traffic.Path(timeline.PollURL)),
					Help:    "point Location at " + parent + pass.Convention.Poll.Path,
				})
			} else if check.FirstPollIsFound(pass, timeline) && !isGlobalURL(recording, timeline) {
				checkOperationLists(pass, timeline)
			}
		}
	},
}

func checkLocationExamples(pass *lint.Pass, api *lro.API, op lro.Operation, exposure lro.Exposure) {
	header := op.Accepted().Header(location.Name)
	pass.Need(header.Node().Unread())
	own := lro.ShapeOf(exposure.Item.Path.Name)
	for _, example := range header.Examples() {
		matches := api.Matching(example)
		if len(matches) > 0 && !slices.ContainsFunc(matches, func(path *lro.Path) bool { return path.Shape == own }) {
			pass.Report(lint.Finding{
				Subject: op, Clause: "location-example", At: header.Node(),
				Message: fmt.Sprintf("the Location example of %s matches %s, which belongs to another parent", op, matches[0]),
				Help:    "point it at " + exposure.Item.Path.Name,
			})
			return
		}
	}
}

// pollParent returns what precedes /operations/{id} in the polling URL.
func pollParent(timeline *traffic.Timeline) (parent string, ok bool) {
	list := lro.Up(strings.TrimRight(timeline.PollURL.EscapedPath(), "/"))
	parent, err := url.PathUnescape(lro.Up(list))
	return parent, err == nil && strings.EqualFold(lro.Last(list), segment)
}

func isBeneathParent(convention *lro.Convention, timeline *traffic.Timeline) bool {
	parent, ok := pollParent(timeline)
	path := strings.TrimRight(timeline.Start.URL.Path, "/")
	resource, verb := lro.Split(path)
	if !ok || parent == path || parent == resource { // a colon may be part of an id
		return ok
	}
	isStandard := func(poll *traffic.Exchange) bool {
		return poll.Body != nil && !slices.Contains([]string{"", custom}, poll.Body.Get(convention.Operation.Field("operationType").Name).Text())
	}
	return timeline.Start.Method == "POST" && verb == "" && parent == lro.Up(path) && !slices.ContainsFunc(timeline.Polls, isStandard)
}
