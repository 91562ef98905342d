package ipa132

import (
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// checkReadsForStatus reports the reads and Lists that give away the status of an operation.
func checkReadsForStatus(pass *lint.Pass, recording *traffic.Recording) {
	seen := map[*traffic.Exchange]bool{}
	reported := map[[2]string]bool{} // by path and field
	for _, timeline := range recording.Timelines {
		reads := slices.Concat(timeline.Resource.Before, timeline.Resource.After)
		if timeline.CreatedID() != "" {
			reads = append(reads, timeline.Result.After...)
			checkLocks(pass, timeline, timeline.Result)
		}
		for _, read := range reads {
			for _, field := range statusFieldsOf(read.Body) {
				pass.Report(lint.Finding{
					Subject: timeline.At(read), Clause: "property:" + field,
					Message: fmt.Sprintf("%s returned the resource with %q in it", read, field),
					Help:    conveyHelp,
				})
			}
		}
		// Operations share a List, so its fault is none of theirs.
		for _, list := range slices.Concat(reads, timeline.Collection.Before, timeline.Collection.After) {
			if seen[list] {
				continue
			}
			seen[list] = true
			items := list.ItemsWith(func(key, _ string) bool { return statusOrEnvelope.Wants(key) })
			for _, field := range statusFieldsOf(items...) {
				if key := [2]string{list.Path(), field}; !reported[key] {
					reported[key] = true
					pass.Report(lint.Finding{Subject: list, Clause: "property:" + field, Message: fmt.Sprintf("%s returned an item with %q in it", list, field), Help: conveyHelp})
				}
			}
		}
		checkLocks(pass, timeline, timeline.Resource)
		checkLocks(pass, timeline, timeline.Collection)
	}
}

var statusOrEnvelope = tree.Filter{Name: "status or envelope", Wants: func(key string) bool {
	return key == "properties" || key == "data" || len(key) > len("operation") && namesOperationState(key)
}}

// statusFieldsOf returns the names under which resources hold the status of an operation.
func statusFieldsOf(resources ...*tree.Node) []string {
	var names []string
	for _, resource := range resources {
		if resource == nil {
			continue
		}
		for _, field := range resource.Select(statusOrEnvelope) {
			if !namesOperationState(field.Name()) {
				names = append(names, statusFieldsOf(field)...)
			} else if field.HasValue() {
				names = append(names, field.Name())
			}
		}
	}
	return names
}

// checkLocks reports a read that is refused because the work goes on.
func checkLocks(pass *lint.Pass, timeline *traffic.Timeline, reads traffic.Reads) {
	if slices.ContainsFunc(reads.Before, (*traffic.Exchange).IsLocked) {
		return // something else locks it
	}
	for _, read := range reads.After {
		if end := timeline.End(); read.IsLocked() && (end == nil || !read.Follows(end)) {
			pass.Report(lint.Finding{
				Subject: timeline.At(read), Clause: "read-refused",
				Message: fmt.Sprintf("%s was answered %d during the work of %s", read, read.Status, timeline),
				Help:    "serve the last successful state while an operation runs",
			})
		}
	}
}
