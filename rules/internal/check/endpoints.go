package check

import (
	"fmt"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

// PollIsDocumented reports, once for a document, that it has LROs and no polling
// endpoint that returns a schema.
func PollIsDocumented(pass *lint.Pass, api *lro.API) {
	polls, convention := api.Polls(), api.Convention
	if len(api.LongRunning) == 0 || len(api.Failures) > 0 || len(api.Schemas) > 0 && (len(polls) > 0 || api.SharesPollPath()) {
		return
	}
	if len(polls) == 0 && api.MayHaveUnlinkedPoll() {
		return // the missing handle has its own finding, and until that is fixed nobody can tell
	}
	finding := lint.Finding{
		At: api.LongRunning[0].Path.Key.Parent(), Clause: "missing",
		Message: fmt.Sprintf("the API has long-running operations but no %s resource at a path that ends in %s", strings.ToLower(convention.Noun()), convention.Poll.Path),
		Help:    fmt.Sprintf("add GET %s, returning %s", convention.Poll.Path, And(NeededNames(convention.Operation))),
		Change:  lint.AddEndpoints{Operation: api.LongRunning[0]},
	}
	if convention.Poll.Anywhere || convention.Poll.Segment() == "" {
		finding.Message = fmt.Sprintf("the API has long-running operations but no GET that returns %s", WithArticle(convention.Noun()))
	}
	if convention.Poll.Opaque {
		finding.Help += fmt.Sprintf("; if clients poll another path, give the %s an example of it", convention.Start.Handle)
	}
	if len(polls) > 0 {
		finding.Help, finding.Change = fmt.Sprintf("give the 200 response of %s a schema", polls[0]), nil
		finding.Details = []string{"lacks a schema"}
	}
	pass.Report(finding)
}

// ReportMissingEndpoints reports the polling endpoints that an LRO's parent lacks.
func ReportMissingEndpoints(pass *lint.Pass, api *lro.API, op lro.Operation, exposure lro.Exposure) {
	poll, noun := api.Convention.Poll, api.Convention.Noun()
	var missing []string
	if exposure.List == nil && poll.ListField != "" {
		missing = append(missing, "GET "+exposure.Parent+lro.Up(poll.Path))
	}
	if exposure.Item == nil {
		missing = append(missing, "GET "+exposure.Parent+poll.Path)
	}
	finding := lint.Finding{
		Subject: op, Clause: "missing",
		Message: fmt.Sprintf("%s has no %ss endpoints beneath its parent", op, noun),
		Help:    "add " + And(missing),
		Change:  lint.AddEndpoints{Operation: op},
	}
	if exposure.Item != nil {
		finding.Details = []string{"lacks the list"}
	} else if exposure.List != nil {
		finding.Details = []string{"lacks the poll"}
	}
	switch collection := api.ExposureAt(string(lro.ShapeOf(exposure.Parent).Up())); {
	case exposure.IsTaken:
		finding.Message += fmt.Sprintf("; %s is the API's own resource", exposure.Parent+lro.Up(poll.Path))
		finding.Help, finding.Change = fmt.Sprintf("return %ss there, with their state, and give any other resource another name", noun), nil
	case exposure.List != nil || poll.ListField == "":
		finding.Message = fmt.Sprintf("%s has no endpoint that gets one %s beneath its parent", op, noun)
	case exposure.Item != nil:
		finding.Message = fmt.Sprintf("%s has no endpoint that lists the %ss beneath its parent", op, noun)
	case collection.Item != nil && lro.ShapeOf(exposure.Parent).IsInstance():
		finding.Message = fmt.Sprintf("%s acts on an instance, but %ss endpoints exist only at collection scope", op, noun)
		finding.Related = []lint.Related{{At: collection.Item.Path.Key, Message: "the collection's endpoint"}}
	}
	if api.NamesNoResource(exposure.Parent) {
		finding.Help, finding.Change = "move it beneath a resource, and give that resource "+noun+"s endpoints", nil
	}
	pass.Report(finding)
}
