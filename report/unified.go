package report

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/fix"
)

// contextLines is how many unchanged lines surround each change of a diff.
const contextLines = 3

// lineChange replaces whole lines, each with its line break.
type lineChange struct {
	at             int // the index of the first removed line, or of the line that follows the added ones
	removed, added []string
}

func (c lineChange) end() int { return c.at + len(c.removed) }

// lineChanges widens a file's edits to whole lines. A diff made from the edits
// shows just what changed, where comparing two texts full of repeated lines does not.
func lineChanges(rewrite fix.Rewrite) (changes []lineChange) {
	text, line, counted := string(rewrite.Before.Text), 0, 0
	for edits := rewrite.Edits; len(edits) > 0; {
		start := strings.LastIndexByte(text[:edits[0].Start], '\n') + 1
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		var after strings.Builder
		end := start
		for ; len(edits) > 0 && !strings.Contains(text[end:edits[0].Start], "\n"); edits = edits[1:] {
			after.WriteString(text[end:edits[0].Start] + edits[0].Text)
			end = edits[0].End
		}
		rest := text[end:]
		if lineEnd := strings.IndexByte(rest, '\n'); lineEnd >= 0 {
			rest = rest[:lineEnd+1]
		}
		c := lineChange{line, slices.Collect(strings.Lines(text[start : end+len(rest)])), slices.Collect(strings.Lines(after.String() + rest))}
		for len(c.removed) > 0 && len(c.added) > 0 && c.removed[0] == c.added[0] {
			c = lineChange{c.at + 1, c.removed[1:], c.added[1:]}
		}
		for len(c.removed) > 0 && len(c.added) > 0 && c.removed[len(c.removed)-1] == c.added[len(c.added)-1] {
			c.removed, c.added = c.removed[:len(c.removed)-1], c.added[:len(c.added)-1]
		}
		if len(c.removed)+len(c.added) > 0 {
			changes = append(changes, c)
		}
	}
	return changes
}

// unified returns the lines of a unified diff of one file.
func unified(name string, rewrite fix.Rewrite) []string {
	diff := []string{"--- a/" + name + "\n", "+++ b/" + name + "\n"}
	add := func(sign string, lines []string) {
		for _, line := range lines {
			if diff = append(diff, sign+strings.TrimSuffix(line, "\n")+"\n"); !strings.HasSuffix(line, "\n") {
				diff = append(diff, "\\ No newline at end of file\n")
			}
		}
	}
	lines, growth := slices.Collect(strings.Lines(string(rewrite.Before.Text))), 0
	for changes := lineChanges(rewrite); len(changes) > 0; {
		start, heading, earlierGrowth := max(changes[0].at-contextLines, 0), len(diff), growth
		diff = append(diff, "")
		end := start
		for ; len(changes) > 0 && changes[0].at-end <= 2*contextLines; changes = changes[1:] {
			c := changes[0]
			add(" ", lines[end:c.at])
			add("-", c.removed)
			add("+", c.added)
			end, growth = c.end(), growth+len(c.added)-len(c.removed)
		}
		last := min(end+contextLines, len(lines))
		add(" ", lines[end:last])
		diff[heading] = fmt.Sprintf("@@ -%d,%d +%d,%d @@\n", start+1, last-start, start+1+earlierGrowth, last-start+growth-earlierGrowth)
	}
	return diff
}
