package rules_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const harExtension = ".har.yaml"

// The kinds of outcome, besides the two severities.
const (
	excepted  = "excepted"
	failure   = "failure"
	unchecked = "unchecked"
)

// outcome is one thing that a run says.
type outcome struct {
	Kind                              string
	Rule, Clause, File, Message, Help string
	Line                              int
}

func (o outcome) String() string {
	return fmt.Sprintf("%s:%d: %s: %s [%s %s]", o.File, o.Line, o.Kind, o.Message, o.Rule, o.Clause)
}

type expectation struct {
	line    int
	kind    string
	clause  string // "" for a failure or something unchecked
	pattern *regexp.Regexp
}

type fixture struct {
	name         string
	config       string
	convention   string // a built-in name, or a file in the folder above
	allRules     bool   // other rules' findings count too
	expectations []expectation
}

func readFixture(t *testing.T, name string) fixture {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	f := fixture{name: name}
	wantPart := regexp.MustCompile(`^ (?:(warning|excepted|failure|unchecked) )?(?:([\w$][^\s"]*) )?("(?:[^"\\]|\\.)+"|` + "`[^`]+`)")
	for i, line := range strings.Split(string(text), "\n") {
		if setting, ok := strings.CutPrefix(line, "# config: "); ok {
			f.config += setting + "\n"
		}
		if name, ok := strings.CutPrefix(line, "# convention: "); ok {
			f.convention = name
		}
		f.allRules = f.allRules || line == "# all rules"
		for _, rest, more := strings.Cut(line, "# want"); more; more = rest != "" {
			part := wantPart.FindStringSubmatch(rest)
			if part == nil {
				t.Fatalf(`%s:%d: write # want [KIND] CLAUSE "regex"`, name, i+1)
			}
			pattern, err := strconv.Unquote(part[3])
			if err != nil {
				t.Fatalf("%s:%d: %s: %v", name, i+1, part[3], err)
			}
			f.expectations = append(f.expectations, expectation{i + 1, cmp.Or(part[1], "error"), part[2], regexp.MustCompile(pattern)})
			rest = rest[len(part[0]):]
		}
	}
	return f
}

func (f fixture) wants(kind string) bool {
	return slices.ContainsFunc(f.expectations, func(want expectation) bool { return want.kind == kind })
}

// compare pairs each expectation with one outcome, and fails on what is left of either.
func (f fixture) compare(t *testing.T, outcomes []outcome) {
	t.Helper()
	for _, want := range f.expectations {
		at := slices.IndexFunc(outcomes, func(found outcome) bool {
			isHere := found.Line == want.line && filepath.Base(found.File) == filepath.Base(f.name)
			return found.Kind == want.kind && found.Clause == want.clause && (isHere || want.kind == unchecked) && want.pattern.MatchString(found.Message+"; "+found.Help)
		})
		if at < 0 {
			t.Errorf("missing: %s:%d: %s: %s %s", f.name, want.line, want.kind, want.clause, want.pattern)
			continue
		}
		outcomes = slices.Delete(outcomes, at, at+1)
	}
	for _, found := range outcomes {
		if found.Kind != unchecked { // the summary does not say which rule counted it
			t.Errorf("extra: %s", found)
		}
	}
}
