package ipa132

import (
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

// checkOperationLists reports a parent whose /operations is not there, or leaves out an operation.
func checkOperationLists(pass *lint.Pass, timeline *traffic.Timeline) {
	for _, list := range timeline.OperationLists {
		finding := lint.Finding{Subject: timeline.At(list)}
		switch {
		case list.Status == 405 || list.Status == 404 && hasParent(pass.Convention.States, timeline, list):
			finding.Clause, finding.Help = "list-not-found", "serve GET on it, with the Operations of this parent"
			finding.Message = fmt.Sprintf("%s was answered %d, so the Operation of %s cannot be listed", list, list.Status, timeline)
		case lacksOperation(pass.Convention, timeline, list):
			finding.Clause, finding.Help, finding.Advisory = "not-listed", "list each Operation from the 202 until it expires", true
			finding.Message = fmt.Sprintf("%s does not list the Operation of %s", list, timeline)
		default:
			continue
		}
		pass.Report(finding)
	}
}

// listsReturnOperations reports a list of Operations that holds something else.
func listsReturnOperations(pass *lint.Pass, recording *traffic.Recording) {
	id := pass.Convention.Field(lro.IDRole).Name
	isOther := func(item *tree.Node) bool { return !item.Has(id) || pass.Convention.StateOf(item) == "" }
	for _, timeline := range recording.Timelines {
		for _, list := range timeline.OperationLists {
			items := list.Items()
			// A poll with the same fault has its own finding.
			if end := timeline.End(); end != nil && !isOther(end.Body) && !isGlobalURL(recording, timeline) && slices.ContainsFunc(items, isOther) {
				pass.Report(lint.Finding{
					Subject: timeline.At(list), Clause: "list-item",
					Message: fmt.Sprintf("%s returned an item that is no Operation: it lacks %q or a status", list, id),
					Help:    "list each Operation as a poll returns it",
				})
			}
		}
	}
}

// listsDropExpired reports an Operation that is still listed once it has expired
// and a poll has been told that it is gone.
func listsDropExpired(pass *lint.Pass, recording *traffic.Recording) {
	id, expires := pass.Convention.Field(lro.IDRole).Name, pass.Convention.Field(lro.ExpiresRole).Name
	for _, timeline := range recording.Timelines {
		for _, list := range timeline.OperationLists {
			items := list.Items()
			isExpired := func(item *tree.Node) bool {
				expiry := check.Timestamp(item.TextOf(expires))
				return item.TextOf(id) == lro.Last(timeline.PollURL.Path) && !expiry.IsZero() && list.Sent.After(expiry)
			}
			isGone := func(poll *traffic.Exchange) bool { return poll.IsGone() && list.Follows(poll) }
			if slices.ContainsFunc(timeline.Polls, isGone) && slices.ContainsFunc(items, isExpired) {
				pass.Report(lint.Finding{
					Subject: timeline.At(list), Clause: "listed-after-expiry",
					Message: fmt.Sprintf("%s still lists the Operation of %s, which has expired", list, timeline),
					Help:    fmt.Sprintf("leave it out of the list too once its %s has passed", expires),
				})
			}
		}
	}
}

// hasParent reports whether the Operation's parent surely existed when a list was
// read. It may have been deleted, or a PUT may not have created it yet.
func hasParent(states lro.States, timeline *traffic.Timeline, list *traffic.Exchange) bool {
	if !list.Follows(timeline.Start) {
		return slices.ContainsFunc(timeline.Resource.Before, func(read *traffic.Exchange) bool { return read.Succeeded() && list.Follows(read) })
	}
	end := timeline.End()
	switch hasEnded := end != nil && list.Follows(end); timeline.Start.Method {
	case "PUT":
		if isCreated := hasEnded && states.IsSucceeded(end.State()); !isCreated && !slices.ContainsFunc(timeline.Resource.Before, (*traffic.Exchange).Succeeded) {
			return false
		}
	case "DELETE":
		ending, lastUnfinished := outcome(states, timeline)
		return ending != "" && !states.IsSucceeded(ending) || lastUnfinished != nil && lastUnfinished.Follows(list)
	}
	return !timeline.MayBeDeletedBy(list)
}

// lacksOperation reports whether a whole list of Operations has none with an id that the polls showed.
func lacksOperation(convention *lro.Convention, timeline *traffic.Timeline, list *traffic.Exchange) bool {
	field, ids := convention.Field(lro.IDRole).Name, map[string]bool{}
	for _, poll := range timeline.Polls {
		if poll.IsGone() {
			return false // it has expired, or the rule on expiry reports that it is gone
		}
		if poll.State() == "" {
			continue
		}
		if expiry := check.Timestamp(poll.Body.TextOf(convention.Field(lro.ExpiresRole).Name)); !expiry.IsZero() && list.Answered.After(expiry) {
			return false
		}
		ids[poll.Body.TextOf(field)] = true
	}
	items := list.Items()
	mayBeIt := func(item *tree.Node) bool { return ids[item.TextOf(field)] || !item.Has(field) }
	wasDeleted := slices.ContainsFunc(timeline.Writes, (*traffic.Exchange).Succeeded)
	return len(ids) > 0 && !ids[""] && !wasDeleted && list.Follows(timeline.Start) && list.IsWholeList() && !slices.ContainsFunc(items, mayBeIt)
}
