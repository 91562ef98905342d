package traffic

import (
	"slices"
	"strings"
)

// isFromOtherUser reports whether a request has another credential than those that
// started the operation and last polled it. A server may hide things from that user.
func (t *Timeline) isFromOtherUser(request *Exchange) bool {
	credential := request.credential()
	// Schemes that sign each request, such as Digest, have parameters and never repeat a value.
	if credential == t.Start.credential() || strings.Contains(credential, ",") || Origin(request.URL) != Origin(t.Start.URL) {
		return false
	}
	for _, poll := range slices.Backward(t.Polls) {
		if poll.Body != nil { // the user's token may have been renewed
			return credential != poll.credential()
		}
	}
	return true
}

// credential returns the request's Authorization header.
func (e *Exchange) credential() string {
	if e.Request.Header == nil && e.Entry != nil {
		e.Request.Header = e.Entry.har.readHeaders(e.Entry.requestHeaders)
	}
	return e.Request.Header.Get("Authorization")
}
