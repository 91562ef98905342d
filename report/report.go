// Package report writes findings as text, JSON, SARIF and the CI formats.
package report

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"lrolint/internal/lint"
)

// Report is one run's result, with what the formats need to present it.
type Report struct {
	lint.Result
	Version  string
	Examples fs.FS // the rules' fixtures, for SARIF's help
	Stale    int   // baseline entries that no longer occur
	Hidden   int   // findings that --only left out
	Traffic  bool  // the inputs are recordings

	Color bool
	// FailuresShown says that the reader sees the failures on standard error,
	// so the text format need not repeat them.
	FailuresShown bool
}

// Format is a way of writing a report.
type Format struct {
	Name  string
	write func(*bufio.Writer, *Report) error
}

// The formats that other packages name.
const (
	Text     = "text"
	JSON     = "json"
	SARIF    = "sarif"
	Markdown = "markdown"
)

var formats = []Format{
	{Text, writeText}, {"compact", writeCompact}, {JSON, writeJSON}, {SARIF, writeSARIF},
	{"github", writeGitHub}, {"gitlab", writeGitLab}, {"junit", writeJUnit}, {Markdown, writeMarkdown},
}

// FormatNames returns the formats' names. The first is the default.
func FormatNames() []string {
	var names []string
	for _, format := range formats {
		names = append(names, format.Name)
	}
	return names
}

// FormatNamed returns a format.
func FormatNamed(name string) (Format, error) {
	if at := slices.Index(FormatNames(), name); at >= 0 {
		return formats[at], nil
	}
	return Format{}, fmt.Errorf("unknown format %q; use one of %s", name, strings.Join(FormatNames(), ", "))
}

// Write writes the report in this format.
func (f Format) Write(w io.Writer, report *Report) error {
	if f.Name != JSON {
		report = report.withSharedOnce()
	}
	return buffered(w, func(out *bufio.Writer) error { return f.write(out, report) })
}

// withSharedOnce returns the report with one finding for each fault that several
// operations share. Scripts get them all, since each has its own fingerprint.
func (r *Report) withSharedOnce() *Report {
	type fault struct {
		rule          *lint.Rule
		clause, place string
	}
	if !slices.ContainsFunc(r.Diagnostics, func(d lint.Diagnostic) bool { return d.IsShared }) {
		return r
	}
	once, seen := *r, map[fault]bool{}
	once.Diagnostics = slices.DeleteFunc(slices.Clone(r.Diagnostics), func(d lint.Diagnostic) bool {
		if !d.IsShared || d.Suppression != nil {
			return false
		}
		key := fault{d.Rule, d.Clause, position(d.Related[len(d.Related)-1].Span)}
		isRepeat := seen[key]
		seen[key] = true
		return isRepeat
	})
	return &once
}

// buffered lets write ignore output errors. The buffer keeps the first one, and
// Flush returns it.
func buffered(w io.Writer, write func(*bufio.Writer) error) error {
	out := bufio.NewWriterSize(w, 64<<10)
	if err := write(out); err != nil {
		return err
	}
	return out.Flush()
}

// where returns the diagnostics that match, in the order of the files.
func (r *Report) where(matches func(d *lint.Diagnostic) bool) []*lint.Diagnostic {
	var found []*lint.Diagnostic
	for i := range r.Diagnostics {
		if matches(&r.Diagnostics[i]) {
			found = append(found, &r.Diagnostics[i])
		}
	}
	return found
}

// findings returns the diagnostics that are not suppressed.
func (r *Report) findings() []*lint.Diagnostic {
	return r.where(func(d *lint.Diagnostic) bool { return d.Suppression == nil })
}

// worstFirst is findings with the errors before the warnings.
func (r *Report) worstFirst() []*lint.Diagnostic {
	return slices.Concat(r.withSeverity(lint.Error), r.withSeverity(lint.Warning))
}

func (r *Report) withSeverity(severity lint.Severity) []*lint.Diagnostic {
	return r.where(func(d *lint.Diagnostic) bool { return d.Suppression == nil && d.Severity == severity })
}

// withHelp is a finding's text for formats that have one field for it.
func withHelp(d *lint.Diagnostic) string { return d.Message + ". Help: " + d.Help }
