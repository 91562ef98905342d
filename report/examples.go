package report

import (
	"io/fs"
	"strconv"
	"strings"

	"lrolint/internal/lint"
)

// examplesOf returns a rule's bad and good fixtures.
func examplesOf(entry lint.Entry, fixtures fs.FS) []manualPart {
	extension, form := ".yaml", ""
	if !entry.ChecksSpecs() {
		extension, form = ".har.yaml", " (a HAR file, shown as YAML)"
	}
	var examples []manualPart
	for _, kind := range []struct{ title, file string }{{"Wrong", "bad"}, {"Right", "good"}} {
		if text, err := fs.ReadFile(fixtures, entry.Fixtures()+"/"+kind.file+extension); err == nil {
			examples = append(examples, manualPart{title: kind.title + form, text: forReaders(string(text)), isYAML: true})
		}
	}
	return examples
}

// forReaders turns the test's `# want clause "words"` into `# <- words`.
func forReaders(fixture string) string {
	lines := strings.Split(strings.TrimSpace(fixture), "\n")
	for i, line := range lines {
		if code, want, found := strings.Cut(line, "# want "); found {
			words, _ := strconv.Unquote(want[strings.IndexAny(want, "\"`"):]) // the fixture tests refuse any other form
			lines[i] = code + "# <- " + words
		}
	}
	return strings.Join(lines, "\n")
}
