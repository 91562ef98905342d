package runner

import (
	"fmt"
	"net/http"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/probe"
	"lrolint/internal/traffic"
)

// unanswered returns an error if a request never got an answer that the rules can
// judge. Otherwise a service could pass by failing at just the requests that would
// show its faults.
func (r *Run) unanswered() error {
	exchanges, last := r.client.Exchanges(), map[string]*traffic.Exchange{}
	key := func(e *traffic.Exchange) string { return e.String() + e.Test.String() }
	for _, e := range exchanges {
		last[key(e)] = e
	}
	var faults []string
	for _, e := range exchanges {
		if fault := r.faultOf(e); fault != "" && last[key(e)] == e {
			faults = append(faults, key(e)+" "+fault)
		}
	}
	switch len(faults) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("%s, so it could not be checked", faults[0])
	}
	return fmt.Errorf("%s, so it could not be checked; %d requests in all got no usable answer", faults[0], len(faults))
}

// faultOf says why an answer is of no use, or returns "".
func (r *Run) faultOf(e *traffic.Exchange) string {
	isRead, mediaType := e.Method == http.MethodGet, e.Header("Content-Type")
	wantsJSON := r.isOperationURL(e.URL) || lro.Last(e.URL.Path) == r.api.Convention.Poll.Segment() ||
		r.reads[e.URL.Path] != nil && (strings.Contains(mediaType, "json") || strings.Contains(mediaType, "html"))
	switch {
	case e.Status == 0:
		return "got no answer (" + e.Failure.Error() + ")"
	case !isRead && e.Status == http.StatusInternalServerError:
		return "" // the write was not accepted, and the rules judge the way in which it was refused
	case isFailing(e):
		return "was answered " + probe.StatusLine(e)
	case isRead && e.Status == http.StatusOK && e.Test.Caller == traffic.User && wantsJSON && !e.JSON().Exists():
		return "was answered with something other than JSON"
	}
	return ""
}

// isFailing reports whether an answer is about the service's health, and not about the request.
func isFailing(e *traffic.Exchange) bool {
	return e.Status >= 500 && e.Status != http.StatusNotImplemented || e.Status == http.StatusTooManyRequests
}
