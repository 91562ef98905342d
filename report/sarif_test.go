package report

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"lrolint/internal/lint"
	"lrolint/internal/source"
)

func runOf(t *testing.T, report *Report) sarifRun {
	t.Helper()
	return decoded[sarifLog](t, written(t, SARIF, report)).Runs[0]
}

func TestSARIFFollowsItsSchema(t *testing.T) {
	unreadable := reportOf()
	unreadable.Inputs, unreadable.Failures = nil, []*source.Error{{File: fileNamed("a.yaml"), Message: "no such file"}}
	for name, report := range map[string]*Report{"clean": reportOf(), "failing": saying("a b/{id}.yaml"), "unreadable": unreadable} {
		// The library validates what it decoded, which would hide a null or an unknown key.
		text := written(t, SARIF, report)
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&sarif.Report{}); err != nil || strings.Contains(text, `": null`) {
			t.Fatalf("%s has a null or an unknown key: %v", name, err)
		}
		log, err := sarif.FromString(text)
		if err != nil {
			t.Fatal(err)
		}
		// Nor does it fill in the defaults of what a log leaves out.
		run := log.Runs[0]
		run.Language, run.Tool.Driver.Language, run.NewlineSequences = "en-US", "en-US", []string{"\r\n", "\n"}
		if err := log.Validate(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSARIFRulesHaveWhatGitHubRequires(t *testing.T) {
	seen := map[string]bool{}
	for _, rule := range runOf(t, reportOf()).Tool.Driver.Rules {
		if seen[rule.ID] || rule.ShortDescription.Text == "" || len(rule.FullDescription.Text) > 1024 || len(rule.Name) > 255 ||
			rule.Help.Text == "" || !strings.Contains(rule.Help.Markdown, rule.HelpURI) {
			t.Errorf("GitHub would refuse or cut %+v", rule)
		}
		seen[rule.ID] = true
	}
}

func TestSARIFResults(t *testing.T) {
	run := runOf(t, saying("a b/{id} 100%[x](1)"))
	if len(run.Results) != 2 {
		t.Fatalf("the excepted finding must be left out of %+v", run.Results)
	}
	result := run.Results[0]
	if run.Tool.Driver.Rules[result.RuleIndex].ID != result.RuleID {
		t.Errorf("rule %d is not %s", result.RuleIndex, result.RuleID)
	}
	if got := result.Locations[0].Physical; got.Artifact.URI != "a%20b/%7Bid%7D%20100%25%5Bx%5D%281%29" || got.Region != (sarifRegion{1, 3, 1, 7}) {
		t.Errorf("the location is %+v", got)
	}
	text := `a b/{{id}} 100%[x\]\(1)`
	if want := text + ". Help: " + text + "\nSee [line 4](1) of " + text + "2: " + text; result.Message.Text != want {
		t.Errorf("the message is %q", result.Message.Text)
	}
	if got := run.Invocations[0]; got.Successful || got.Notifications[0].Level != "error" {
		t.Errorf("the failure is not in %+v", got)
	}
}

func TestSARIFLocatesAFetchedSpecWithoutItsScheme(t *testing.T) {
	const address = "https://api.test:8443/my%20api/a.yaml"
	run := runOf(t, reportOf(finding(&source.Names{Path: address, RepoPath: address}, 1, lint.Error, "a fault")))
	if got := run.Results[0].Locations[0].Physical.Artifact.URI; got != "api.test/my%20api/a.yaml" {
		t.Errorf("got %s", got)
	}
}

func TestSARIFKeepsTheWorstPastGitHubsLimit(t *testing.T) {
	if note := many(MaxSARIFResults, 0).SARIFNote(); note != "" {
		t.Errorf("at the limit: %s", note)
	}
	run := runOf(t, many(MaxSARIFResults, 2))
	if len(run.Results) != MaxSARIFResults || run.Results[1].Level != lint.Error {
		t.Errorf("%d results, the second a %s", len(run.Results), run.Results[1].Level)
	}
	if note := run.Invocations[0].Notifications[0].Message.Text; !strings.Contains(note, "leaves out 2") {
		t.Errorf("the note is %q", note)
	}
}
