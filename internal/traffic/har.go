package traffic

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// ReadHAR returns the exchanges of a HAR file, in the file's order.
func ReadHAR(file *source.File) ([]*Exchange, error) {
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, err
	}
	if !doc.Root.Exists() {
		return nil, errors.New("the file is empty")
	}
	entries := doc.Root.Get("log").Get("entries")
	if entries.Kind() != tree.Array {
		return nil, errors.New(`not a HAR file: it has no list at "log.entries"`)
	}
	var exchanges []*Exchange
	for _, entry := range entries.Items() {
		exchange, err := readEntry(entry)
		if err != nil {
			return nil, err
		}
		if exchange != nil {
			exchanges = append(exchanges, exchange)
		}
	}
	if faults := doc.Faults(); len(faults) > 0 {
		return nil, faults[0]
	}
	return exchanges, nil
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
	exchange.Request = Message{Header: readHeaders(request), Body: []byte(request.Get("postData").Get("text").Text())}
	exchange.Response.Header = readHeaders(entry.Get("response"))
	exchange.Response.Body, exchange.Response.Gap = readContent(entry.Get("response").Get("content"), exchange.Header("Content-Length"))
	return exchange, nil
}

func parseTime(text string) (time.Time, error) {
	text = strings.Replace(text, " ", "T", 1) // RFC 3339 allows it, and Python prints it
	if parsed, err := time.Parse(time.RFC3339, text); err == nil {
		return parsed, nil
	}
	return time.Parse("2006-01-02T15:04:05Z0700", text)
}

func readHeaders(message *tree.Node) http.Header {
	headers := http.Header{}
	for _, header := range message.Get("headers").Items() {
		headers.Add(header.Get("name").Text(), header.Get("value").Text())
	}
	return headers
}

// readContent returns a response's body, or else why it is unknown. The length
// is the response's Content-Length header.
func readContent(content *tree.Node, length string) (body []byte, gap string) {
	text := content.Get("text")
	size, _ := strconv.Atoi(content.Get("size").Text()) // unknown counts as 0
	if text.Text() == "" {
		if size > 0 || length != "0" && (length != "" || !text.HasValue()) {
			return nil, NotRecorded
		}
		return nil, ""
	}
	body = []byte(text.Text())
	if content.Get("encoding").Text() == "base64" {
		var err error
		if body, err = base64.StdEncoding.DecodeString(text.Text()); err != nil {
			return nil, CutOff
		}
	}
	// Only the server's own count shows that it sent broken JSON: a recorder may
	// give the size of the part that it kept.
	isWhole, isShort := length == strconv.Itoa(len(body)), len(body) < size
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	if !isWhole && !json.Valid(body) && (isShort || endsEarly(body)) {
		return nil, CutOff
	}
	return body, ""
}

func endsEarly(body []byte) bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(body)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}
