package ipa132

import (
	"fmt"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

var notGlobal = &lint.Rule{
	ID:       "IPA-132-operations-endpoint-must-not-be-global",
	Severity: lint.Error,
	Summary:  "Operations endpoints are not global.",
	Why: `An endpoint with no resource above it cannot inherit that resource's permissions
or scope, so it needs an access model of its own.`,
	Reports: `An Operations path at the root, beneath "api", a version or the configured base
path, or whose parent has no parameter and is not a resource. A {version} that is
a resource's id, as in /packages/{name}/versions/{version}, passes. On traffic, a
Location at the root or beneath such a prefix.`,
	Spec: func(pass *lint.Pass, api *lro.API) {
		for _, path := range api.Endpoints {
			if api.IsGlobal(path) {
				reportPath(pass, path, "global", "has no parent resource", "move it beneath the resource that it reports on")
			}
		}
	},
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			if timeline.PollURL != nil && isGlobalURL(recording, timeline) {
				pass.Report(lint.Finding{
					Subject: timeline.At(timeline.Start), Clause: "global",
					Message: fmt.Sprintf("%s was told to poll %s, which has no parent resource", timeline, traffic.Path(timeline.PollURL)),
					Help:    "serve the Operation beneath the resource that it reports on",
				})
			}
		}
	},
}

func isGlobalURL(recording *traffic.Recording, timeline *traffic.Timeline) bool {
	parent, ok := pollParent(timeline)
	// An instance's id may look like a version: /releases/1.2/operations/7.
	resource, _ := lro.Split(timeline.Start.URL.Path)
	return ok && recording.IsAPIRoot(parent) && (parent != resource || lro.Up(parent) == "")
}
