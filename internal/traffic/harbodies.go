package traffic

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
)

// harBody is a response's "content", or a request's "postData".
type harBody struct {
	text     []byte
	hasText  bool
	size     int // -1 when it is not given
	isBase64 bool
}

// decode fills in the exchange's Request and Response. It fails if a side file
// cannot be read.
func (e *harEntry) decode() error {
	e.Response.Header = e.har.readHeaders(e.headers)
	sent, err := e.readBody(e.postData)
	if err != nil {
		return err
	}
	if e.Request.Body = sent.text; len(sent.text) == 0 && e.postData.Kind() == '{' && !sent.hasText {
		e.Request.Gap = NotRecorded
	}
	if e.shareBody() {
		return nil
	}
	received, err := e.readBody(e.content)
	if err != nil {
		return err
	}
	if len(received.text) > 0 {
		e.Response.Body, e.Response.Gap = received.whole(e.Header("Content-Length"))
	} else if !e.isReallyEmpty(received) {
		e.Response.Gap = NotRecorded
	}
	return nil
}

// shareBody takes the body of a recent response that has the same content, if there
// is one. A client that polls reads the same large resource or List again and again.
func (e *harEntry) shareBody() bool {
	const minSize, maxRecent = 512, 8
	if len(e.content) < minSize {
		return false
	}
	for _, other := range e.har.recent {
		if bytes.Equal(other.content, e.content) && other.Response.Gap == "" {
			e.Response.Body, e.json = other.Response.Body, other.JSON()
			return true
		}
	}
	e.har.recent = append(e.har.recent[max(len(e.har.recent)+1-maxRecent, 0):], e)
	return false
}

func (h *harFile) readHeaders(list jsontext.Value) http.Header {
	headers := http.Header{}
	h.reset(list)
	h.list(func() {
		var name, value string
		h.object(func(key []byte) {
			switch string(key) {
			case "name":
				name = h.word()
			case "value":
				value = h.word()
			}
		})
		headers.Add(name, value)
	})
	return headers
}

func (e *harEntry) readBody(object jsontext.Value) (body harBody, err error) {
	h, sideFile := e.har, ""
	body.size = -1
	if object == nil {
		return body, nil
	}
	h.reset(object)
	h.object(func(key []byte) {
		switch string(key) {
		case "text":
			body.text = unquote(h.raw())
			body.hasText = body.text != nil
		case "size":
			body.size = int(h.number())
		case "encoding":
			body.isBase64 = h.text() == "base64"
		case "_file": // Playwright's "attach" mode
			sideFile = h.text()
		}
	})
	if sideFile == "" || len(body.text) > 0 || h.attachments == nil {
		return body, nil
	}
	if body.text, err = h.attachments(sideFile); err != nil {
		return body, h.file.ErrorAt(e.start, fmt.Sprintf("cannot read %q, the side file with a body of this entry: %v", sideFile, err))
	}
	body.hasText, body.isBase64 = true, false
	return body, nil
}

// isReallyEmpty tells a response that had no body from one whose body was left out.
func (e *harEntry) isReallyEmpty(body harBody) bool {
	length := e.Header("Content-Length")
	switch {
	case e.Status == http.StatusNoContent:
		return true
	case body.size > 0 || length != "":
		return length == "0" && body.size <= 0
	case strings.HasPrefix(e.har.creator, "mitmproxy"): // it writes "" for a body that it streamed
		return false
	case e.Method == http.MethodGet:
		return body.hasText && e.Header("Transfer-Encoding") == ""
	}
	return body.hasText || body.size == 0
}

// whole returns a body that is not empty, or else why it is unknown. The length is
// the response's Content-Length header.
func (b harBody) whole(length string) (text []byte, gap string) {
	if text = b.text; b.isBase64 {
		var err error
		if text, err = base64.StdEncoding.AppendDecode(nil, text); err != nil {
			return nil, CutOff
		}
	}
	// Only the server's own count shows that it sent broken JSON: a recorder may
	// give the size of the part that it kept.
	isWhole, isShort := length == strconv.Itoa(len(text)), len(text) < b.size
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	if !isWhole && !jsontext.Value(text).IsValid(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) && (isShort || endsEarly(text)) {
		return nil, CutOff
	}
	return text, ""
}

func endsEarly(text []byte) bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}
