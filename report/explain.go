package report

import (
	"fmt"
	"io/fs"
	"strings"

	"lrolint/internal/lint"
)

func unwrap(text string) string { return strings.ReplaceAll(text, "\n", " ") }

func evidence(rule *lint.Rule) []string {
	var kinds []string
	if rule.ChecksSpecs() {
		kinds = append(kinds, "spec")
	}
	if rule.ChecksTraffic() {
		kinds = append(kinds, "traffic")
	}
	return kinds
}

// Explanation returns a rule's manual page as plain text.
func Explanation(entry lint.Entry, fixtures fs.FS) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%s\n\n%s\n\nSeverity: %s. Seen in: %s.\n", entry.ID, entry.Summary, entry.Severity, strings.Join(evidence(entry.Rule), ", "))
	section := func(title, text string) {
		fmt.Fprintf(&page, "\n%s\n\n  %s\n", title, strings.ReplaceAll(text, "\n", "\n  "))
	}
	section("Why", entry.Why)
	section("What it reports", entry.Reports)
	for _, example := range examplesOf(entry, fixtures) {
		section(example.title, example.text)
	}
	if link := entry.Link(); link != "" {
		section("Guideline", link)
	}
	return page.String()
}

// RulePage returns a rule's manual page as Markdown.
func RulePage(entry lint.Entry, fixtures fs.FS) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n%s\n\nSeverity: %s. Seen in: %s.\n", entry.ID, entry.Summary, entry.Severity, strings.Join(evidence(entry.Rule), ", "))
	fmt.Fprintf(&page, "\n## Why\n\n%s\n\n## What it reports\n\n%s\n", unwrap(entry.Why), unwrap(entry.Reports))
	for _, example := range examplesOf(entry, fixtures) {
		fmt.Fprintf(&page, "\n## %s\n\n```yaml\n%s\n```\n", example.title, example.text)
	}
	if link := entry.Link(); link != "" {
		fmt.Fprintf(&page, "\n[The guideline](%s)\n", link)
	}
	return page.String()
}
