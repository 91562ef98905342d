package ipa132

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

// Reasons why this rule could not be checked.
const (
	noEarlierRead    = "last successful state: no read of the resource before the operation"
	noLaterRead      = "last successful state: no read of the same URL during or after the operation"
	noRequestedValue = "last successful state: no JSON request body with values to look for"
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
	earlier := map[string]*traffic.Exchange{}
	for _, read := range timeline.Before {
		if read.Body != nil {
			earlier[readKey(read)] = read
		}
	}
	isDelete, values := timeline.Start.Method == "DELETE", requested(timeline.Request)
	later := slices.DeleteFunc(slices.Clone(timeline.Reads), func(read *traffic.Exchange) bool {
		isEvidence := read.Body != nil || isDelete && isGone(read)
		return !isEvidence || earlier[readKey(read)] == nil
	})
	switch {
	case len(earlier) == 0:
		pass.Unchecked(noEarlierRead)
	case len(later) == 0:
		pass.Unchecked(noLaterRead)
	case len(values) == 0 && !isDelete:
		pass.Unchecked(noRequestedValue)
	}
	ending, lastUnfinished := outcome(pass.Convention.States, timeline)
	for _, read := range later {
		change := "the resource as gone"
		if read.Body != nil {
			change = shownChange(values, earlier[readKey(read)].Body, read.Body)
		}
		finding := lint.Finding{Subject: timeline.At(read), Clause: "change-visible", Help: "store the change only when the operation succeeds"}
		switch {
		case change == "":
			continue
		case ending != "" && !pass.Convention.States.IsSucceeded(ending):
			finding.Message = fmt.Sprintf("a read shows %s, although %s ended as %s", change, timeline, ending)
		case lastUnfinished != nil && lastUnfinished.Follows(read):
			finding.Message = fmt.Sprintf("a read shows %s while %s is still %s", change, timeline, lastUnfinished.State())
		default:
			continue
		}
		pass.Report(finding)
		return
	}
}

// readKey is equal for reads that can be compared. A query may select fields or a
// revision; "_" is the usual cache buster.
func readKey(read *traffic.Exchange) string {
	query := read.URL.Query()
	query.Del("_")
	return query.Encode()
}

func isGone(read *traffic.Exchange) bool { return read.Status == 404 || read.Status == 410 }

// outcome returns the terminal status, or "", and the last unfinished poll before
// it, or nil. If the terminal status later changes, it returns "": the status rule reports that.
func outcome(states lro.States, timeline *traffic.Timeline) (ending string, lastUnfinished *traffic.Exchange) {
	for _, poll := range timeline.Polls {
		switch status := poll.State(); {
		case ending != "" && states.IsFinished(status) && status != ending:
			return "", lastUnfinished
		case states.IsFinished(status):
			ending = status
		case ending == "" && states.IsUnfinished(status):
			lastUnfinished = poll
		}
	}
	return ending, lastUnfinished
}

// shownChange names a requested change that the later read shows and the earlier
// one did not. It leaves values out, since they may be secrets.
func shownChange(values []requestedValue, before, after *tree.Node) string {
	if !before.Exists() || !after.Exists() {
		return ""
	}
	for _, wanted := range values {
		was, is := before, after
		for _, key := range wanted.path {
			was, is = was.At(key), is.At(key)
		}
		if tree.Equal(is, wanted.value) && !tree.Equal(was, wanted.value) {
			return "the requested " + check.Quote(strings.Join(wanted.path, "."))
		}
	}
	return ""
}

// requestedValue is a value that a request asks for, and its path in the resource.
type requestedValue struct {
	path  []string
	value *tree.Node
}

// requested returns the values that a JSON body or a JSON Patch asks for.
func requested(body *tree.Node) []requestedValue {
	var values []requestedValue
	for _, step := range body.Items() {
		if op := step.Get("op").Text(); op == "add" || op == "replace" || op == "remove" {
			values = append(values, requestedValue{tree.SplitPointer(step.Get("path").Text()), step.Get("value")})
		}
	}
	for _, field := range body.Entries() {
		if field.Kind() != tree.Object {
			values = append(values, requestedValue{[]string{field.Name()}, field})
			continue
		}
		for _, inner := range requested(field) {
			values = append(values, requestedValue{append([]string{field.Name()}, inner.path...), inner.value})
		}
	}
	return values
}
