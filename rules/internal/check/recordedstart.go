package check

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// SendsHeader returns whether a recorded starting response has a header. If not, it
// reports a finding, unless the response has the wrong status, which is the one cause.
func SendsHeader(pass *lint.Pass, timeline *traffic.Timeline, header lro.Header) bool {
	sent := timeline.Start.Header(header.Name) != ""
	if !sent && timeline.HasStartingStatus() {
		pass.Report(lint.Finding{
			Subject: timeline.At(timeline.Start), Clause: "missing:" + header.Name,
			Message: fmt.Sprintf("%s was answered %d with no %s header", timeline, timeline.Start.Status, header.Name),
			Help:    addHeader(header),
		})
	}
	return sent
}

// SendsHeaders is SendsHeader for every operation and each of the convention's further headers.
func SendsHeaders(pass *lint.Pass, recording *traffic.Recording) {
	for _, timeline := range recording.Timelines {
		for _, header := range pass.Convention.Start.Headers {
			SendsHeader(pass, timeline, header)
		}
	}
}

// SendsBodies reports a recorded starting response that has a body where the
// convention forbids one, or none where it requires one.
func SendsBodies(pass *lint.Pass, recording *traffic.Recording) {
	for _, timeline := range recording.Timelines {
		start := timeline.Start
		// Clients read a body that is there even after a method that needs none.
		isParsed := pass.Convention.Start.Body == lro.Required && pass.Convention.Start.Handle.Field == ""
		switch policy, hasBody := pass.Convention.Start.BodyFor(start.Method), len(bytes.TrimSpace(start.Response.Body)) > 0; {
		case !timeline.HasStartingStatus():
		case len(start.Response.Body) > 0 && isParsed && start.Response.Gap == "" && start.JSON().Kind() != tree.Object:
			pass.Report(lint.Finding{
				Subject: timeline.At(start), Clause: "malformed-body", Help: "return the " + pass.Convention.Operation.Component + " in it",
				Message: fmt.Sprintf("%s was answered %d with a body that is not a JSON object", timeline, start.Status),
			})
		case policy == lro.Allowed:
		case start.Response.Gap != "":
			pass.Unchecked(start.Response.Gap)
		case hasBody && policy == lro.Forbidden:
			pass.Report(lint.Finding{
				Subject: timeline.At(start), Clause: "body", Help: NoBodyHelp(pass.Convention),
				Message: fmt.Sprintf("%s was answered %d with a body", timeline, start.Status),
			})
		// Where the handle is in the body, the check of the handle reports that there is none.
		case !hasBody && policy == lro.Required && pass.Convention.Start.Handle.Field == "":
			pass.Report(lint.Finding{
				Subject: timeline.At(start), Clause: "no-body", Help: "return the " + pass.Convention.Operation.Component + " in it",
				Message: fmt.Sprintf("%s was answered %d with no body", timeline, start.Status),
			})
		}
	}
}

// SendsHandles reports a recorded starting response that has the wrong status, or
// does not lead to a polling URL that clients can follow safely.
func SendsHandles(pass *lint.Pass, recording *traffic.Recording) {
	for _, timeline := range recording.Timelines {
		sendsHandle(pass, timeline)
	}
}

func sendsHandle(pass *lint.Pass, timeline *traffic.Timeline) {
	start, wanted := timeline.Start, pass.Convention.Start
	handle, name := wanted.Handle, cmp.Or(wanted.Handle.Field, wanted.Handle.Header.Name)
	finding := lint.Finding{Subject: timeline.At(start)}
	switch {
	case !timeline.HasStartingStatus():
		finding.Clause, finding.Help = "no-"+wanted.Codes()[0], fmt.Sprintf("answer %s while work goes on, and send the %s only then", wanted.Codes()[0], handle)
		finding.Message = fmt.Sprintf("%s started work, but was answered %d and not %s", timeline, start.Status, Or(wanted.Codes()))
	case handle.Field == "" && !SendsHeader(pass, timeline, handle.Header):
		return
	case timeline.Handle == "" && start.Response.Gap != "":
		return // the recording has a failure for it
	case timeline.Handle == "":
		finding.Clause, finding.Help = "missing:"+name, "send it, so that the client knows what to poll"
		finding.Message = fmt.Sprintf("%s was answered %d with no %s", timeline, start.Status, handle)
	case timeline.PollURL == nil:
		finding.Clause, finding.Help = "malformed:"+name, "send the http or https URL of the "+pass.Convention.Noun()+", percent-encoded"
		finding.Message = fmt.Sprintf("the %s that %s was given is not an HTTP URL", handle, timeline)
	case wanted.AbsoluteURL && !IsAbsoluteURL(timeline.Handle):
		finding.Clause, finding.Help = "relative", AbsoluteHelp
		finding.Message = fmt.Sprintf("%s was answered with a relative %s", timeline, name)
	default:
		keepsTLS(pass, timeline, name)
		return
	}
	pass.Report(finding)
}

func keepsTLS(pass *lint.Pass, timeline *traffic.Timeline, name string) {
	if timeline.Start.URL.Scheme != "https" {
		return
	}
	dropsTLS := func(e *traffic.Exchange) bool {
		next := traffic.PollURLIn(pass.Convention, e)
		return next != nil && next.Scheme == "http"
	}
	exchanges := append([]*traffic.Exchange{timeline.Start}, timeline.Polls...)
	if at := slices.IndexFunc(exchanges, dropsTLS); at >= 0 {
		pass.Report(lint.Finding{
			Subject: timeline.At(exchanges[at]), Clause: "insecure:" + name,
			Message: fmt.Sprintf("%s was sent over https, but was told to poll over http", timeline),
			Help:    "send an https URL; behind a proxy, take the scheme from X-Forwarded-Proto",
		})
	}
}
