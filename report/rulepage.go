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
		if part.isYAML {
			text = "```yaml\n" + part.text + "\n```"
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
	rows := map[string]string{}
	for _, entry := range catalog.Entries() {
		title := entry.Ruleset.Title
		if entry.IsShared() {
			title = shared
		}
		rows[title] += fmt.Sprintf("| [%s](%[1]s.md) | %s | %s | %s |\n", entry.ID, entry.Severity, seenIn(entry.Rule), entry.Summary)
	}
	table := func(title string) string {
		return "\n## " + title + "\n\n| Rule | Severity | Seen in | Summary |\n|---|---|---|---|\n" + rows[title]
	}
	var index strings.Builder
	for _, ruleset := range catalog {
		index.WriteString(table(ruleset.Title))
	}
	return index.String() + table(shared)
}
