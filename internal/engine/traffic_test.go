package engine_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lrolint/internal/engine"
	"lrolint/internal/files"
	"lrolint/internal/lint"
)

func TestTrafficReadsAZip(t *testing.T) {
	const har = `{"log": {"entries": [
{"startedDateTime": "2030-01-01T00:00:00Z", "request": {"method": "POST", "url": "https://api.test/a"},
 "response": {"status": 202, "content": {"size": 2, "_file": "1.json"}}}]}}`
	for name, test := range map[string]struct {
		members map[string]string
		want    string
	}{
		"as Playwright writes it": {map[string]string{"har.har": har, "1.json": "{}"}, "3: POST /a was answered 202 with a body"},
		"in a folder":             {map[string]string{"run/a.har": har, "run/1.json": "{}"}, "3: POST /a was answered 202 with a body"},
		"a lost side file":        {map[string]string{"har.har": har}, `run.zip:2: cannot read "1.json"`},
		"a trace":                 {map[string]string{"trace.network": "{}"}, "holds 0 HAR files"},
	} {
		t.Run(name, func(t *testing.T) {
			var packed bytes.Buffer
			writer, dir := zip.NewWriter(&packed), t.TempDir()
			for name, text := range test.members {
				member, _ := writer.Create(name)
				_, _ = member.Write([]byte(text))
			}
			_ = writer.Close() // a buffer takes every write
			if err := os.WriteFile(filepath.Join(dir, "run.zip"), packed.Bytes(), 0o600); err != nil {
				t.Fatal(err)
			}
			checker, faults := engine.New(files.At(dir), engine.Options{})
			if len(faults) > 0 {
				t.Fatal(faults)
			}
			result := lint.Merge(checker.Traffic(t.Context(), []string{"run.zip"}, nil))
			got := fmt.Sprintln(result.Failures)
			for _, d := range result.Diagnostics {
				got += fmt.Sprintf("%d: %s\n", d.Line, d.Message)
			}
			if !strings.Contains(got, test.want) {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}
