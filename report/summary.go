package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lrolint/internal/lint"
)

// Count puts a number before a noun, in the plural if need be.
func Count(number int, noun string) string {
	switch {
	case number == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "ry"):
		return fmt.Sprintf("%d %sies", number, strings.TrimSuffix(noun, "y"))
	}
	return fmt.Sprintf("%d %ss", number, noun)
}

func (r *Report) suppressed() (excepted, baselined int) {
	for i := range r.Diagnostics {
		if suppression := r.Diagnostics[i].Suppression; suppression != nil && suppression.Kind == lint.ByBaseline {
			baselined++
		} else if suppression != nil {
			excepted++
		}
	}
	return excepted, baselined
}

// summary says what was found and what was checked, so that silence means something.
func (r *Report) summary() string {
	excepted, baselined := r.suppressed()
	text := fmt.Sprintf("%s, %s, %d excepted", Count(r.Count(lint.Error), "error"), Count(r.Count(lint.Warning), "warning"), excepted)
	if baselined > 0 {
		text += fmt.Sprintf(", %d baselined", baselined)
	}
	text += ". " + r.coverage()
	if len(r.Failures) > 0 {
		text += fmt.Sprintf(" %s kept the check from being complete.", Count(len(r.Failures), "failure"))
	}
	return text
}

func (r *Report) coverage() string {
	where, others := "in "+Count(len(r.Inputs), "file"), Count(r.Endpoints, "Operations endpoint")
	if r.Traffic {
		where, others = "in "+Count(len(r.Inputs), "recording"), Count(r.Polls, "poll")
		if len(r.Origins) > 0 {
			where = "of " + strings.Join(r.Origins, ", ") + " " + where
		}
	}
	switch {
	case len(r.Inputs) == 0:
		return "Nothing was checked."
	case len(r.Operations)+r.Endpoints == 0:
		return fmt.Sprintf("Found no long-running operation %s.", where)
	}
	return fmt.Sprintf("Checked %s and %s %s.", Count(len(r.Operations), "long-running operation"), others, where)
}

// remarks are the lines that go before the summary.
func (r *Report) remarks() []string {
	var remarks []string
	for _, reason := range slices.Sorted(maps.Keys(r.Unchecked)) {
		remarks = append(remarks, fmt.Sprintf("Not checked: %s (%s).", reason, Count(r.Unchecked[reason], "time")))
	}
	if r.Mended > 0 {
		remarks = append(remarks, fmt.Sprintf(`Now mended: %s of the baseline. Run "lrolint lint --prune-baseline", so that what is mended cannot come back.`, Count(r.Mended, "entry")))
	}
	return remarks
}

func (r *Report) fixable() (safe, unsafe int) {
	for _, d := range r.findings() {
		switch d.Safety {
		case lint.Safe:
			safe++
		case lint.Unsafe:
			unsafe++
		case lint.NoChange:
		}
	}
	return safe, unsafe
}

func (r *Report) fixHint() string {
	switch safe, unsafe := r.fixable(); {
	case safe > 0 && unsafe > 0:
		return fmt.Sprintf(`"lrolint fix" can mend up to %s, and %d more with --unsafe.`, Count(safe, "finding"), unsafe)
	case safe > 0:
		return fmt.Sprintf(`"lrolint fix" can mend up to %s.`, Count(safe, "finding"))
	case unsafe > 0:
		return fmt.Sprintf(`"lrolint fix --unsafe" can mend up to %s.`, Count(unsafe, "finding"))
	}
	return ""
}
