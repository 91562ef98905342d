package traffic

import (
	"strings"
	"time"
)

// timings are the durations that a HAR entry gives, in milliseconds.
type timings struct {
	total    float64 // the entry's "time"
	setup    float64 // before the request was sent: blocked, dns and connect, which includes ssl
	send     float64
	response float64 // wait and receive
}

func (t *timings) add(phase []byte, milliseconds float64) {
	if milliseconds <= 0 { // -1 stands for a phase that did not happen
		return
	}
	switch string(phase) {
	case "blocked", "dns", "connect":
		t.setup += milliseconds
	case "send":
		t.send = milliseconds
	case "wait", "receive":
		t.response += milliseconds
	}
}

// setTimes works out when the request was sent and answered, allowing for the
// habits of the program that wrote the file.
func (e *harEntry) setTimes(creator string) {
	t := e.timings
	// mitmproxy stamps an entry after it has connected. Playwright's request API,
	// unlike its browsers, gives a time for "send", and counts the setup in it.
	if strings.HasPrefix(creator, "mitmproxy") || strings.HasPrefix(creator, "playwright") && t.send > 0 {
		t.setup = 0
	}
	// The total is the last resort, since Playwright counts TLS twice in it.
	milliseconds := t.total
	if t.response > 0 {
		milliseconds = t.setup + t.send + t.response
	}
	took := max(time.Duration(milliseconds*float64(time.Millisecond)), 0)
	switch {
	case strings.HasPrefix(creator, "insomnia"): // it stamps every entry with the time of export
		e.Sent = time.Time{}
	case strings.HasPrefix(creator, "schemathesis"): // it stamps the end of the exchange
		e.Sent, e.Answered = e.Sent.Add(-took), e.Sent
	default:
		e.Answered = e.Sent.Add(took)
	}
}
