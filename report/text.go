package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/fatih/color"
	"github.com/mattn/go-runewidth"

	"lrolint/internal/lint"
	"lrolint/internal/source"
)

type paint func(string) string

type palette struct{ bold, faint, error, warning, help, good paint }

func newPalette(enabled bool) palette {
	newPaint := func(attributes ...color.Attribute) paint {
		if !enabled {
			return func(text string) string { return text }
		}
		style := color.New(attributes...)
		style.EnableColor()
		return func(text string) string { return style.Sprint(text) }
	}
	return palette{
		bold: newPaint(color.Bold), faint: newPaint(color.Faint), help: newPaint(color.FgCyan), good: newPaint(color.FgGreen),
		error: newPaint(color.FgRed, color.Bold), warning: newPaint(color.FgYellow, color.Bold),
	}
}

func (p palette) of(severity lint.Severity) paint {
	if severity == lint.Error {
		return p.error
	}
	return p.warning
}

func position(span source.Span) string {
	return span.File.Name + ":" + strconv.Itoa(span.Line) + ":" + strconv.Itoa(span.Column)
}

// Failure returns the line that says why something could not be checked.
func Failure(failure *source.Error, colored bool) string {
	colors, where := newPalette(colored), failure.File.Name
	if failure.Line > 0 {
		where += ":" + strconv.Itoa(failure.Line)
	}
	return fmt.Sprintf("%s %s %s", colors.bold(Line(where)+":"), colors.error("cannot check:"), Plain(failure.Message))
}

func writeText(out *bufio.Writer, r *Report) error {
	colors := newPalette(r.Color)
	for _, d := range r.findings() {
		writeFinding(out, d, colors)
	}
	writeFailures(out, r, "\n\n")
	writeCounts(out, r, colors)
	writeSummary(out, r, r.fixHint(), colors)
	return nil
}

// writeCompact writes one line for each finding, in the form that editors and grep know.
func writeCompact(out *bufio.Writer, r *Report) error {
	colors := newPalette(r.Color)
	for _, d := range r.findings() {
		writeHeadline(out, d, colors)
	}
	writeFailures(out, r, "\n")
	writeSummary(out, r, "", colors)
	return nil
}

func writeFailures(out *bufio.Writer, r *Report, separator string) {
	if !r.FailuresShown {
		for _, failure := range r.Failures {
			fmt.Fprint(out, Failure(failure, r.Color), separator)
		}
	}
}

// writeSummary writes the remarks and the summary that end a text report.
func writeSummary(out *bufio.Writer, r *Report, hint string, colors palette) {
	for _, remark := range append(r.remarks(), hint) {
		if remark != "" {
			fmt.Fprintln(out, Plain(remark))
		}
	}
	tone := colors.good
	if r.Count(lint.Error)+len(r.Failures) > 0 {
		tone = colors.error
	} else if r.Count(lint.Warning) > 0 {
		tone = colors.warning
	}
	fmt.Fprintln(out, tone(Plain(r.summary())))
}

func writeHeadline(out *bufio.Writer, d *lint.Diagnostic, colors palette) {
	fmt.Fprintf(out, "%s %s %s %s\n", colors.bold(Line(position(d.Span))+":"), colors.of(d.Severity)(string(d.Severity)+":"), Plain(d.Message), colors.faint("["+d.Rule.ID+"]"))
}

func writeFinding(out *bufio.Writer, d *lint.Diagnostic, colors palette) {
	tone := colors.of(d.Severity)
	writeHeadline(out, d, colors)
	if d.OnTraffic {
		writeTimeline(out, d.Timeline, colors, tone)
	} else {
		writeExcerpt(out, d.Span, colors, tone)
		for _, note := range d.Related {
			fmt.Fprintf(out, "   %s %s: %s\n", colors.help("note:"), Plain(position(note.Span)), Plain(note.Message))
		}
	}
	fmt.Fprintf(out, "   %s %s\n\n", colors.help("help:"), Plain(d.Help))
}

// width returns a text's width on a terminal. It ignores the locale, so that a
// report is the same on every machine.
var width = (&runewidth.Condition{StrictEmojiNeutral: true}).StringWidth

func writeExcerpt(out *bufio.Writer, span source.Span, colors palette, tone paint) {
	shown := func(text string) string { return Plain(strings.ReplaceAll(text, "\t", "    ")) }
	number := fmt.Sprintf("%5d", span.Line)
	fmt.Fprintf(out, "%s %s\n", colors.faint(number+" |"), shown(span.Before+span.Marked+span.After))
	fmt.Fprintf(out, "%s %s%s\n", colors.faint(strings.Repeat(" ", len(number))+" |"),
		strings.Repeat(" ", width(shown(span.Before))), tone(strings.Repeat("^", max(width(shown(span.Marked)), 1))))
}

func writeTimeline(out *bufio.Writer, timeline []lint.Step, colors palette, tone paint) {
	for _, step := range timeline {
		if step.Skipped > 0 {
			fmt.Fprintln(out, colors.faint(fmt.Sprintf("      | … %d more", step.Skipped)))
		}
		if step.IsFault {
			fmt.Fprintf(out, "    %s %s %s\n", tone(">"), colors.faint("|"), tone(Plain(step.Text)))
		} else {
			fmt.Fprintf(out, "      %s %s\n", colors.faint("|"), Plain(step.Text))
		}
	}
}
