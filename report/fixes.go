package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"lrolint/internal/fix"
	"lrolint/internal/lint"
)

// Fixes is what fix did, with the report on the edited specs.
type Fixes struct {
	Report
	fix.Outcome
	Overlay string // the file that the edits went to, if the spec was left alone
}

// WriteText lists what the server must now do and what is left, then sums up.
func (f *Fixes) WriteText(w io.Writer) error {
	return buffered(w, func(out *bufio.Writer) error {
		colors := newPalette(f.Color)
		f.writeServerChanges(out, colors)
		hint := f.writeLeft(out, colors)
		if f.Overlay == "" {
			fmt.Fprintln(out, Plain(f.tally("Fixed")))
		} else {
			fmt.Fprintln(out, Plain("Wrote "+f.Overlay+". "+f.tally("Applied, it fixes")))
		}
		writeSummary(out, &f.Report, hint, colors)
		return nil
	})
}

func (f *Fixes) writeServerChanges(out *bufio.Writer, colors palette) {
	if len(f.Rewrites) > 0 {
		fmt.Fprintln(out, colors.bold("Only the contract has changed. The server must now:"))
		defer fmt.Fprintln(out)
	}
	for _, fixed := range f.Specs {
		var subjects []string
		texts := map[string][]string{}
		for _, change := range fixed.ServerChanges {
			if texts[change.Subject] == nil {
				subjects = append(subjects, change.Subject)
			}
			if !slices.Contains(texts[change.Subject], change.Text) {
				texts[change.Subject] = append(texts[change.Subject], change.Text)
			}
		}
		for _, subject := range subjects {
			heading := subject
			if len(f.Specs) > 1 {
				heading += " (" + fixed.Names.Name + ")"
			}
			fmt.Fprintf(out, "  %s\n", Line(heading))
			for _, text := range texts[subject] {
				fmt.Fprintf(out, "    - %s\n", Plain(text))
			}
		}
	}
}

// writeLeft lists the findings that need a person, and returns a line on those
// that another run could fix.
func (f *Fixes) writeLeft(out *bufio.Writer, colors palette) (hint string) {
	count, later := 0, Report{}
	for i := range f.Diagnostics {
		d := &f.Diagnostics[i]
		if d.NotFixed == "" && (d.Suppression != nil || d.Safety != lint.NoChange) {
			later.Diagnostics = append(later.Diagnostics, *d)
			continue
		}
		if count++; count == 1 {
			fmt.Fprintln(out, colors.bold("Left to fix by hand:"))
		}
		writeHeadline(out, d, colors)
		if d.NotFixed != "" {
			fmt.Fprintf(out, "   %s %s\n", colors.help("not fixed:"), Plain(d.NotFixed))
		}
		fmt.Fprintf(out, "   %s %s\n", colors.help("help:"), Plain(d.Help))
	}
	if count > 0 {
		fmt.Fprintln(out)
	}
	return later.fixHint()
}

func (f *Fixes) tally(verb string) string {
	if len(f.Rewrites) == 0 {
		return "Nothing to change."
	}
	count := 0
	for _, fixed := range f.Specs {
		count += len(fixed.ServerChanges)
	}
	where := Count(len(f.Rewrites), "file")
	if len(f.Rewrites) <= 3 {
		var names []string
		for _, rewrite := range f.Rewrites {
			names = append(names, rewrite.After.Name)
		}
		where = strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s %s in %s.", verb, Count(count, "finding"), where)
}
