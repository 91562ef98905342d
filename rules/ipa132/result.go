package ipa132

import (
	"fmt"
	"net/http"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/rules/internal/check"
)

var referencesResult = &lint.Rule{
	ID:       "IPA-132-successful-lros-must-reference-the-result-resource",
	Severity: lint.Error,
	Summary:  "A successful Operation links to its result in resultHref.",
	Why: `The server may have chosen the new resource's id. Without a link, the client
knows that something was made but not where it is.`,
	Reports: `A resultHref that is missing or not a string, or (a warning) always required. On
traffic, SUCCEEDED without one, which is a warning after a DELETE, or one that is
answered 404 although nothing was deleted; one that leads to the Operation itself,
or after an update to another resource. In a test run, also one that leads to an
older resource after a create.`,
	Spec: check.Fields("resultHref"),
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		check.ResultIsFound(pass, recording)
		for _, timeline := range recording.Timelines {
			checkResultTarget(pass, timeline)
		}
	},
	Body: func(pass *lint.Pass, body lint.Body) {
		kind := pass.Convention.Operation.Field("operationType").Name
		check.SuccessHasResult(pass, body, body.Method == "DELETE" || body.Method == "" && body.Get(kind).Text() == "DELETE")
	},
}

// checkResultTarget reports a link that works, but does not lead to the operation's resource.
func checkResultTarget(pass *lint.Pass, timeline *traffic.Timeline) {
	if timeline.End() == nil || timeline.Start.Method == http.MethodDelete {
		return
	}
	var target string
	switch result := traffic.ResultURL(pass.Convention, timeline.Start, timeline.End()); {
	case result == nil:
		return
	case result.Path == timeline.End().URL.Path:
		target = "the Operation itself"
	case isOtherResource(timeline, traffic.Path(result)):
		target = traffic.Path(result) + ", another resource, which was there before"
	default:
		return
	}
	pass.Report(lint.Finding{
		Subject: timeline.At(timeline.End()), Clause: "wrong-target",
		Message: fmt.Sprintf("%s succeeded, but its %q leads to %s", timeline, pass.Convention.Field(lro.ResultRole).Name, target),
		Help:    "link to the resource that the operation made or changed",
	})
}

// isOtherResource reports whether a path names an item that the List had before the
// operation, and that is not the operation's own. A custom method may have any
// result, and only in a test run is a POST to a collection known to ask for a new item.
func isOtherResource(timeline *traffic.Timeline, path string) bool {
	lists := timeline.Collection.Before
	switch start := timeline.Start; {
	case timeline.MayCreate() && start.Test.IsCreate:
		lists = timeline.Resource.Before
	case start.Method == http.MethodPost:
		return false
	}
	return slices.ContainsFunc(lists, func(list *traffic.Exchange) bool {
		items, own := list.ItemsWithID(lro.Last(path)), list.ItemsWithID(timeline.ResourceID())
		isKnown := timeline.MayCreate() || len(own) == 1 // or else the request may have used an alias
		return lro.Up(path) == list.Path() && len(items) == 1 && isKnown && (len(own) == 0 || own[0].ID() != items[0].ID())
	})
}
