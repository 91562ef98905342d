package report

import (
	"bufio"
	"crypto/sha256"
	"fmt"

	"lrolint/internal/lint"
)

type gitlabIssue struct {
	Description string         `json:"description"`
	CheckName   string         `json:"check_name"`
	Fingerprint string         `json:"fingerprint"`
	Severity    string         `json:"severity"`
	Location    gitlabLocation `json:"location"`
}

type gitlabLocation struct {
	Path  string      `json:"path"`
	Lines gitlabLines `json:"lines"`
}

type gitlabLines struct {
	Begin int `json:"begin"`
}

// failureID stands for a rule's id where a format has no other place for a failure.
const failureID = "cannot-check"

var gitlabSeverities = map[lint.Severity]string{lint.Error: "major", lint.Warning: "minor"}

func writeGitLab(out *bufio.Writer, r *Report) error {
	issues := []gitlabIssue{}
	occurrences := map[string]int{}
	for _, failure := range r.Failures {
		key := failure.File.RepoPath + "\x00" + failure.Message
		occurrences[key]++
		issues = append(issues, gitlabIssue{
			Description: failure.Message, CheckName: failureID, Severity: "blocker",
			Fingerprint: fmt.Sprintf("%.16x", sha256.Sum256(fmt.Append(nil, key, occurrences[key]))),
			Location:    gitlabLocation{Path: failure.File.RepoPath, Lines: gitlabLines{Begin: max(failure.Line, 1)}},
		})
	}
	for _, d := range r.findings() {
		issues = append(issues, gitlabIssue{
			Description: withHelp(d), CheckName: d.Rule.ID, Severity: gitlabSeverities[d.Severity], Fingerprint: d.Fingerprint,
			Location: gitlabLocation{Path: d.File.RepoPath, Lines: gitlabLines{Begin: d.Line}},
		})
	}
	return encodeJSON(out, issues)
}
