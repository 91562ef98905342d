package check

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

// IdentityLasts reports an Operation whose id or time of creation changes between
// polls, or whose time of update goes back.
func IdentityLasts(pass *lint.Pass, recording *traffic.Recording) {
	id, created, updated := pass.Convention.Field(lro.IDRole), pass.Convention.Field(lro.CreatedRole), pass.Convention.Field(lro.UpdatedRole)
	const keepHelp = "set it once, when the request is accepted"
	for _, timeline := range recording.Timelines {
		if poll := firstBreach(timeline, id, func(was, is string) bool { return was != is }); poll != nil {
			reportChange(pass, timeline.At(poll), "changed:", id, "changed between polls", keepHelp)
		}
		if poll := firstBreach(timeline, created, func(was, is string) bool { return compareTimes(was, is) != 0 }); poll != nil {
			reportChange(pass, timeline.At(poll), "changed:", created, "changed between polls", keepHelp)
		}
		if poll := firstBreach(timeline, updated, func(was, is string) bool { return compareTimes(was, is) > 0 }); poll != nil {
			reportChange(pass, timeline.At(poll), "went-back:", updated, "went back in time", "send the time of the last change, from one clock")
		}
	}
}

// firstBreach returns the first poll whose field breaks with that of the poll before, or nil.
func firstBreach(timeline *traffic.Timeline, field lro.Field, breaks func(was, is string) bool) *traffic.Exchange {
	var previous *traffic.Exchange
	for _, poll := range timeline.Polls {
		if field.Name == "" || poll.State() == "" || poll.Body.TextOf(field.Name) == "" {
			continue
		}
		// Two polls in flight together may be answered in either order.
		if previous != nil && poll.Follows(previous) && breaks(previous.Body.TextOf(field.Name), poll.Body.TextOf(field.Name)) {
			return poll
		}
		previous = poll
	}
	return nil
}

// compareTimes returns 0 unless both values are timestamps. One that is malformed
// has a finding of its own. A database may keep fewer digits of a time than the
// server first sent, so the coarser of the two sets the precision.
func compareTimes(a, b string) int {
	if a == b {
		return 0
	}
	x, y := Timestamp(a), Timestamp(b)
	if x.IsZero() || y.IsZero() || len(a) != len(b) && x.Sub(y).Abs() < time.Second {
		return 0
	}
	return x.Compare(y)
}

func reportChange(pass *lint.Pass, at traffic.Moment, clause string, field lro.Field, fault, help string) {
	pass.Report(lint.Finding{
		Subject: at, Clause: clause + field.Name, Help: help,
		Message: fmt.Sprintf("%q %s in the %s of %s", field.Name, fault, pass.Convention.Noun(), at.Timeline),
	})
}

// ExpiryIsKept reports an Operation that is served after the time of expiry that
// it gave, or that is gone before it.
func ExpiryIsKept(pass *lint.Pass, recording *traffic.Recording) {
	field := pass.Convention.Field(lro.ExpiresRole).Name
	for _, timeline := range recording.Timelines {
		var (
			expiry time.Time
			seen   *traffic.Exchange // the last poll that returned the Operation
		)
		// A client that deletes an Operation cannot expect to find it.
		mayBeGone := timeline.Start.Sent.IsZero() || slices.ContainsFunc(timeline.Writes, (*traffic.Exchange).Succeeded)
		for _, poll := range timeline.Polls {
			if poll.Body != nil { // the server may extend it
				expiry, seen = cmp.Or(Timestamp(poll.Body.TextOf(field)), expiry), poll
			}
			switch {
			case expiry.IsZero():
			case (poll.Status == 200 || poll.Status == 304) && poll.Sent.Add(poll.ClockSkew()).After(expiry):
				pass.Report(lint.Finding{
					Subject: timeline.At(poll), Clause: "served-after-expiry",
					Message: fmt.Sprintf("a poll of %s was answered %d after the %s expired at %s", timeline, poll.Status, pass.Convention.Noun(), expiry.Format(time.RFC3339)),
					Help:    fmt.Sprintf("answer 404 once %s has passed", field),
				})
			case poll.IsGone() && !mayBeGone && poll.Follows(seen) && poll.Answered.Add(poll.ClockSkew()+traffic.ClockTolerance).Before(expiry):
				pass.Report(lint.Finding{
					Subject: timeline.At(poll), Clause: "gone-before-expiry",
					Message: fmt.Sprintf("a poll of %s was answered %d, although the %s does not expire until %s", timeline, poll.Status, pass.Convention.Noun(), expiry.Format(time.RFC3339)),
					Help:    fmt.Sprintf("keep it until its %s, also when its resource is deleted", field),
				})
			}
		}
	}
}

// ResultIsFound reports a successful Operation that links to something that is not there.
func ResultIsFound(pass *lint.Pass, recording *traffic.Recording) {
	field := pass.Convention.Field(lro.ResultRole).Name
	for _, timeline := range recording.Timelines {
		for _, read := range timeline.Result.After {
			if read.IsGone() && read.Follows(timeline.End()) && !timeline.MayBeDeletedBy(read) {
				name, place := field, Quote(field)
				if !timeline.End().Body.Get(field).HasValue() {
					name, place = "Location", "Location header"
				}
				pass.Report(lint.Finding{
					Subject: timeline.At(read), Clause: "not-found:" + name,
					Message: fmt.Sprintf("%s succeeded, but the URL in its %s was answered %d", timeline, place, read.Status),
					Help:    "link to the resource that the operation made or changed, and report success only once it can be read",
				})
			}
		}
	}
}
