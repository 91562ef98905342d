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

// excepted returns the diagnostics that an exception in a spec or in the config covers.
func (r *Report) excepted() []*lint.Diagnostic {
	return r.where(func(d *lint.Diagnostic) bool { return d.Suppression != nil && d.Suppression.Kind != lint.ByBaseline })
}

// summary says what was checked as well as what was found, so that a run that
// checked nothing does not look like a pass.
func (r *Report) summary() string {
	excepted := len(r.excepted())
	text := fmt.Sprintf("%s, %s, %d excepted", Count(r.Count(lint.Error), "error"), Count(r.Count(lint.Warning), "warning"), excepted)
	if baselined := len(r.Diagnostics) - len(r.findings()) - excepted; baselined > 0 {
		text += fmt.Sprintf(", %d baselined", baselined)
	}
	text += ". " + r.coverage()
	if len(r.Failures) > 0 {
		text += fmt.Sprintf(" %s kept the check from being complete.", Count(len(r.Failures), "failure"))
	}
	return text
}

func (r *Report) coverage() string {
	if r.Test != nil {
		return r.testCoverage()
	}
	if len(r.Inputs) == 0 {
		return "Nothing was checked."
	}
	where, others := "in "+Count(len(r.Inputs), "file"), Count(r.Endpoints, r.Rulesets[0].EndpointName)
	if r.Traffic {
		where, others = "in "+Count(len(r.Inputs), "recording"), Count(r.Polls, "poll")
		if len(r.Origins) > 0 {
			where = "of " + strings.Join(r.Origins, ", ") + " " + where
		}
	}
	if len(r.Operations)+r.Endpoints == 0 {
		return fmt.Sprintf("Found no long-running operation %s.", where)
	}
	return fmt.Sprintf("Checked %s and %s %s.", Count(len(r.Operations), "long-running operation"), others, where)
}

// remarks are the lines that go before the summary.
func (r *Report) remarks() []string {
	remarks := testRemarks(r.Test)
	for _, reason := range slices.Sorted(maps.Keys(r.Unchecked)) {
		remarks = append(remarks, fmt.Sprintf("Not checked: %s (%s).", reason, Count(r.Unchecked[reason], "time")))
	}
	if r.Hidden > 0 {
		remarks = append(remarks, fmt.Sprintf("Left out by --only: %s of other rules.", Count(r.Hidden, "finding")))
	}
	if r.Stale > 0 {
		command := "lint"
		if r.Test != nil {
			command = "test ..."
		} else if r.Traffic {
			command = "traffic ..."
		}
		remarks = append(remarks, fmt.Sprintf(`Now fixed: %s of the baseline. Run "lrolint %s --prune-baseline", so that what is fixed cannot come back.`, Count(r.Stale, "entry"), command))
	}
	return remarks
}

func (r *Report) fixable(safety lint.Safety) int {
	return len(r.where(func(d *lint.Diagnostic) bool { return d.Suppression == nil && d.Safety == safety }))
}

func (r *Report) fixHint() string {
	switch safe, unsafe := r.fixable(lint.Safe), r.fixable(lint.Unsafe); {
	case safe > 0 && unsafe > 0:
		return fmt.Sprintf(`"lrolint fix" can fix up to %s, and %d more with --unsafe.`, Count(safe, "finding"), unsafe)
	case safe > 0:
		return fmt.Sprintf(`"lrolint fix" can fix up to %s.`, Count(safe, "finding"))
	case unsafe > 0:
		return fmt.Sprintf(`"lrolint fix --unsafe" can fix up to %s.`, Count(unsafe, "finding"))
	}
	return ""
}
