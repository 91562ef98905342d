package report

import (
	"fmt"
	"slices"
	"strings"

	"lrolint/internal/lint"
)

// testCoverage says how much of its spec a test run has covered.
func (r *Report) testCoverage() string {
	ran, failed := 0, 0
	for _, coverage := range r.Test.Coverage {
		if coverage.Ran {
			ran++
		}
		if coverage.SawFailure {
			failed++
		}
	}
	if len(r.Test.Coverage) == 0 {
		return "Found no long-running operation to run."
	}
	where := ""
	if len(r.Origins) > 0 {
		where = " on " + strings.Join(r.Origins, ", ")
	}
	return fmt.Sprintf("Ran %d of %s%s, and saw the failing path of %d.", ran, Count(len(r.Test.Coverage), "long-running operation"), where, failed)
}

// testRemarks names the LROs that a test run did not run, and what it left behind.
func testRemarks(test *lint.TestRun) []string {
	if test == nil {
		return nil
	}
	var reasons, remarks []string
	names := map[string][]string{}
	for _, coverage := range test.Coverage {
		reason := strings.TrimSuffix(coverage.NotRun, ".")
		switch {
		case coverage.Skipped:
			remarks = append(remarks, fmt.Sprintf("Skipped: %s (%s).", coverage.Name, reason))
		case !coverage.Ran:
			if names[reason] = append(names[reason], coverage.Name); len(names[reason]) == 1 {
				reasons = append(reasons, reason)
			}
		}
	}
	for _, reason := range reasons {
		remarks = append(remarks, fmt.Sprintf("Not run: %s (%s).", strings.Join(names[reason], ", "), reason))
	}
	for _, left := range test.Left {
		remarks = append(remarks, "Left behind: "+left+".")
	}
	return remarks
}

func (r *Report) coverageWithoutFindings() []lint.Coverage {
	if r.Test == nil {
		return nil
	}
	findings := r.findings()
	return slices.DeleteFunc(slices.Clone(r.Test.Coverage), func(c lint.Coverage) bool {
		return slices.ContainsFunc(findings, func(d *lint.Diagnostic) bool { return d.Method == c.Method && d.Path == c.Path })
	})
}

type jsonTest struct {
	Coverage   []jsonCoverage `json:"coverage"`
	LeftBehind []string       `json:"leftBehind"`
}

type jsonCoverage struct {
	Name       string `json:"name"`
	Method     string `json:"method"`
	Path       string `json:"path"`
	Ran        bool   `json:"ran"`
	SawFailure bool   `json:"sawFailure"`
	Skipped    bool   `json:"skipped"`
	Reason     string `json:"reason,omitempty"`
}

func newJSONTest(test *lint.TestRun) *jsonTest {
	if test == nil {
		return nil
	}
	wire := &jsonTest{Coverage: []jsonCoverage{}, LeftBehind: append([]string{}, test.Left...)}
	for _, c := range test.Coverage {
		wire.Coverage = append(wire.Coverage, jsonCoverage{
			Name: c.Name, Method: c.Method, Path: c.Path, Ran: c.Ran, SawFailure: c.SawFailure, Skipped: c.Skipped, Reason: c.NotRun,
		})
	}
	return wire
}
