// Package traffic reads recorded HTTP exchanges and sorts them into one
// timeline for each long-running operation.
package traffic

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Exchange is one request and its response.
type Exchange struct {
	Entry          *tree.Node
	Method         string
	URL            *url.URL
	Status         int // 0 or less when there was no response
	Sent, Answered time.Time

	// Body is the response's JSON. It is set for polls and reads whose body is
	// evidence, and does not exist if that body is not JSON.
	Body *tree.Node

	order int
}

func readHAR(file *source.File) ([]*Exchange, *tree.Document, error) {
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, nil, err
	}
	if !doc.Root.Exists() {
		return nil, nil, errors.New("the file is empty")
	}
	entries := doc.Root.Get("log").Get("entries")
	if entries.Kind() != tree.Array {
		return nil, nil, errors.New(`not a HAR file: it has no list at "log.entries"`)
	}
	var exchanges []*Exchange
	for _, entry := range entries.Items() {
		exchange, err := readEntry(entry)
		if err != nil {
			return nil, nil, err
		}
		if exchange != nil {
			exchanges = append(exchanges, exchange)
		}
	}
	slices.SortStableFunc(exchanges, func(a, b *Exchange) int { return a.Sent.Compare(b.Sent) })
	for i, exchange := range exchanges {
		exchange.order = i
	}
	return exchanges, doc, nil
}

// readEntry returns nil for an entry that no HTTP server answered, such as a
// data: URL or a hit in the browser's cache.
func readEntry(entry *tree.Node) (*Exchange, error) {
	request, status := entry.Get("request"), entry.Get("response").Get("status")
	exchange := &Exchange{Entry: entry, Method: strings.ToUpper(request.Get("method").Text())}
	address := request.Get("url").Text()
	if exchange.Method == "" || address == "" {
		return nil, entry.Error("this entry has no request method or URL")
	}
	var err error
	if exchange.Status, err = strconv.Atoi(cmp.Or(status.Text(), "0")); err != nil {
		return nil, status.Error("the response's status is not a whole number, such as 200")
	}
	exchange.URL, err = url.Parse(address)
	if err != nil || !isHTTP(exchange.URL) {
		if exchange.Status == 202 {
			return nil, request.Get("url").Error("this request was answered 202, but its URL is not an absolute HTTP URL")
		}
		return nil, nil
	}
	if cached := entry.Get("_fromCache").Text(); cached != "" && cached != "false" {
		return nil, nil
	}
	started := entry.Get("startedDateTime")
	if exchange.Sent, err = parseTime(started.Text()); err != nil {
		return nil, started.Error(fmt.Sprintf("startedDateTime %q is not an ISO 8601 time with a zone", started.Text()))
	}
	milliseconds, _ := strconv.ParseFloat(entry.Get("time").Text(), 64) // unknown counts as 0
	exchange.Answered = exchange.Sent.Add(max(time.Duration(milliseconds*float64(time.Millisecond)), 0))
	return exchange, nil
}

func parseTime(text string) (time.Time, error) {
	text = strings.Replace(text, " ", "T", 1) // RFC 3339 allows it, and Python prints it
	if parsed, err := time.Parse(time.RFC3339, text); err == nil {
		return parsed, nil
	}
	return time.Parse("2006-01-02T15:04:05Z0700", text)
}

// Header returns a response header's first value, or "".
func (e *Exchange) Header(name string) string {
	for _, header := range e.Entry.Get("response").Get("headers").Items() {
		if strings.EqualFold(header.Get("name").Text(), name) {
			return strings.TrimSpace(header.Get("value").Text())
		}
	}
	return ""
}

// Succeeded reports whether the response is a 2xx.
func (e *Exchange) Succeeded() bool { return e.Status >= 200 && e.Status < 300 }

// Path returns the part of the URL that reports may show.
func (e *Exchange) Path() string { return Path(e.URL) }

func (e *Exchange) String() string { return e.Method + " " + e.Path() }

// Identify names the exchange as the subject of a finding.
func (e *Exchange) Identify() (method, path string, holder *tree.Node) {
	return e.Method, e.Path(), e.Entry.Get("response")
}

// Follows reports whether the request was sent after another was answered.
func (e *Exchange) Follows(other *Exchange) bool {
	// Browsers round the start down to a millisecond.
	return e.order > other.order && other.Answered.Sub(e.Sent) <= time.Millisecond
}
