package report

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode"

	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/rules"
)

func fileNamed(name string) *source.Names {
	return &source.Names{Path: "/repo/" + name, Name: name, RepoPath: name}
}

func finding(file *source.Names, line int, severity lint.Severity, text string) lint.Diagnostic {
	return lint.Diagnostic{
		File: file, Line: line, Column: 3, EndColumn: 7, Before: "  ", Marked: text, LineHash: "1:1",
		Input: file, Method: "POST", Path: text,
		Rule: rules.Catalog[0].Rules[0], Severity: severity, Message: text, Help: text, Fingerprint: fmt.Sprint(line),
	}
}

func reportOf(diagnostics ...lint.Diagnostic) *Report {
	return &Report{
		Diagnostics: diagnostics, Inputs: []*source.Names{fileNamed("a.yaml")}, Rulesets: rules.Catalog,
		Version: "1.0.0", Examples: os.DirFS("../testdata/rules"),
	}
}

// many returns warnings, and after them errors.
func many(warnings, errors int) *Report {
	report, file := reportOf(), fileNamed("a.yaml")
	for i := range warnings + errors {
		severity := lint.Warning
		if i >= warnings {
			severity = lint.Error
		}
		report.Diagnostics = append(report.Diagnostics, finding(file, i+1, severity, "a fault"))
	}
	return report
}

// saying returns a report with one text in every place that users can fill.
func saying(text string) *Report {
	file := fileNamed(text)
	shown, excepted, recorded := finding(file, 1, lint.Error, text), finding(file, 2, lint.Error, text), finding(file, 3, lint.Warning, text)
	shown.Related = []lint.Note{{File: fileNamed(text + "2"), Line: 4, Column: 1, EndColumn: 2, Message: text}}
	excepted.Suppression = &lint.Suppression{Kind: lint.ByException, Reason: text}
	recorded.OnTraffic, recorded.Timeline = true, []lint.Step{{Text: text}, {Text: text, IsFault: true}}
	report := reportOf(shown, excepted, recorded)
	report.Failures = []*source.Error{{File: file, Line: 5, Message: text}}
	report.Operations = []lint.Operation{{File: file, Method: text, Path: text, ID: text, Parent: text, Endpoints: []string{text}}}
	report.Traffic, report.Origins, report.Unchecked = true, []string{text}, map[string]int{text: 1}
	return report
}

func written(t *testing.T, name string, report *Report) string {
	t.Helper()
	format, err := FormatNamed(name)
	var out strings.Builder
	if err = errors.Join(err, format.Write(&out, report)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func decoded[Wire any](t *testing.T, text string) (wire Wire) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &wire); err != nil {
		t.Fatal(err)
	}
	return wire
}

const unruly = "::stop-commands::x\n::stop-commands::y\r \x1b]0;t\a\u009b2J ##[group]z ##vso[task.complete]w \u202e\u2028\x00\xff"

func TestUsersTextCannotDriveATerminalOrALog(t *testing.T) {
	report, outputs := saying(unruly), map[string]string{}
	for _, name := range FormatNames() {
		outputs[name] = written(t, name, report)
	}
	for _, name := range []string{Text, JSON, Markdown} {
		var out bytes.Buffer
		if err := Inventory(&out, name, []lint.Result{report.Result}); err != nil {
			t.Fatal(err)
		}
		outputs["list as "+name] = out.String()
	}
	for name, output := range outputs {
		if !strings.Contains(output, "stop-commands") {
			t.Errorf("%s lost the text", name)
		}
		for line := range strings.SplitSeq(output, "\n") {
			isControl := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl) }
			if strings.HasPrefix(strings.TrimSpace(line), "::stop") || strings.Contains(line, "##[") || strings.Contains(line, "##vso[") || strings.ContainsFunc(line, isControl) {
				t.Errorf("%s has the line %q", name, line)
			}
		}
	}
}

func TestJSONKeepsUsersTextExactly(t *testing.T) {
	text := strings.ToValidUTF8(unruly, "")
	if got := decoded[jsonReport](t, written(t, JSON, saying(text))).Findings[0].Message; got != text {
		t.Errorf("got %q", got)
	}
}

func TestTheUnderlineStandsBeneathWideText(t *testing.T) {
	d := finding(fileNamed("a.yaml"), 1, lint.Error, "注文")
	d.Before = "\t注: "
	if got, want := written(t, Text, reportOf(d)), "    1 |     注: 注文\n      |         ^^^^\n"; !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestGitHubEscapesPropertiesAndMessages(t *testing.T) {
	got := written(t, "github", reportOf(finding(fileNamed("a,b:100%.yaml"), 2, lint.Error, "50%0A, a::b")))
	want := "::error file=a%2Cb%3A100%25.yaml,line=2,endLine=2,col=3,endColumn=7,title=" + rules.Catalog[0].Rules[0].ID + "::50%250A, a::b. Help: "
	if !strings.HasPrefix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestGitHubPutsTheWorstFirstAndCountsWhatIsNotAnnotated(t *testing.T) {
	got := written(t, "github", many(12, 13))
	if !strings.HasPrefix(got, "::error ") || strings.Count(got, "::warning ") != 12 || !strings.Contains(got, "see the log for 5 more") {
		t.Errorf("got\n%s", got)
	}
	if got := written(t, "github", many(10, 10)); strings.Contains(got, "::notice") {
		t.Errorf("nothing is left over in\n%s", got)
	}
}

func TestGitLabHasOneValidIssueForEachFindingAndFailure(t *testing.T) {
	if got := written(t, "gitlab", reportOf()); got != "[]\n" {
		t.Errorf("a clean report is %q", got)
	}
	report := saying("a.yaml")
	report.Failures = append(report.Failures, &source.Error{File: fileNamed("a.yaml"), Message: "a.yaml"})
	severities, fingerprints := "", map[string]bool{}
	for _, issue := range decoded[[]gitlabIssue](t, written(t, "gitlab", report)) {
		if fingerprints[issue.Fingerprint] || issue.Location.Lines.Begin < 1 || issue.CheckName == "" {
			t.Errorf("GitLab would drop %+v", issue)
		}
		severities, fingerprints[issue.Fingerprint] = severities+issue.Severity+" ", true
	}
	if severities != "blocker blocker major minor " {
		t.Errorf("got %s", severities)
	}
}

func junitOf(t *testing.T, report *Report) junitSuite {
	t.Helper()
	var suites junitSuites
	if err := xml.Unmarshal([]byte(written(t, "junit", report)), &suites); err != nil {
		t.Fatal(err)
	}
	return suites.Suite
}

func TestJUnitFailsWhatFailsTheRun(t *testing.T) {
	for threshold, want := range map[lint.Threshold]int{"error": 1, "warning": 2, lint.Never: 0} {
		report := saying(unruly + "]]></failure>\uffff")
		for i := range report.Diagnostics {
			report.Diagnostics[i].FailOn = threshold
		}
		if suite := junitOf(t, report); suite.Failures != want || suite.Errors != 1 || suite.Skipped != 1 || suite.Tests != len(suite.Cases) {
			t.Errorf("with %s: %+v", threshold, suite)
		}
	}
	if cases := junitOf(t, reportOf()).Cases; len(cases) != 1 || cases[0].Failure != nil {
		t.Errorf("a clean report needs a passing case, and has %+v", cases)
	}
}

func TestGitLabShowsAWarningThatPassesInJUnit(t *testing.T) {
	test := junitOf(t, many(1, 0)).Cases[0]
	if test.Failure != nil || !strings.Contains(test.Name, "a.yaml:1:3: warning: a fault") {
		t.Errorf("got %+v", test)
	}
}

func TestALongReportHasCounts(t *testing.T) {
	report := many(longReport-3, 2)
	if got := written(t, Text, report); strings.Contains(got, "ERRORS") {
		t.Errorf("a short report has counts:\n%s", got)
	}
	other, excepted := finding(fileNamed("b.yaml"), 1, lint.Warning, "a fault"), report.Diagnostics[0]
	other.Rule, excepted.Suppression = rules.Catalog[0].Rules[1], &lint.Suppression{}
	report.Diagnostics, report.Inputs = append(report.Diagnostics, other, excepted), append(report.Inputs, other.File)
	want := fmt.Sprintf(`ERRORS  WARNINGS  RULE
     2        17  %s
     0         1  %s

ERRORS  WARNINGS  SPEC
     2        17  a.yaml
     0         1  b.yaml
`, excepted.Rule.ID, other.Rule.ID)
	if got := written(t, Text, report); !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
	if got := written(t, Markdown, report); !strings.Contains(got, "| 2 | 17 | "+excepted.Rule.ID) || !strings.Contains(got, "| 0 | 1 | b.yaml |") {
		t.Errorf("got\n%s", got)
	}
}

func TestMarkdownListsExceptionsButNotTheBaseline(t *testing.T) {
	report := many(0, 3)
	for i, kind := range []lint.SuppressionKind{lint.ByException, lint.ByConfig, lint.ByBaseline} {
		report.Diagnostics[i].Suppression = &lint.Suppression{Kind: kind, Reason: "Agreed."}
	}
	got := written(t, Markdown, report)
	if !strings.Contains(got, "| a.yaml:1 | a fault | Agreed. | the spec |") || !strings.Contains(got, "| Agreed. | the config |") || strings.Contains(got, "a.yaml:3") {
		t.Errorf("got\n%s", got)
	}
}

func TestMarkdownShowsUsersTextAsText(t *testing.T) {
	got := written(t, "markdown", saying("a|b <img> [x](https://example.com) `c` *d* @team\n# e"))
	want := "a\\|b &lt;img&gt; \\[x\\](https:&#8203;//example.com) \\`c\\` \\*d\\* @&#8203;team\\\\n\\# e"
	if strings.Count(got, want) != strings.Count(got, "img") || !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestMarkdownFitsAJobSummary(t *testing.T) {
	got := written(t, "markdown", many(20_000, 1))
	left := 20_001 - strings.Count(got, "a fault. Help")
	if len(got) >= 1<<20 || !strings.Contains(got, "| error |") || !strings.Contains(got, fmt.Sprintf("\n%d more did not fit", left)) {
		t.Errorf("%d bytes, ending in %s", len(got), got[len(got)-200:])
	}
}
