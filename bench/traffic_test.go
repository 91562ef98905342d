//go:build unix

package bench

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const harSize = 100e6

// BenchmarkTraffic checks 100 MB recordings, beside Python reading them and doing nothing else.
func BenchmarkTraffic(b *testing.B) {
	lrolint := build(b)
	inputs := []string{
		writeHAR(b, "browser.har", browserSession),
		writeHAR(b, "operations.har", func(h *harWriter, i int) { h.operation(i) }),
		writeHAR(b, "polls.har", onlyPolls),
		writeHAR(b, "lists.har", withLists),
	}
	table(b, inputs, func(har string) []*contender {
		return []*contender{
			{name: "Python's json.load", args: []string{"python3", "-c", "import json, sys; json.load(open(sys.argv[1], 'rb'))", har}},
			{name: "lrolint", args: []string{lrolint, "traffic", har}},
		}
	})
}

// browserSession loads a page's scripts, images and data for each operation.
func browserSession(h *harWriter, i int) {
	for part := range 40 {
		h.entry("GET", fmt.Sprintf("/widgets/%d-%d", i, part), "", 200, `{"items":[`+strings.Repeat(`{"id":"w-1","label":"A widget"},`, part*2)+`{}]}`)
	}
	for part := range 8 {
		h.entry("GET", fmt.Sprintf("/static/%d.js", part), "", 200, strings.Repeat("function f(a){return a+\"px\"}\n", 100*part))
		h.entry("GET", fmt.Sprintf("/static/%d.png", part), "", 200, strings.Repeat("iVBORw0KGgoAAAANSUhEUgAA", 100*part))
	}
	h.operation(i)
}

// withLists reads a List of 100 items before and after each operation. The List changes
// every time, so nearly all of the file is evidence that must be parsed.
func withLists(h *harWriter, i int) {
	list := func(quantity int) {
		item := fmt.Sprintf(`{"orderId":"o%d","quantity":%d}`, i, quantity)
		h.entry("GET", "/orders", "", 200, `{"results":[`+strings.Repeat(`{"orderId":"other","quantity":1,"size":"SMALL"},`, 99)+item+`]}`)
	}
	list(10)
	h.operation(i)
	list(25)
}

// onlyPolls is one operation that never ends.
func onlyPolls(h *harWriter, i int) {
	if i == 0 {
		h.entry("PATCH", "/orders/o0", `{"quantity":25}`, 202, "")
	}
	h.poll(0, "IN_PROGRESS", `"retryAfterSeconds":1`)
}

// harWriter writes entries as Chrome does, a second apart.
type harWriter struct {
	*bufio.Writer
	now  time.Time
	size int
}

func writeHAR(b *testing.B, name string, write func(h *harWriter, i int)) string {
	b.Helper()
	file, err := os.Create(filepath.Join(b.TempDir(), name))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	h := &harWriter{Writer: bufio.NewWriter(file), now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	fmt.Fprint(h, `{"log":{"version":"1.2","creator":{"name":"WebInspector","version":"537.36"},"entries":[`)
	for i := 0; h.size < harSize; i++ {
		write(h, i)
	}
	fmt.Fprint(h, "]}}")
	if err := h.Flush(); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

// operation is an update that conforms, with its reads and polls.
func (h *harWriter) operation(i int) {
	resource := fmt.Sprintf("/orders/o%d", i)
	read := func(quantity int) {
		h.entry("GET", resource, "", 200, fmt.Sprintf(`{"orderId":"o%d","quantity":%d,"size":"SMALL","tags":["a","b"]}`, i, quantity))
	}
	read(10)
	h.entry("PATCH", resource, `{"quantity":25}`, 202, "")
	read(10)
	h.poll(i, "IN_PROGRESS", `"retryAfterSeconds":1`)
	h.poll(i, "SUCCEEDED", `"resultHref":"https://api.test`+resource+`"`)
	read(25)
}

func (h *harWriter) poll(i int, status, more string) {
	h.entry("GET", fmt.Sprintf("/orders/o%d/operations/1", i), "", 200, fmt.Sprintf(
		`{"operationId":"op-%d","status":%q,"operationType":"UPDATE","createdAt":"2030-01-01T00:00:00Z","updatedAt":%q,"expiresAt":"2031-01-01T00:00:00Z",%s}`,
		i, status, h.now.Format(time.RFC3339), more))
}

func (h *harWriter) entry(method, path, sent string, status int, received string) {
	quote := func(text string) []byte {
		quoted, _ := json.Marshal(text) // a string always encodes
		return quoted
	}
	comma, postData, location := "", "", ""
	if h.size > 0 {
		comma = ","
	}
	if status == 202 {
		postData = fmt.Sprintf(`,"postData":{"mimeType":"application/json","text":%s}`, quote(sent))
		location = `,{"name":"location","value":"` + path + `/operations/1"}`
	}
	h.now = h.now.Add(time.Second)
	size, _ := fmt.Fprintf(h, `%s
{"startedDateTime":%q,"time":31.4,"request":{"method":%q,"url":"https://api.test%s","httpVersion":"h2","headers":[{"name":"accept","value":"application/json"},`+
		`{"name":"accept-encoding","value":"gzip, deflate, br"},{"name":"accept-language","value":"en-GB,en;q=0.9"},{"name":"origin","value":"https://app.test"},`+
		`{"name":"referer","value":"https://app.test/orders"},{"name":"sec-fetch-mode","value":"cors"},`+
		`{"name":"user-agent","value":"Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"}],`+
		`"queryString":[],"cookies":[],"headersSize":-1,"bodySize":%d%s},"response":{"status":%d,"statusText":"","httpVersion":"h2","headers":[`+
		`{"name":"cache-control","value":"no-store"},{"name":"content-length","value":"%d"},{"name":"content-type","value":"application/json"},`+
		`{"name":"date","value":%q},{"name":"vary","value":"Origin"},{"name":"x-request-id","value":"req-%d"}%s],"cookies":[],`+
		`"content":{"size":%[8]d,"mimeType":"application/json","text":%[12]s},"redirectURL":"","headersSize":-1,"bodySize":-1},"cache":{},`+
		`"timings":{"blocked":1.2,"dns":-1,"ssl":-1,"connect":-1,"send":0.2,"wait":28.9,"receive":1.1},"serverIPAddress":"192.0.2.1"}`,
		comma, h.now.Format("2006-01-02T15:04:05.000Z"), method, path, len(sent), postData, status, len(received), h.now.Format(time.RFC1123), h.size, location, quote(received))
	h.size += size
}
