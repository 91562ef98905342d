package report

import (
	"bufio"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// MaxSARIFResults is the number above which GitHub rejects a run.
const MaxSARIFResults = 25_000

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver sarifDriver `json:"driver"`
	} `json:"tool"`
	Invocations []sarifInvocation `json:"invocations"`
	ColumnKind  string            `json:"columnKind"`
	Results     []sarifResult     `json:"results"`
}

type sarifDriver struct {
	Name    string      `json:"name"`
	Version string      `json:"version"`
	Rules   []sarifRule `json:"rules"`
}

type sarifRule struct {
	ID                   string    `json:"id"`
	Name                 string    `json:"name"`
	ShortDescription     sarifText `json:"shortDescription"`
	FullDescription      sarifText `json:"fullDescription"`
	Help                 sarifText `json:"help"`
	HelpURI              string    `json:"helpUri,omitempty"`
	DefaultConfiguration struct {
		Level lint.Severity `json:"level"`
	} `json:"defaultConfiguration"`
	Properties struct {
		Tags     []string      `json:"tags"`
		Severity lint.Severity `json:"problem.severity"`
	} `json:"properties"`
}

type sarifText struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown,omitempty"`
}

type sarifInvocation struct {
	Successful    bool                `json:"executionSuccessful"`
	Notifications []sarifNotification `json:"toolExecutionNotifications"`
}

type sarifNotification struct {
	Level     string          `json:"level"`
	Message   sarifText       `json:"message"`
	Locations []sarifLocation `json:"locations,omitempty"`
}

type sarifResult struct {
	RuleID       string          `json:"ruleId"`
	RuleIndex    int             `json:"ruleIndex"`
	Level        lint.Severity   `json:"level"`
	Message      sarifText       `json:"message"`
	Locations    []sarifLocation `json:"locations"`
	Related      []sarifLocation `json:"relatedLocations,omitempty"`
	Occurrences  int             `json:"occurrenceCount,omitzero"`
	Fingerprints struct {
		LineHash string `json:"primaryLocationLineHash"`
		Ours     string `json:"lrolint/v1"`
	} `json:"partialFingerprints"`
}

type sarifLocation struct {
	ID       int `json:"id,omitempty"`
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region sarifRegion `json:"region,omitzero"`
	} `json:"physicalLocation"`
	Message sarifText `json:"message,omitzero"`
}

type sarifRegion struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn,omitempty"`
	EndLine     int `json:"endLine"`
	EndColumn   int `json:"endColumn,omitempty"`
}

// writeSARIF leaves suppressed findings out, since GitHub would open alerts for them.
func writeSARIF(out *bufio.Writer, r *Report) error {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	run.Tool.Driver = sarifDriver{Name: "lrolint", Version: r.Version, Rules: []sarifRule{}}
	indexes := map[*lint.Rule]int{}
	for i, entry := range r.Rulesets.Entries() {
		indexes[entry.Rule], entry.IsInUse = i, len(r.Rulesets) == 1
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, newSARIFRule(entry, r))
	}
	invocation := sarifInvocation{Successful: len(r.Failures) == 0}
	notify := func(level, message string, locations ...sarifLocation) {
		invocation.Notifications = append(invocation.Notifications, sarifNotification{Level: level, Message: sarifMessage(message), Locations: locations})
	}
	for _, failure := range r.Failures {
		notify("error", failure.Error(), newSARIFLocation(source.Span{File: failure.File, Line: failure.Line}))
	}
	findings := r.findings()
	if note := r.SARIFNote(); note != "" {
		notify("warning", note)
		findings = r.worstFirst()[:MaxSARIFResults]
	}
	notify("note", strings.Join(append(r.remarks(), r.summary()), " "))
	for _, d := range findings {
		run.Results = append(run.Results, newSARIFResult(d, indexes[d.Rule]))
	}
	run.Invocations = []sarifInvocation{invocation}
	// Only programs read it, and indenting its deep results would triple the cost.
	return newEncoder(out).Encode(sarifLog{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []sarifRun{run}})
}

// SARIFNote says what SARIF has to leave out, or returns "".
func (r *Report) SARIFNote() string {
	count := r.Count(lint.Error) + r.Count(lint.Warning)
	if count <= MaxSARIFResults {
		return ""
	}
	return fmt.Sprintf("GitHub takes at most %d results, so the SARIF holds the worst of the %d findings and leaves out %d.", MaxSARIFResults, count, count-MaxSARIFResults)
}

func newSARIFRule(entry lint.Entry, r *Report) sarifRule {
	rule := sarifRule{
		ID: entry.ID, HelpURI: entry.Link(),
		ShortDescription: sarifText{Text: entry.Summary},
		FullDescription:  sarifText{Text: entry.Summary + " " + unwrap(entry.Why)},
		Help:             sarifText{Text: Explanation(entry, r.Examples), Markdown: RulePage(entry, r.Examples)},
	}
	for word := range strings.SplitSeq(strings.TrimPrefix(entry.ID, entry.Ruleset.Prefix), "-") {
		rule.Name += strings.ToUpper(word[:1]) + word[1:]
	}
	rule.DefaultConfiguration.Level, rule.Properties.Severity = entry.Severity, entry.Severity
	rule.Properties.Tags = []string{"openapi", "long-running-operations", entry.Ruleset.Name}
	return rule
}

func newSARIFResult(d *lint.Diagnostic, ruleIndex int) sarifResult {
	result := sarifResult{
		RuleID: d.Rule.ID, RuleIndex: ruleIndex, Level: d.Severity, Occurrences: d.Count,
		Message: sarifMessage(withHelp(d)), Locations: []sarifLocation{newSARIFLocation(d.Span)},
	}
	result.Fingerprints.LineHash, result.Fingerprints.Ours = d.LineHash, d.Fingerprint
	for i, note := range d.Related {
		location := newSARIFLocation(note.Span)
		location.ID, location.Message = i+1, sarifMessage(note.Message)
		result.Related = append(result.Related, location)
		elsewhere := ""
		if note.File.Path != d.File.Path {
			elsewhere = " of " + note.File.RepoPath
		}
		result.Message.Text += fmt.Sprintf("\nSee [line %d](%d)%s", note.Line, location.ID, sarifEscapes.Replace(elsewhere+": "+note.Message))
	}
	return result
}

func newSARIFLocation(span source.Span) sarifLocation {
	var location sarifLocation
	location.Physical.Artifact.URI = sarifURI(span.File.RepoPath).String()
	location.Physical.Region = sarifRegion{StartLine: span.Line, StartColumn: span.Column, EndLine: span.Line, EndColumn: span.EndColumn}
	return location
}

func sarifURI(path string) *url.URL {
	// GitHub rejects a whole upload for one http URI, so a fetched spec becomes host/path.
	if address, err := url.Parse(path); err == nil && source.IsURL(path) {
		return &url.URL{Path: address.Hostname() + address.Path}
	}
	if filepath.IsAbs(filepath.FromSlash(path)) {
		return &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}
	}
	return &url.URL{Path: path}
}

// sarifEscapes keeps users' text from being read as a placeholder or a link.
var sarifEscapes = strings.NewReplacer("{", "{{", "}", "}}", "](", `\]\(`)

func sarifMessage(text string) sarifText { return sarifText{Text: sarifEscapes.Replace(text)} }
