package probe

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// The parts of HAR 1.2 that the probe writes. -1 stands for an unknown size.
type (
	harFile struct {
		Log harLog `json:"log"`
	}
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

// har redacts every exchange anew, because a value may have appeared before the
// exchange that showed it to be a secret.
func (r *run) har() []byte {
	log := harLog{Version: "1.2", Creator: harCreator{Name: "lrolint", Version: r.Version}, Entries: []harEntry{}}
	for _, e := range r.exchanges {
		log.Entries = append(log.Entries, r.entry(e))
	}
	return encode(harFile{log})
}

func encode[Part harFile | harEntry | string](part Part) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(part) // these types always encode
	return text.Bytes()
}

func (r *run) entry(e *exchange) harEntry {
	milliseconds := float64(e.answered.Sub(e.sent).Microseconds()) / 1000
	return harEntry{
		Started: e.sent.UTC().Format("2006-01-02T15:04:05.000000Z"), Time: milliseconds, Timings: harTimings{Wait: milliseconds},
		Request: r.harRequest(e), Response: r.harResponse(e),
	}
}

func (r *run) harRequest(e *exchange) harRequest {
	request := harRequest{
		Method: e.method, URL: r.redactor.url(e.url.String()), Query: []harPair{},
		harMessage: newMessage(e.requestHeader, r.redactor.requestHeader),
	}
	if _, query, ok := strings.Cut(request.URL, "?"); ok {
		values, _ := url.ParseQuery(query) // what is malformed is still in the URL
		request.Query = pairs(values, func(_, value string) string { return value })
	}
	if len(e.requestBody) > 0 {
		request.PostData = &harPostData{MIMEType: e.requestHeader.Get("Content-Type"), Text: r.redactor.body(e.requestBody)}
	}
	return request
}

func (r *run) harResponse(e *exchange) harResponse {
	response := harResponse{
		Status: e.status, StatusText: http.StatusText(e.status), harMessage: newMessage(e.header, r.redactor.responseHeader),
		Content:     harContent{Size: -1, MIMEType: r.redactor.text(e.header.Get("Content-Type"))},
		RedirectURL: r.redactor.url(e.header.Get("Location")),
	}
	if e.err != nil {
		response.Error = r.redactor.text(e.err.Error())
		return response
	}
	text := r.redactor.body(e.body)
	response.Content.Size, response.Content.Text = len(text), &text
	return response
}

func newMessage(header http.Header, redact func(name, value string) string) harMessage {
	return harMessage{HTTPVersion: "HTTP/1.1", Headers: pairs(header, redact), HeadersSize: -1, BodySize: -1}
}

func pairs(values map[string][]string, redact func(name, value string) string) []harPair {
	list := []harPair{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		for _, value := range values[name] {
			list = append(list, harPair{name, redact(name, value)})
		}
	}
	return list
}
