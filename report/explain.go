package report

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"lrolint/internal/lint"
)

// Explanation returns a rule's manual page as plain text.
func Explanation(entry lint.Entry, fixtures fs.FS) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%s\n\n%s\n\n%s\n", entry.ID, entry.Summary, ruleFacts(entry))
	for _, part := range manual(entry, fixtures) {
		fmt.Fprintf(&page, "\n%s\n\n  %s\n", part.title, strings.ReplaceAll(part.text, "\n", "\n  "))
	}
	return page.String()
}

// manualPart is one section of a rule's page, in the terminal or in Markdown.
type manualPart struct {
	title, text string
	isYAML      bool
}

func manual(entry lint.Entry, fixtures fs.FS) []manualPart {
	parts := []manualPart{{title: "Why", text: entry.Why}, {title: "What it reports", text: entry.Reports}}
	parts = append(parts, examplesOf(entry, fixtures)...)
	if entry.ChecksSpecs() && !entry.IsShared() {
		parts = append(parts, manualPart{title: "To accept a finding", text: exceptionFor(entry), isYAML: true})
	}
	if link := entry.Link(); link != "" {
		parts = append(parts, manualPart{title: "Guideline", text: link})
	}
	return parts
}

func exceptionFor(entry lint.Entry) string {
	lines := []string{"# On the object that has the finding, or on one that holds it:", entry.Ruleset.Exceptions.Extension + ":", "  " + entry.ID + ": Your reason."}
	var others []string
	for key, scope := range entry.Ruleset.Exceptions.Aliases {
		if slices.Contains(scope.Rules, entry.ID) {
			others = append(others, "#   "+key)
		}
	}
	slices.Sort(others)
	if others != nil {
		lines = append(lines, "# Other keys that cover some or all of its findings:")
	}
	return strings.Join(append(lines, others...), "\n")
}

func ruleFacts(entry lint.Entry) string {
	facts := fmt.Sprintf("Default severity: %s. Seen in: %s.", entry.Severity, seenIn(entry.Rule))
	if entry.IsShared() {
		return facts
	}
	return facts + " Convention: " + entry.Ruleset.Name + "."
}

func seenIn(rule *lint.Rule) string {
	var kinds []string
	if rule.ChecksSpecs() {
		kinds = append(kinds, "spec")
	}
	if rule.ChecksTraffic() {
		kinds = append(kinds, "traffic")
	}
	return strings.Join(kinds, ", ")
}
