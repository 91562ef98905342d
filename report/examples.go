package report

import (
	"io/fs"
	"strconv"
	"strings"

	"lrolint/internal/lint"
)

type example struct{ title, text string }

// examplesOf returns a rule's bad and good fixtures.
func examplesOf(entry lint.Entry, fixtures fs.FS) []example {
	extension, form := ".yaml", ""
	if !entry.ChecksSpecs() {
		extension, form = ".har.yaml", " (a HAR file, shown as YAML)"
	}
	var examples []example
	for _, kind := range []struct{ title, file string }{{"Wrong", "bad"}, {"Right", "good"}} {
		if text, err := fs.ReadFile(fixtures, entry.Fixtures()+"/"+kind.file+extension); err == nil {
			examples = append(examples, example{kind.title + form, forReaders(string(text))})
		}
	}
	return examples
}

// forReaders turns the test's `# want "words"` into `# <- words`.
func forReaders(fixture string) string {
	lines := strings.Split(strings.TrimSpace(fixture), "\n")
	for i, line := range lines {
		if code, want, found := strings.Cut(line, "# want "); found {
			words, _ := strconv.Unquote(strings.TrimPrefix(want, "warning ")) // the pages' test would show a failure
			lines[i] = code + "# <- " + words
		}
	}
	return strings.Join(lines, "\n")
}
