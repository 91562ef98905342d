package ipa132

import (
	"bytes"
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

const storeLaterHelp = "store the change only when the operation succeeds"

var lastSuccessfulState = &lint.Rule{
	ID:       "IPA-132-resource-must-reflect-last-successful-state",
	Severity: lint.Error,
	Summary:  "A requested change shows in the resource only once its operation has succeeded.",
	Why: `Tools such as Terraform compare the resource with what they want. If it shows a
change that has not happened, or that failed, they conclude that all is well and
never try again.`,
	Reports: `Only traffic can show it: the resource or its List has a requested value that it
lacked before, has a new item with the requested values, or lacks what is being
deleted, while a later poll still says unfinished or the operation ends
unsuccessfully. It is a warning if the resource is gone then, or another field
differs that is no timestamp and does not move by itself; and if, after SUCCEEDED,
a requested field has its old value or a deleted resource is still there. A read
that races the successful end, or that another write explains, proves nothing.`,
	Traffic: func(pass *lint.Pass, recording *traffic.Recording) {
		for _, timeline := range recording.Timelines {
			newStateCheck(pass, timeline).run()
		}
	},
}

// stateCheck compares what one operation's resource looked like before and after its start.
type stateCheck struct {
	*traffic.Timeline
	pass          *lint.Pass
	requested     []requestedValue
	before, after []snapshot
	lastOfView    map[string]*snapshot // among before
	lastRead      *snapshot            // the last among before that is no List's item, or nil

	ending         string            // the terminal state, or ""
	lastUnfinished *traffic.Exchange // the last poll before the end, or nil
}

func newStateCheck(pass *lint.Pass, timeline *traffic.Timeline) *stateCheck {
	c := &stateCheck{Timeline: timeline, pass: pass, requested: requestedValues(timeline.Start)}
	c.before = snapshots(timeline, c.requested, timeline.Resource.Before, timeline.Collection.Before)
	c.after = snapshots(timeline, c.requested, timeline.Resource.After, timeline.Collection.After)
	c.lastOfView = map[string]*snapshot{}
	for i, was := range c.before {
		if c.lastOfView[was.view] = &c.before[i]; !was.isItem {
			c.lastRead = &c.before[i]
		}
	}
	c.ending, c.lastUnfinished = outcome(pass.Convention.States, timeline)
	return c
}

// outcome returns the terminal state, or "", and the last unfinished poll before
// it, or nil. An end that is taken back is no end, and has a rule of its own.
func outcome(states lro.States, timeline *traffic.Timeline) (ending string, lastUnfinished *traffic.Exchange) {
	for _, poll := range timeline.Polls {
		switch state := poll.State(); {
		case ending != "" && states.IsFinished(state) && state != ending:
			return "", lastUnfinished
		case states.IsFinished(state):
			ending = state
		case ending == "" && states.IsUnfinished(state):
			lastUnfinished = poll
		}
	}
	return ending, lastUnfinished
}

// run reports the first of the faults that it finds, since they have one cause.
func (c *stateCheck) run() {
	c.countGaps()
	for _, find := range []func() (lint.Finding, bool){c.earlyChange, c.earlyResult, c.otherChange, c.lostChange} {
		if finding, found := find(); found {
			c.pass.Report(finding)
			return
		}
	}
}

func (c *stateCheck) countGaps() {
	isComparable := func(later snapshot) bool { return c.earlier(later) != nil }
	isUnreadable := c.Start.Request.Gap != "" || len(c.requested) == 0 && len(bytes.TrimSpace(c.Start.Request.Body)) > 0 && !c.Start.RequestJSON().Exists()
	switch {
	case len(c.before) == 0:
		c.pass.Unchecked(noEarlierRead)
	case !slices.ContainsFunc(c.after, isComparable):
		c.pass.Unchecked(noLaterRead)
	case isUnreadable, len(c.requested) == 0 && c.MayCreate() && c.before[0].isList:
		c.pass.Unchecked(noRequestedValue)
	}
}

// earlier returns the last snapshot from before the start that a later one can be
// compared with, or nil. Failing the same URL, the resource and its item in the List stand in for each other.
func (c *stateCheck) earlier(later snapshot) *snapshot {
	switch was, item := c.lastOfView[later.view], c.lastOfView[listView]; {
	case was != nil:
		return was
	case later.isItem:
		return c.lastRead
	case later.view == "" && item != nil && item.body != nil:
		return item
	}
	return nil
}

// tooEarly says why a read should show no change yet, or returns "" if it may.
func (c *stateCheck) tooEarly(read *traffic.Exchange) string {
	switch {
	case c.ending != "" && !c.pass.Convention.States.IsSucceeded(c.ending):
		return fmt.Sprintf(", although %s ended as %s", c.Timeline, c.ending)
	case c.lastUnfinished != nil && c.lastUnfinished.Follows(read):
		return fmt.Sprintf(" while %s is still %s", c.Timeline, c.lastUnfinished.State())
	}
	return ""
}

func (c *stateCheck) earlyChange() (lint.Finding, bool) {
	for _, later := range c.after {
		if was := c.earlier(later); was != nil && c.tooEarly(later.read) != "" {
			if change := c.shownChange(*was, later); change != "" {
				return c.visible(later, change), true
			}
		}
	}
	return lint.Finding{}, false
}

func (c *stateCheck) visible(later snapshot, change string) lint.Finding {
	return lint.Finding{
		Subject: c.At(later.read), Clause: "change-visible", Help: storeLaterHelp,
		Message: fmt.Sprintf("%s shows %s%s", later, change, c.tooEarly(later.read)),
	}
}

// shownChange names a requested change that one snapshot shows and an earlier one
// did not, or returns "". It leaves values out, since they may be secrets.
func (c *stateCheck) shownChange(was, is snapshot) string {
	isDelete, isSameView := c.Start.Method == "DELETE", was.view == is.view
	switch {
	case is.body == nil && was.body != nil && isDelete && isSameView:
		return "the resource as gone"
	case was.body == nil && is.body != nil && !isDelete && hasValues(is.body, c.requested):
		return "the new resource"
	case was.body == nil || is.body == nil || !was.body.Exists() || !is.body.Exists():
		return ""
	case was.isList && c.MayCreate() && c.hasNewItem(was.read, is.read):
		return "a new item with the requested values"
	case c.MayCreate() && slices.ContainsFunc(c.OtherWrites(was.read, is.read), func(write *traffic.Exchange) bool { return write.Path() == c.Start.Path() }):
		return ""
	}
	for _, requested := range c.requested {
		// A List may leave out fields that the resource has, and the other way round.
		isComparable := isSameView || requested.value.HasValue() && requested.path.in(was.body).HasValue()
		if isComparable && requested.appears(was.body, is.body) {
			return "the requested " + check.Quote(requested.path.String())
		}
	}
	return ""
}

// earlyResult finds a read or a List that has what a create made, from before it had succeeded.
func (c *stateCheck) earlyResult() (lint.Finding, bool) {
	id := c.CreatedID()
	if id == "" {
		return lint.Finding{}, false
	}
	isListed := func(list *traffic.Exchange) bool { return len(list.ItemsWithID(id)) > 0 }
	isNew := func(made *tree.Node) bool {
		return hasValues(made, c.requested) && !slices.ContainsFunc(c.Result.Before, (*traffic.Exchange).Succeeded) && !slices.ContainsFunc(c.Resource.Before, isListed)
	}
	for _, read := range c.Result.After {
		if c.tooEarly(read) != "" && read.Body != nil && isNew(unwrap(read.Body, c.requested)) {
			return c.visible(snapshot{read: read}, "the new resource"), true
		}
	}
	for _, list := range c.Resource.After {
		if c.tooEarly(list) != "" && slices.ContainsFunc(list.ItemsWithID(id), isNew) {
			return c.visible(snapshot{read: list, isList: true}, "the new resource"), true
		}
	}
	return lint.Finding{}, false
}

// otherChange finds a resource that differs too early, although not in the requested way.
func (c *stateCheck) otherChange() (lint.Finding, bool) {
	// Work that is superseded gives way to another write, which may have changed the
	// resource. A team may have renamed that state, so it is the other end that is no cancellation.
	if slices.Contains(c.pass.Convention.States.OtherEnds, c.ending) && !strings.HasPrefix(lro.Normalize(c.ending), "cancel") {
		return lint.Finding{}, false
	}
	isNoise := map[string]bool{}
	for _, later := range c.after {
		was := c.earlier(later)
		if was == nil || c.tooEarly(later.read) == "" || bytes.Equal(was.read.Response.Body, later.read.Response.Body) || len(c.OtherWrites(was.read, later.read)) > 0 {
			continue
		}
		if change := c.unrequestedChange(*was, later, isNoise); change != "" {
			return lint.Finding{
				Subject: c.At(later.read), Clause: "other-change", Advisory: true,
				Message: fmt.Sprintf("%s shows %s%s", later, change, c.tooEarly(later.read)),
				Help:    "if the operation changed it, " + storeLaterHelp,
			}, true
		}
	}
	return lint.Finding{}, false
}

// unrequestedChange names a difference between two snapshots, or returns "". It adds
// the fields that move by themselves to isNoise, so that each is looked into once.
func (c *stateCheck) unrequestedChange(was, is snapshot, isNoise map[string]bool) string {
	if was.body != nil && is.read.IsGone() && was.view == is.view {
		return "the resource as gone"
	}
	if !is.isLike(was) || is.isList {
		return ""
	}
	for _, path := range differences(nil, was.body, is.body) {
		name := path.String()
		for _, view := range c.lastOfView {
			isNoise[name] = isNoise[name] || c.movesByItself(path, *view)
		}
		if !isNoise[name] {
			return "a change to " + check.Quote(name)
		}
	}
	return ""
}

// movesByItself reports whether a field differs between two reads with no work
// between them, or has a new value in each of three reads or more.
func (c *stateCheck) movesByItself(path fieldPath, like snapshot) bool {
	series := slices.DeleteFunc(slices.Concat(c.before, c.after), func(other snapshot) bool { return !other.isLike(like) })
	moves := 0
	for i := 1; i < len(series); i++ {
		if path.differs(series[i-1].body, series[i].body) {
			if c.Start.Follows(series[i].read) || c.End() != nil && series[i-1].read.Follows(c.End()) {
				return true
			}
			moves++
		}
	}
	return moves >= 2 && moves == len(series)-1 && path.differs(series[0].body, series[moves].body)
}

// lostChange finds a read after the successful end that does not show the change.
func (c *stateCheck) lostChange() (lint.Finding, bool) {
	for _, later := range c.after {
		if !c.pass.Convention.States.IsSucceeded(c.ending) || later.body == nil || !later.read.Follows(c.End()) {
			continue
		}
		if unchanged := c.unchanged(later); unchanged != "" {
			return lint.Finding{
				Subject: c.At(later.read), Clause: "change-missing", Advisory: true,
				Message: fmt.Sprintf("%s still shows %s, although %s ended as %s", later, unchanged, c.Timeline, c.ending),
				Help:    "report success only once reads show the change",
			}, true
		}
	}
	return lint.Finding{}, false
}

// unchanged names what a snapshot should no longer show, or returns "".
func (c *stateCheck) unchanged(later snapshot) string {
	// A DELETE of a collection or a singleton only empties it.
	if c.Start.Method == "DELETE" && c.Start.NamesInstance() && later.body.Exists() && !isMarkedDeleted(later.body) {
		return "the resource"
	}
	// The body of a POST may hold a custom method's parameters, which are no fields.
	if was := c.earlier(later); was != nil && was.body != nil && c.Start.Method != "POST" {
		for _, requested := range c.requested {
			if requested.isIgnored(was.body, later.body) {
				return "the old " + check.Quote(requested.path.String())
			}
		}
	}
	return ""
}
