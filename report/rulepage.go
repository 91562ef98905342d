package report

import (
	"fmt"
	"io/fs"
	"strings"

	"lrolint/internal/lint"
)

// RulePage returns a rule's manual page as Markdown.
func RulePage(entry lint.Entry, fixtures fs.FS) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n%s\n\n%s\n", entry.ID, entry.Summary, ruleFacts(entry))
	for _, part := range manual(entry, fixtures) {
		text := unwrap(part.text)
		switch {
		case part.isYAML:
			text = "```yaml\n" + part.text + "\n```"
		case part.hasUserText: // nothing in an indented block is markup
			part.title, text = "Under your convention", "    "+strings.ReplaceAll(part.text, "\n", "\n    ")
		}
		fmt.Fprintf(&page, "\n## %s\n\n%s\n", part.title, text)
	}
	return page.String()
}

// unwrap joins the lines of a paragraph, which GitHub would keep apart in an alert.
func unwrap(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// RuleIndex returns the Markdown tables that link to every rule's page.
func RuleIndex(catalog lint.Catalog) string {
	const shared = "Every convention"
	var titles []string
	rows := map[string]string{}
	for _, entry := range catalog.Entries() {
		title := entry.Ruleset.Title
		switch {
		case entry.InEveryConvention():
			title = shared
		case entry.Ruleset.FromFacts:
			title = "A convention file"
		}
		if rows[title] == "" && title != shared {
			titles = append(titles, title)
		}
		rows[title] += fmt.Sprintf("| [%s](%[1]s.md) | %s | %s | %s |\n", entry.ID, entry.Severity, seenIn(entry.Rule), entry.Summary)
	}
	var index strings.Builder
	for _, title := range append(titles, shared) {
		index.WriteString("\n## " + title + "\n\n| Rule | Severity | Seen in | Summary |\n|---|---|---|---|\n" + rows[title])
	}
	return index.String()
}
