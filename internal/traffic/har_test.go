package traffic_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"lrolint/internal/source"
	"lrolint/internal/traffic"
)

func TestEachWritersTimes(t *testing.T) {
	start := time.Date(2026, 7, 1, 12, 0, 0, 0, time.UTC)
	for name, test := range map[string]struct {
		creator        string
		total          float64
		timings        object
		sent, answered time.Duration // in milliseconds from the stamp
	}{
		"no timings":               {"", 20.5, nil, 0, 20},
		"empty timings":            {"Firefox", 20, object{}, 0, 20},
		"unknown":                  {"Playwright", -1, object{"send": -1, "wait": -1, "receive": -1}, 0, 0},
		"Chrome":                   {"WebInspector", 760, object{"blocked": 400, "dns": 20, "connect": 300, "ssl": 200, "send": 1, "wait": 30, "receive": 9, "_blocked_queueing": 390}, 0, 760},
		"Playwright's browser":     {"Playwright", 560, object{"dns": 20, "connect": 300, "ssl": 200, "send": 0, "wait": 30, "receive": 10}, 0, 360},
		"Playwright's request API": {"Playwright", 560, object{"dns": 20, "connect": 300, "ssl": 200, "send": 301, "wait": 30, "receive": 10}, 0, 341},
		"mitmproxy":                {"mitmproxy", 541, object{"connect": 300, "ssl": 200, "send": 1, "wait": 30, "receive": 10, "dns": nil}, 0, 41},
		"Schemathesis":             {"Schemathesis", 50, nil, -50, 0},
	} {
		t.Run(name, func(t *testing.T) {
			recorded := accepted("/a", "/op")
			recorded["startedDateTime"], recorded["time"], recorded["timings"] = start, test.total, test.timings
			got := loadFrom(t, test.creator, recorded).Timelines[0].Start
			if sent, answered := got.Sent.Sub(start)/time.Millisecond, got.Answered.Sub(start)/time.Millisecond; sent != test.sent || answered != test.answered {
				t.Errorf("got %d and %d ms, want %d and %d", sent, answered, test.sent, test.answered)
			}
		})
	}
}

// loadFrom names the creator after the entries, since JSON allows that.
func loadFrom(t *testing.T, creator string, entries ...entry) *traffic.Recording {
	t.Helper()
	recording, err := load(fmt.Appendf(nil, `%s,"creator":{"name":%q}}}`, strings.TrimSuffix(string(har(entries...)), "}}"), creator))
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func TestInsomniasTimesAreUnknown(t *testing.T) {
	recording := loadFrom(t, "Insomnia REST Client", accepted("/a", "/op"), poll("/op", "FAILED"))
	if timeline := recording.Timelines[0]; !timeline.End().Follows(timeline.Start) || recording.Unchecked[traffic.NoTimes] != 1 {
		t.Errorf("the order or the gap is lost: %v", recording.Unchecked)
	}
}

func TestEmptyAndUnrecordedBodies(t *testing.T) {
	for name, test := range map[string]struct {
		creator, method, header, value string
		content                        object
		gap                            string
	}{
		"a streamed poll":          {"", "GET", "Transfer-Encoding", "chunked", object{"size": 0, "text": ""}, traffic.NotRecorded},
		"streamed by mitmproxy":    {"mitmproxy", "POST", "Date", "", object{"size": 0, "text": ""}, traffic.NotRecorded},
		"empty, through mitmproxy": {"mitmproxy", "POST", "Content-Length", "0", object{"size": 0, "text": ""}, ""},
		"no chunks from Node":      {"Playwright", "POST", "Transfer-Encoding", "chunked", object{"size": 0, "text": ""}, ""},
		"no text from Chrome":      {"WebInspector", "POST", "Date", "", object{"size": 0}, ""},
		"omitted by Playwright":    {"Playwright", "POST", "Date", "", object{"size": -1}, traffic.NotRecorded},
	} {
		t.Run(name, func(t *testing.T) {
			last := exchange(test.method, "/op", 202, "", test.header, test.value).with("response", "content", test.content)
			if got := loadFrom(t, test.creator, accepted("/a", "/op"), last).Exchanges[1].Response.Gap; got != test.gap {
				t.Errorf("got %q, want %q", got, test.gap)
			}
		})
	}
}

func TestBadFilesNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                            "the file is empty",
		"log:\n  entries: []":            "not a HAR file: it is not a JSON object",
		`[]`:                             `no list at "log.entries"`,
		`{"log": {"entries": {}}}`:       `no list at "log.entries"`,
		`{"log": {"entries": []}}`:       "the recording has no entries",
		"{\"log\": {\n\"entries\": [{":   "a.har:2: syntax error: the file ends in the middle",
		"{\"log\": {}}\n{\"log\": {}}":   "a.har:2: syntax error",
		"{\"log\": {\"entries\":\n[7]}}": "a.har:2: this entry has no request method or URL",
		`{"log": {"entries": [{"request": {"method": "GET", "url": "http://a"},` + "\n" + `"response": {"status": "OK"}}]}}`: "a.har:2: the response's status",
	} {
		if _, err := load([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestEntriesAreLocatedInAnyLayout(t *testing.T) {
	minified := har(exchange("GET", "/b", 200, strings.Repeat("é", 2000)), accepted("/a", "/op"))
	indented, _ := json.MarshalIndent(json.RawMessage(minified), "", "\t")
	for _, text := range [][]byte{minified, indented} {
		recording, err := load(text)
		if err != nil {
			t.Fatal(err)
		}
		span, pointer := recording.Locate(recording.Timelines[0].Start, "response")
		file := source.File{Text: text}
		if at := file.Offset(span.Line, span.Column); at != strings.LastIndex(string(text), `"response"`) || span.Marked != `"response"` || pointer != "/log/entries/1/response" {
			t.Errorf("got %s at %d:%d, offset %d", pointer, span.Line, span.Column, at)
		}
	}
}

func TestAPollAtAnotherOriginIsNamed(t *testing.T) {
	failures := mustLoad(t, accepted("/a", "http://internal:8080/op"), poll("/op", "FAILED")).Failures
	if len(failures) != 1 || !strings.Contains(failures[0].Message, "at http://internal:8080, and the client polled that path at https://api.test") {
		t.Errorf("got %v", failures)
	}
}
