package ipa132

import (
	"fmt"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

// Reasons why this rule could not be checked.
const (
	noEarlierRead = "no read of the resource before the operation"
	noLaterRead   = "no read of the resource during or after the operation"
)

var lastSuccessfulState = &lint.Rule{
	ID:       "IPA-132-resource-must-reflect-last-successful-state",
	Severity: lint.Error,
	Summary:  "A requested change shows in the resource only once its operation has succeeded.",
	Why: `Tools such as Terraform compare the resource with what they want. If it shows a
change that has not happened, or that failed, they conclude that all is well and
never try again.`,
	Reports: `Only traffic can show it: a read that has a requested value which the earlier
read lacked, or a 404 after a DELETE, while a later poll still says unfinished or
the operation ends unsuccessfully. A read that races the successful end, or that
follows another write, proves nothing.`,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			checkReads(pass, timeline)
		}
	},
}

func checkReads(pass *lint.Pass, timeline *traffic.Timeline) {
	earlier := map[string]*traffic.Exchange{} // by query, which may select fields
	for _, read := range timeline.Before {
		if read.Body != nil {
			earlier[read.URL.RawQuery] = read
		}
	}
	var lastUnfinished *traffic.Exchange
	ending := ""
	for _, poll := range timeline.Polls {
		if status := poll.State(); states.IsUnfinished(status) {
			lastUnfinished = poll
		} else if states.IsFinished(status) {
			ending = status
		}
	}
	switch {
	case len(earlier) == 0:
		pass.Unchecked(noEarlierRead)
	case len(timeline.Reads) == 0:
		pass.Unchecked(noLaterRead)
	}
	for _, read := range timeline.Reads {
		change := shownChange(timeline, earlier[read.URL.RawQuery], read)
		finding := lint.Finding{Subject: timeline.At(read), Clause: "change-visible", Help: "store the change only when the operation succeeds"}
		switch {
		case change == "":
			continue
		case ending != "" && ending != states.Succeeded:
			finding.Message = fmt.Sprintf("a read shows %s, although %s ended as %s", change, timeline, ending)
		case lastUnfinished != nil && lastUnfinished.Follows(read):
			finding.Message = fmt.Sprintf("a read shows %s while %s is still %s", change, timeline, lastUnfinished.State())
		default:
			continue
		}
		pass.Report(finding)
	}
}

// shownChange names a requested change that the later read shows and the earlier
// one did not. It leaves values out, since they may be secrets.
func shownChange(timeline *traffic.Timeline, before, after *traffic.Exchange) string {
	switch {
	case before == nil:
		return ""
	case timeline.Start.Method == "DELETE" && (after.Status == 404 || after.Status == 410):
		return "the resource as gone"
	case after.Body == nil || !before.Body.Exists() || !after.Body.Exists():
		return ""
	}
	for _, wish := range requested(timeline.Request) {
		was, is := before.Body, after.Body
		for _, key := range wish.path {
			was, is = was.At(key), is.At(key)
		}
		if tree.Equal(is, wish.value) && !tree.Equal(was, wish.value) {
			return "the requested " + check.Quote(strings.Join(wish.path, "."))
		}
	}
	return ""
}

type wish struct {
	path  []string
	value *tree.Node
}

// requested returns the values that a JSON body or a JSON Patch asks for.
func requested(body *tree.Node) []wish {
	var wishes []wish
	for _, step := range body.Items() {
		if op := step.Get("op").Text(); op == "add" || op == "replace" || op == "remove" {
			wishes = append(wishes, wish{tree.SplitPointer(step.Get("path").Text()), step.Get("value")})
		}
	}
	for _, field := range body.Entries() {
		if field.Kind() != tree.Object {
			wishes = append(wishes, wish{[]string{field.Name()}, field})
			continue
		}
		for _, inner := range requested(field) {
			wishes = append(wishes, wish{append([]string{field.Name()}, inner.path...), inner.value})
		}
	}
	return wishes
}
