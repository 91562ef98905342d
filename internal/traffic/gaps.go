package traffic

import (
	"fmt"
	"net/http"
	"slices"

	"lrolint/internal/source"
)

// Reasons why something could not be checked.
const (
	NotRecorded = "body not recorded"
	CutOff      = "body cut off"
	NotAnswered = "poll or read not answered 2xx"
	OtherUser   = "poll answered 404 under another credential"
	NoEnd       = "no poll shows a terminal status of the convention"
	NoTimes     = "the recording does not say when requests were sent"
)

// findGaps counts what the timelines give no evidence about, and records a failure
// for each operation of which nothing could be learned.
func (r *Recording) findGaps(all *history) {
	counted := map[*Exchange]bool{}
	for _, t := range r.Timelines {
		for _, series := range [][]*Exchange{t.Polls, t.Resource.Before, t.Resource.After, t.Collection.Before, t.Collection.After} {
			for _, exchange := range series {
				if gap := exchange.Response.Gap; gap != "" && exchange.Succeeded() && !counted[exchange] {
					r.Unchecked[gap]++
					counted[exchange] = true
				}
			}
		}
		// An error matters only if no later try succeeded.
		for _, series := range [][]*Exchange{t.Polls, t.Resource.Before, t.Resource.After} {
			if len(series) > 0 && !isAnswered(series[len(series)-1]) && !counted[series[len(series)-1]] {
				r.Unchecked[NotAnswered]++
				counted[series[len(series)-1]] = true
			}
		}
		if t.end == nil {
			r.Unchecked[NoEnd]++
		}
		if t.Start.Sent.IsZero() {
			r.Unchecked[NoTimes]++
		}
		if why := t.whyUnpolled(all); why != "" {
			r.Failures = append(r.Failures, &source.Error{File: r.File.Names, Line: r.Line(t.Start), Message: fmt.Sprintf("%s was accepted, but %s", t.Start, why)})
		}
	}
}

// isAnswered reports whether the response to a GET says something about what was
// asked for: that it is there, unchanged, absent or locked.
func isAnswered(read *Exchange) bool {
	return read.Succeeded() || read.Body != nil || read.IsGone() || read.IsLocked() || read.Status == http.StatusNotModified
}

// whyUnpolled says why no poll of an operation can be read. It returns "" if one
// can, or if a finding has the cause.
func (t *Timeline) whyUnpolled(all *history) string {
	if gap := t.Start.Response.Gap; gap != "" && t.convention.Start.Handle.Field != "" {
		return "the recording does not show its handle (" + gap + ")"
	}
	hasBody := func(poll *Exchange) bool { return poll.Body != nil }
	if t.PollURL == nil || t.isSuperseded || !t.HasStartingStatus() || t.LostPoll() != nil || slices.ContainsFunc(t.Polls, hasBody) {
		return ""
	}
	if len(t.Polls) > 0 {
		last := t.Polls[len(t.Polls)-1]
		if last.Succeeded() {
			return fmt.Sprintf("none of its polls could be read (the last: %d, %s)", last.Status, last.Response.Gap)
		}
		return "none of its polls could be read (the last: " + last.outcome() + ")"
	}
	origin := Origin(t.PollURL)
	for _, other := range all.origins {
		if other != origin && len(all.reads[other+place(t.PollURL)[len(origin):]]) > 0 {
			return fmt.Sprintf("it was told to poll %s at %s, and the client polled that path at %s; have the server name the scheme and host that clients use", Path(t.PollURL), origin, other)
		}
	}
	return "the recording holds no poll of " + Path(t.PollURL) + "; record until the operation ends"
}
