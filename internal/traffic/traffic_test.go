package traffic_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/rules"
)

const origin = "https://api.test"

type object = map[string]any

// entry is a HAR entry. Its start is filled in by har.
type entry object

func exchange(method, address string, status int, body string, header ...string) entry {
	if strings.HasPrefix(address, "/") {
		address = origin + address
	}
	headers := []object{}
	for pair := range slices.Chunk(header, 2) {
		headers = append(headers, object{"name": pair[0], "value": pair[1]})
	}
	return entry{
		"time":     20,
		"request":  object{"method": method, "url": address},
		"response": object{"status": status, "headers": headers, "content": object{"size": len(body), "text": body}},
	}
}

func (e entry) with(part, key string, value any) entry {
	e[part].(object)[key] = value
	return e
}

func (e entry) withHeader(name, value string) entry {
	return e.with("response", "headers", []object{{"name": name, "value": value}})
}

func accepted(address, location string) entry {
	return exchange("PATCH", address, 202, "", "location", location).with("request", "postData", object{"text": `{"size": 2}`})
}

func poll(address, status string) entry {
	return exchange("GET", address, 200, fmt.Sprintf(`{"operationId": "1", "status": %q}`, status))
}

func read(address string, size int) entry {
	return exchange("GET", address, 200, fmt.Sprintf(`{"size": %d}`, size))
}

// har starts the entries a second apart, unless they have a start.
func har(entries ...entry) []byte {
	for i, e := range entries {
		if e["startedDateTime"] == nil {
			e["startedDateTime"] = time.Date(2026, 7, 1, 12, 0, i, 0, time.UTC).Format(time.RFC3339)
		}
	}
	text, _ := json.Marshal(object{"log": object{"entries": entries}})
	return text
}

func load(text []byte) (*traffic.Recording, error) {
	file := &source.File{Names: &source.Names{Name: "a.har"}, Text: text}
	exchanges, err := traffic.ReadHAR(file, nil)
	if err != nil {
		return nil, err
	}
	return traffic.NewRecording(file, exchanges, rules.Catalog[0].Convention, lro.Options{}, nil)
}

func mustLoad(t *testing.T, entries ...entry) *traffic.Recording {
	t.Helper()
	recording, err := load(har(entries...))
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

// polled lists the statuses that each timeline saw.
func polled(recording *traffic.Recording) string {
	var timelines [][]string
	for _, timeline := range recording.Timelines {
		var states []string
		for _, poll := range timeline.Polls {
			states = append(states, poll.State())
		}
		timelines = append(timelines, states)
	}
	return fmt.Sprint(timelines)
}

func TestPollsFindTheirOperation(t *testing.T) {
	cached := poll("/op", "CACHED")
	cached["_fromCache"] = "disk"
	safari := poll("/op", "CACHED")
	safari["_fetchType"] = "Memory Cache"
	for name, test := range map[string]struct {
		entries []entry
		want    string
	}{
		"a relative URL":            {[]entry{accepted("/a/1", "1/op"), poll("/a/1/op", "A")}, "[[A]]"},
		"another spelling":          {[]entry{accepted("/a", "HTTPS://API.test:443/o%70/#x"), poll("/op", "A")}, "[[A]]"},
		"ids in the query":          {[]entry{accepted("/a", "/op?v=1&id=a"), accepted("/b", "/op?v=1&id=b"), poll("/op?id=b&v=1", "B"), poll("/op?v=1&id=a", "A"), poll("/op?v=1", "X")}, "[[A] [B]]"},
		"a cache buster":            {[]entry{accepted("/a", "/op"), accepted("/b", "/op?id=b"), poll("/op?_=7&id=b", "B"), poll("/op?_=8", "A")}, "[[A] [B]]"},
		"a URL that is given twice": {[]entry{accepted("/a", "/op"), poll("/op", "A"), accepted("/a", "/op"), poll("/op", "B")}, "[[A] [B]]"},
		"a redirect":                {[]entry{accepted("/a", "/op"), exchange("GET", "/op", 307, "", "Location", "/moved"), poll("/moved", "A")}, "[[A]]"},
		"polls at another origin":   {[]entry{accepted("/a", "https://ops.test/op"), poll("https://ops.test/op", "A").with("response", "status", 202)}, "[[A]]"},
		"another api-version":       {[]entry{accepted("/a", "/op?api-version=1&id=a"), poll("/op?id=a&api-version=2", "A")}, "[[A]]"},
		"a semicolon in an id":      {[]entry{accepted("/a", "/op?id=a;1"), accepted("/b", "/op?id=b;1"), poll("/op?id=a;1", "A")}, "[[A] []]"},
		"a filtered secret":         {[]entry{accepted("/a", "/op?key=k"), poll("/op?key=%5BFiltered%5D", "A")}, "[[A]]"},
		"a renewed URL":             {[]entry{accepted("/a", "/op/1"), poll("/op/1", "PENDING").withHeader("Location", "/op/2"), poll("/op/2", "A")}, "[[PENDING A]]"},
		"a link to the resource":    {[]entry{accepted("/a", "/op/1"), poll("/op/1", "PENDING").withHeader("Location", "/a/1"), poll("/a/1", "X")}, "[[PENDING]]"},
		"a link after the end":      {[]entry{accepted("/a", "/op/1"), poll("/op/1", "FAILED").withHeader("Location", "/op/2"), poll("/op/2", "X")}, "[[FAILED]]"},
		"a revalidated poll":        {[]entry{accepted("/a", "/op"), poll("/op", "A").with("response", "status", 304)}, "[[A]]"},
		"a hit in Safari's cache":   {[]entry{accepted("/a", "/op"), safari, poll("/op", "A")}, "[[A]]"},
		"what is no poll": {[]entry{
			poll("/op", "EARLY"), accepted("/a", "/op"), exchange("OPTIONS", "/op", 204, ""), poll("https://other.test/op", "X"),
			poll("data:text/plain,op", "X"), cached, poll("/op", "A"),
		}, "[[A]]"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := polled(mustLoad(t, test.entries...)); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestInterleavedOperationsStayApart(t *testing.T) {
	operations := rapid.SliceOfN(rapid.IntRange(0, 3), 8, 30)
	for seed := range 100 {
		var (
			entries []entry
			want    [][]string
			places  = map[int]int{}
		)
		for turn, operation := range operations.Example(seed) {
			address := fmt.Sprintf("/op?v=1&id=%d", operation)
			if at, started := places[operation]; started {
				entries, want[at] = append(entries, poll(address, strconv.Itoa(turn))), append(want[at], strconv.Itoa(turn))
			} else {
				places[operation], want, entries = len(want), append(want, nil), append(entries, accepted("/a", address))
			}
		}
		har(entries...)
		slices.Reverse(entries) // only the timestamps give the order
		if got := polled(mustLoad(t, entries...)); got != fmt.Sprint(want) {
			t.Errorf("seed %d: got %s, want %v", seed, got, want)
		}
	}
}

func TestOnlyWholeBodiesAreEvidence(t *testing.T) {
	const body = `{"status": "FAILED"}`
	for name, test := range map[string]struct {
		content          object
		length           string
		state, unchecked string
	}{
		"base64":                 {content: object{"text": base64.StdEncoding.EncodeToString([]byte(body)), "encoding": "base64"}, state: "FAILED"},
		"a byte-order mark":      {content: object{"text": "\ufeff" + body}, state: "FAILED"},
		"a packed size":          {content: object{"text": body, "size": 99}, state: "FAILED"},
		"half a surrogate pair":  {content: object{"text": `{"note": "\ud83d", "status": "FAILED"}`}, state: "FAILED"},
		"a duplicate key":        {content: object{"text": `{"a": 1, "a": 2, "status": "FAILED"}`}, state: "FAILED"},
		"not JSON":               {content: object{"text": "<p>", "size": 3}},
		"empty":                  {content: object{"text": "", "size": 0}},
		"broken by the server":   {content: object{"text": body[:9], "size": 9}, length: "9"},
		"cut by Firefox":         {content: object{"text": body[:9], "size": len(body)}, unchecked: traffic.CutOff},
		"cut, with the cut size": {content: object{"text": body[:9], "size": 9}, unchecked: traffic.CutOff},
		"left out by Chrome":     {content: object{"size": len(body)}, unchecked: traffic.NotRecorded},
		"null from mitmproxy":    {content: object{"text": nil}, unchecked: traffic.NotRecorded},
		"in a Playwright file":   {content: object{"size": -1, "_file": "1.json"}, unchecked: traffic.NotRecorded},
		"emptied":                {content: object{"text": "", "size": 0}, length: "20", unchecked: traffic.NotRecorded},
	} {
		t.Run(name, func(t *testing.T) {
			recording := mustLoad(t, accepted("/a", "/op"), exchange("GET", "/op", 200, "", "Content-Length", test.length).with("response", "content", test.content))
			delete(recording.Unchecked, traffic.NoEnd)
			state, unchecked := recording.Timelines[0].Polls[0].State(), strings.Join(slices.Collect(maps.Keys(recording.Unchecked)), ", ")
			if state != test.state || unchecked != test.unchecked {
				t.Errorf("got status %q, unchecked %q; want %q, %q", state, unchecked, test.state, test.unchecked)
			}
			if fails := len(recording.Failures) > 0; fails != (test.unchecked != "") {
				t.Errorf("failures: %v", recording.Failures)
			}
		})
	}
}

func TestAnOperationWithNoEndIsCounted(t *testing.T) {
	recording := mustLoad(t, accepted("/a", "/a/op"), poll("/a/op", "PENDING"), accepted("/b", "/b/op"), poll("/b/op", "FAILED"))
	if got := recording.Unchecked[traffic.NoEnd]; got != 1 {
		t.Errorf("got %d, want 1", got)
	}
}

func TestReadsStopAtOtherWrites(t *testing.T) {
	timeline := mustLoad(t,
		read("/a", 1), exchange("PUT", "/a", 200, ""), read("/a", 2), exchange("PUT", "/a", 409, ""), read("/b", 0),
		accepted("/a", "/op"), read("/a/", 3), poll("/op", "FAILED"), exchange("POST", "/a:reset", 200, ""), read("/a", 4),
	).Timelines[0]
	var sizes []string
	for _, read := range slices.Concat(timeline.Resource.Before, timeline.Resource.After) {
		sizes = append(sizes, read.Body.Get("size").Text())
	}
	if !slices.Equal(sizes, []string{"2", "3"}) {
		t.Errorf("got the reads %v, want 2 and 3", sizes)
	}
}

func TestOnlyEqualBodiesAreShared(t *testing.T) {
	large := func(size int) entry {
		return exchange("GET", "/a", 200, fmt.Sprintf(`{"note": %q, "size": %d}`, strings.Repeat("x", 1000), size))
	}
	var sizes []string
	for _, read := range mustLoad(t, accepted("/a", "/op"), large(1), large(1), large(2), large(1)).Timelines[0].Resource.After {
		sizes = append(sizes, read.Body.TextOf("size"))
	}
	if got := strings.Join(sizes, " "); got != "1 1 2 1" {
		t.Errorf("got the sizes %s, want 1 1 2 1", got)
	}
}

func TestResource(t *testing.T) {
	for _, test := range [][4]string{
		{"PUT", "/a/urn:1?v=1", "/operations/7", "/a/urn:1?v=1"},
		{"POST", "/a/1:ship?v=1", "", "/a/1?v=1"},
		{"POST", "/a/x%2Fy:ship", "", "/a/x%2Fy"},
		{"POST", "/a/urn:1", "/a/urn:1/operations/7", "/a/urn:1"},
		{"POST", "/a/1/ship", "/a/1/operations/7", "/a/1"},
		{"POST", "/a/1/ship", "/a/1/jobs/7", "/a/1/ship"},
		{"POST", "/a", "/operations/7", "/a"},
	} {
		target, _ := url.Parse(origin + test[1])
		if got := traffic.ResourceOf(rules.Catalog[0].Convention, test[0], target, traffic.Resolve(target, test[2])).RequestURI(); got != test[3] {
			t.Errorf("%s %s, polled at %q: got %s, want %s", test[0], test[1], test[2], got, test[3])
		}
	}
}

func TestStartsInEachSpelling(t *testing.T) {
	for _, spelling := range []string{"2026-07-01T12:00:00Z", "2026-07-01T14:00:00.000+02:00", "2026-07-01T14:00:00+0200", "2026-07-01 12:00:00.000000+00:00"} {
		start := accepted("/a", "/op")
		start["startedDateTime"] = spelling
		if got := mustLoad(t, start).Timelines[0].Start.Sent; !got.Equal(time.Date(2026, 7, 1, 12, 0, 0, 0, time.UTC)) {
			t.Errorf("%s: got %s", spelling, got)
		}
	}
}
