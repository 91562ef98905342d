package main

import (
	"bytes"
	"os"
	"testing"

	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/report"
	"lrolint/rules"
)

// FuzzHAR runs a recording, and the text of its side files, through the reader,
// every convention and every report.
func FuzzHAR(f *testing.F) {
	example, err := os.ReadFile("testdata/examples/orders.har")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(example, []byte{})
	f.Add([]byte(`{"log":{"entries":[
{"startedDateTime":"2030-01-01T00:00:00Z","request":{"method":"GET","url":"https://a/b"},"response":{"status":304,"content":{"text":"W3siaWQiOjF9XQ==","encoding":"base64"}}},
{"startedDateTime":"2030-01-01T00:00:01Z","time":5,"timings":{"wait":4},"request":{"method":"POST","url":"https://a/b","postData":{"text":"{\"n\":2}"}},
"response":{"status":202,"headers":[{"name":"location","value":"/b/operations/1"},{"name":"Operation-Location","value":"/b/operations/1"}],"content":{"_file":"x"}}},
{"startedDateTime":"2030-01-01T00:00:02Z","request":{"method":"GET","url":"https://a/b"},"response":{"status":200,"content":{"text":"{\"items\":[{\"id\":2,\"n\":2}]}"}}},
{"startedDateTime":"2030-01-01T00:00:03Z","request":{"method":"GET","url":"https://a/b/operations/1"},"response":{"status":200,"content":{"_file":"x"}}},
{"startedDateTime":"2030-01-01T00:00:04Z","request":{"method":"DELETE","url":"https://a/b/operations/1"},"response":{"status":204}}
],"creator":{"name":"mitmproxy"}}}`), []byte(`{"name":"b/operations/1","operationId":"1","status":"FAILED","done":true,"expiresAt":"2031-01-01T00:00:00Z"}`))

	f.Fuzz(func(t *testing.T, text, sideFile []byte) {
		file, err := source.New(&source.Names{Name: "a.har", RepoPath: "a.har"}, text)
		if err != nil {
			return
		}
		for _, ruleset := range rules.Catalog {
			exchanges, err := traffic.ReadHAR(file, func(string) ([]byte, error) { return sideFile, nil })
			if err != nil {
				return
			}
			settings := &lint.Settings{Ruleset: ruleset, Catalog: rules.Catalog, LineHashes: true}
			recording, err := traffic.NewRecording(file, exchanges, ruleset.Convention, settings.Options, nil)
			if err != nil {
				continue
			}
			result := lint.Merge([]lint.Result{lint.RunTraffic(recording, settings)})
			checkDiagnostics(t, result.Diagnostics)
			for _, name := range report.FormatNames() {
				format, _ := report.FormatNamed(name)
				var out bytes.Buffer
				if err := format.Write(&out, &report.Report{Result: result, Traffic: true, Examples: os.DirFS("testdata/rules")}); err != nil {
					t.Fatal(err)
				}
				checkOutput(t, name, out.Bytes())
			}
		}
	})
}
