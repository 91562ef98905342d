package traffic

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
	"time"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Entry is where an exchange stands in a HAR file.
type Entry struct {
	index                    int // in log.entries
	start, request, response int // the offsets of the entry and of its two keys; a missing key has 0

	har            *harFile
	requestHeaders jsontext.Value // decoded only if it matters who sent the request
}

// Attachments returns a body that a HAR file keeps in a side file, by that file's name.
type Attachments func(name string) ([]byte, error)

// harFile reads one HAR file.
type harFile struct {
	scanner
	file        *source.File
	attachments Attachments
	creator     string      // the program that wrote it, in lower case
	recent      []*harEntry // see shareBody
}

// harEntry is an exchange whose headers and bodies are still JSON text in the
// file. Most of a browser's recording has nothing to do with any operation, so
// they are decoded only for the exchanges that do.
type harEntry struct {
	Exchange
	Entry
	headers, content, postData jsontext.Value
	timings                    timings
}

// ReadHAR returns the exchanges of a HAR file, in the file's order. Their Request
// and Response are left for NewRecording to decode. With nil for attachments, a body
// in a side file is not recorded.
func ReadHAR(file *source.File, attachments Attachments) ([]*Exchange, error) {
	har := &harFile{words: map[string]string{}, file: file, attachments: attachments}
	entries, err := har.readLog()
	exchanges := make([]*Exchange, len(entries))
	for i, entry := range entries {
		entry.setTimes(har.creator)
		exchanges[i] = &entry.Exchange
	}
	return exchanges, err
}

func (h *harFile) readLog() (entries []*harEntry, fault error) {
	count, hasList := 0, false
	readEntry := func() {
		entry, err := h.readEntry(count)
		if count++; err != nil && fault == nil {
			fault = err
		} else if entry != nil {
			entries = append(entries, entry)
		}
	}
	h.reset(h.file.Text)
	h.member("log", func() {
		h.object(func(key []byte) {
			switch string(key) {
			case "entries":
				hasList = h.list(readEntry)
			case "creator":
				h.member("name", func() { h.creator = strings.ToLower(h.text()) })
			}
		})
	})
	switch _, rest := h.decoder.ReadToken(); {
	case len(bytes.TrimSpace(h.file.Text)) == 0:
		return nil, errors.New("the file is empty")
	case h.err != nil || !errors.Is(rest, io.EOF):
		if syntax := tree.JSONFault(h.file); syntax != nil {
			return nil, syntax
		}
		return nil, errors.New("not a HAR file: it is not a JSON object")
	case !hasList:
		return nil, errors.New(`not a HAR file: it has no list at "log.entries"`)
	case count == 0:
		return nil, errors.New("the recording has no entries; start the recorder before the requests, and close it before you read the file")
	}
	return entries, fault
}

// member reads an object, and calls read for the value of one key.
func (h *harFile) member(name string, read func()) {
	h.object(func(key []byte) {
		if string(key) == name {
			read()
		}
	})
}

// written is a scalar of an entry, with its offset for an error message.
type written struct {
	text   string
	offset int
}

func (h *harFile) written() written { return written{h.text(), h.offset() - 1} }

// readEntry returns nil for an entry that no HTTP server answered, such as a
// data: URL or a hit in the browser's cache.
func (h *harFile) readEntry(index int) (*harEntry, error) {
	e := &harEntry{index: index, har: h}
	var address, status, started written
	isCached := false
	readRequest := func(key []byte) {
		switch string(key) {
		case "method":
			e.Method = strings.ToUpper(h.word())
		case "url":
			address = h.written()
		case "headers":
			e.requestHeaders = h.raw()
		case "postData":
			e.postData = h.raw()
		}
	}
	readResponse := func(key []byte) {
		switch string(key) {
		case "status":
			status = h.written()
		case "headers":
			e.headers = h.raw()
		case "content":
			e.content = h.raw()
		}
	}
	e.start = h.object(func(key []byte) {
		switch string(key) {
		case "request":
			e.request = h.keyOffset()
			h.object(readRequest)
		case "response":
			e.response = h.keyOffset()
			h.object(readResponse)
		case "startedDateTime":
			started = h.written()
		case "time":
			e.timings.total = h.number()
		case "timings":
			h.object(func(phase []byte) { e.timings.add(phase, h.number()) })
		case "_lrolintCaller":
			e.Test.Caller = Caller(h.text())
		case "_lrolintFlaw":
			e.Test.Flaw = h.text()
		case "_fromCache": // Chrome
			cache := h.text()
			isCached = cache != "" && cache != "false"
		case "_fetchType": // Safari
			isCached = strings.HasSuffix(h.text(), " Cache")
		}
	})
	if isCached || h.err != nil {
		return nil, nil
	}
	return e.parse(address, status, started)
}

// keyOffset returns the offset of the key that was just read.
func (h *harFile) keyOffset() int { return bytes.LastIndexByte(h.file.Text[:h.offset()-1], '"') }

func (e *harEntry) parse(address, status, started written) (_ *harEntry, err error) {
	fault := func(at written, message string) error { return e.har.file.ErrorAt(max(at.offset, e.start), message) }
	if e.Method == "" || address.text == "" {
		return nil, fault(written{}, "this entry has no request method or URL")
	}
	if e.Status, err = strconv.Atoi(status.text); err != nil && status.text != "" {
		return nil, fault(status, "the response's status is not a whole number, such as 200")
	}
	if e.URL, err = url.Parse(address.text); err != nil || !isHTTP(e.URL) {
		if e.Succeeded() && e.Status != 200 {
			return nil, fault(address, fmt.Sprintf("this request was answered %d, but its URL is not an absolute HTTP URL", e.Status))
		}
		return nil, nil
	}
	if e.Sent, err = parseTime(started.text); err != nil {
		return nil, fault(started, fmt.Sprintf("startedDateTime %q is not an ISO 8601 time with a zone", started.text))
	}
	e.Exchange.Entry, e.undecoded = &e.Entry, e
	return e, nil
}

func parseTime(text string) (time.Time, error) {
	text = strings.Replace(text, " ", "T", 1) // RFC 3339 allows it, and Python prints it
	if parsed, err := time.Parse(time.RFC3339, text); err == nil {
		return parsed, nil
	}
	return time.Parse("2006-01-02T15:04:05Z0700", text)
}

// Line returns the line on which an exchange's entry starts, or 0 if it is in no file.
func (r *Recording) Line(exchange *Exchange) int {
	if exchange.Entry == nil {
		return 0
	}
	return r.File.LineAt(exchange.Entry.start)
}

// Locate returns the position and the JSON Pointer of an entry's "request" or
// "response" key. For an exchange that is in no file, the span has only a name.
func (r *Recording) Locate(exchange *Exchange, key string) (source.Span, string) {
	entry := exchange.Entry
	if entry == nil {
		return source.Span{File: r.File.Names}, ""
	}
	offset, pointer := entry.request, "/log/entries/"+strconv.Itoa(entry.index)
	if key == "response" {
		offset = entry.response
	}
	if offset == 0 {
		return r.File.SpanAt(entry.start, 1), pointer
	}
	return r.File.SpanAt(offset, len(strconv.Quote(key))), pointer + "/" + key
}
