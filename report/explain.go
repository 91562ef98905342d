package report

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
)

// Explanation returns a rule's manual page as plain text. If the entry's convention
// is in use, the page also says what it asks for there.
func Explanation(entry lint.Entry, fixtures fs.FS) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%s\n\n%s\n\n%s\n", entry.ID, entry.Summary, ruleFacts(entry))
	for _, part := range manual(entry, fixtures) {
		fmt.Fprintf(&page, "\n%s\n\n  %s\n", part.title, strings.ReplaceAll(part.text, "\n", "\n  "))
	}
	return page.String()
}

// asked says how a convention file fills in or varies a rule, or returns "".
func asked(entry lint.Entry) string {
	lines := renames(entry.Ruleset.Operation, entry.Reports)
	if entry.Asks != nil {
		lines = strings.Split(entry.Asks(entry.Ruleset.Convention), "\n")
	}
	for i, line := range lines {
		lines[i] = Line(line)
	}
	return strings.Join(lines, "\n")
}

// renames gives the new names of the fields that a text mentions.
func renames(parent lro.Field, text string) []string {
	var lines []string
	for _, field := range parent.Fields {
		if field.Name != field.Key() && strings.Contains(text, field.Key()) {
			lines = append(lines, fmt.Sprintf("%s is called %s.", field.Key(), field.Name))
		}
		lines = append(lines, renames(field, text)...)
	}
	return lines
}

// manualPart is one section of a rule's page, in the terminal or in Markdown.
type manualPart struct {
	title, text string
	isYAML      bool
	hasUserText bool // it has words from a convention file
}

func manual(entry lint.Entry, fixtures fs.FS) []manualPart {
	parts := []manualPart{{title: "Why", text: entry.Why}, {title: "What it reports", text: entry.Reports}}
	if text := asked(entry); entry.IsInUse && text != "" {
		parts = slices.Insert(parts, 0, manualPart{title: "Under " + Line(entry.Ruleset.Name), text: text, hasUserText: true})
	}
	parts = append(parts, examplesOf(entry, fixtures)...)
	if entry.ChecksSpecs() && !entry.InEveryConvention() {
		parts = append(parts, manualPart{title: "To accept a finding", text: exceptionFor(entry), isYAML: true})
	}
	if link := entry.Link(); link != "" {
		parts = append(parts, manualPart{title: "Guideline", text: link})
	}
	return parts
}

func exceptionFor(entry lint.Entry) string {
	key := entry.Ruleset.Exceptions.Key(entry.ID)
	lines := []string{"# On the object that has the finding, or on one that holds it:", entry.Ruleset.Exceptions.Extension + ":", "  " + key + ": Your reason."}
	var others []string
	for alias, scope := range entry.Ruleset.Exceptions.Aliases {
		if slices.Contains(scope.Rules, entry.ID) {
			others = append(others, "#   "+alias)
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
	if entry.InEveryConvention() {
		return facts
	}
	if entry.Ruleset.FromFacts {
		return facts + " Convention: any that is written as a file."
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
