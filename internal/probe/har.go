package probe

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"lrolint/internal/redact"
	"lrolint/internal/traffic"
)

// The parts of HAR 1.2 that the probe writes. -1 stands for an unknown size.
type (
	harLog struct {
		Version string     `json:"version"`
		Creator harCreator `json:"creator"`
		Entries []harEntry `json:"entries"`
	}
	harCreator struct {
		Name    string `json:"name"`
		Version string `json:"version"`
	}
	harEntry struct {
		Started  string      `json:"startedDateTime"`
		Time     float64     `json:"time"`
		Request  harRequest  `json:"request"`
		Response harResponse `json:"response"`
		Cache    struct{}    `json:"cache"`
		Timings  harTimings  `json:"timings"`

		// These mark a test run's bad requests, so that they are not read as the user's own.
		Caller traffic.Caller `json:"_lrolintCaller,omitempty"`
		Flaw   string         `json:"_lrolintFlaw,omitempty"`
	}
	harMessage struct {
		HTTPVersion string     `json:"httpVersion"`
		Headers     []harPair  `json:"headers"`
		Cookies     [0]harPair `json:"cookies"`
		HeadersSize int        `json:"headersSize"`
		BodySize    int        `json:"bodySize"`
	}
	harRequest struct {
		Method string `json:"method"`
		URL    string `json:"url"`
		harMessage
		Query    []harPair    `json:"queryString"`
		PostData *harPostData `json:"postData,omitempty"`
	}
	harPostData struct {
		MIMEType string `json:"mimeType"`
		Text     string `json:"text"`
	}
	harResponse struct {
		Status     int    `json:"status"`
		StatusText string `json:"statusText"`
		harMessage
		Content     harContent `json:"content"`
		RedirectURL string     `json:"redirectURL"`
		Error       string     `json:"_error,omitempty"`
	}
	harContent struct {
		Size     int     `json:"size"`
		MIMEType string  `json:"mimeType"`
		Text     *string `json:"text,omitempty"` // nil when not recorded
	}
	harTimings struct {
		Send    float64 `json:"send"`
		Wait    float64 `json:"wait"`
		Receive float64 `json:"receive"`
	}
	harPair struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	}
)

// HAR returns the recording as a HAR file with no credentials in it. It has one
// entry for each of Exchanges, in that order.
func (c *Client) HAR(version string) []byte {
	log, exchanges := harLog{Version: "1.2", Creator: harCreator{Name: "lrolint", Version: version}, Entries: []harEntry{}}, c.Exchanges()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, e := range exchanges {
		milliseconds := float64(e.Answered.Sub(e.Sent).Microseconds()) / 1000
		log.Entries = append(log.Entries, harEntry{
			Started: e.Sent.UTC().Format("2006-01-02T15:04:05.000000Z"), Time: milliseconds, Timings: harTimings{Wait: milliseconds},
			Request: newHARRequest(e, c.redactor), Response: newHARResponse(e, c.redactor), Caller: e.Test.Caller, Flaw: e.Test.Flaw,
		})
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(map[string]harLog{"log": log}) // these types always encode
	return text.Bytes()
}

func newHARRequest(e *traffic.Exchange, redactor *redact.Redactor) harRequest {
	request := harRequest{Method: e.Method, URL: redactor.URL(e.URL.String()), harMessage: newHARMessage(redactor.RequestHeader(e.Request.Header))}
	_, query, _ := strings.Cut(request.URL, "?")
	values, _ := url.ParseQuery(query) // what is malformed is still in the URL
	request.Query = pairs(values)
	if len(e.Request.Body) > 0 {
		request.PostData = &harPostData{MIMEType: e.Request.Header.Get("Content-Type"), Text: redactor.Body(e.Request.Body)}
	}
	return request
}

func newHARResponse(e *traffic.Exchange, redactor *redact.Redactor) harResponse {
	header := redactor.ResponseHeader(e.Response.Header)
	response := harResponse{
		Status: e.Status, StatusText: http.StatusText(e.Status), harMessage: newHARMessage(header),
		Content: harContent{Size: -1, MIMEType: header.Get("Content-Type")}, RedirectURL: header.Get("Location"),
	}
	if e.Failure != nil {
		response.Error = redactor.Text(e.Failure.Error())
		return response
	}
	text := redactor.Body(e.Response.Body)
	response.Content.Size, response.Content.Text = len(text), &text
	return response
}

func newHARMessage(header http.Header) harMessage {
	return harMessage{HTTPVersion: "HTTP/1.1", Headers: pairs(header), HeadersSize: -1, BodySize: -1}
}

func pairs(values map[string][]string) []harPair {
	list := []harPair{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		for _, value := range values[name] {
			list = append(list, harPair{name, value})
		}
	}
	return list
}
