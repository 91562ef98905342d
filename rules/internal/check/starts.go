package check

import (
	"fmt"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/traffic"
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

// SendsHandle returns whether a recorded starting response has the convention's
// status and leads to a polling URL. If not, it reports a finding. It also reports
// a polling URL that drops TLS.
func SendsHandle(pass *lint.Pass, timeline *traffic.Timeline) bool {
	start, handle := timeline.Start, pass.Convention.Start.Handle
	name, carrier := handle.Header.Name, handle.Header.Name+" header"
	if handle.Field != "" {
		name, carrier = handle.Field, fmt.Sprintf("%q field", handle.Field)
	}
	finding := lint.Finding{Subject: timeline.At(start)}
	switch wanted := pass.Convention.Start.Statuses[0]; {
	case !timeline.HasStartingStatus():
		finding.Clause, finding.Help = fmt.Sprintf("no-%d", wanted), fmt.Sprintf("answer %d while work goes on, and send the %s only then", wanted, carrier)
		finding.Message = fmt.Sprintf("%s started work, but was answered %d and not %d", timeline, start.Status, wanted)
	case handle.Field == "" && !SendsHeader(pass, timeline, handle.Header):
		return false
	case timeline.Handle == "" && start.Response.Gap != "":
		return false // the recording has a failure for it
	case timeline.Handle == "":
		finding.Clause, finding.Help = "missing:"+name, "send it, so that the client knows what to poll"
		finding.Message = fmt.Sprintf("%s was answered %d with no %s", timeline, start.Status, carrier)
	case timeline.PollURL == nil:
		finding.Clause, finding.Help = "malformed:"+name, "send the http or https URL of the Operation, percent-encoded"
		finding.Message = fmt.Sprintf("the %s that %s was given is not an HTTP URL", carrier, timeline)
	default:
		keepsTLS(pass, timeline, name)
		return true
	}
	pass.Report(finding)
	return false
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
