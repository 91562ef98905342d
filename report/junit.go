package report

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"strings"
)

type junitSuites struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
	Output   string      `xml:"system-out"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	File    string        `xml:"file,attr"`
	Failure *junitOutcome `xml:"failure"`
	Error   *junitOutcome `xml:"error"`
	Skipped *junitOutcome `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// writeJUnit writes a test case for each finding, which fails only if the finding
// fails the run. Each name is unique, because GitLab drops repeated ones.
func writeJUnit(out *bufio.Writer, r *Report) error {
	suite := junitSuite{Name: "lrolint", Output: Plain(strings.Join(append(r.remarks(), r.summary()), " "))}
	add := func(file, name string) *junitCase {
		suite.Cases = append(suite.Cases, junitCase{Class: Plain(file), File: Plain(file), Name: Plain(name)})
		return &suite.Cases[len(suite.Cases)-1]
	}
	hasCase := map[string]bool{}
	for i, failure := range r.Failures {
		add(failure.File.RepoPath, fmt.Sprintf("%s %d", failureID, i+1)).Error = &junitOutcome{Message: Plain(failure.Message), Text: Plain(failure.Error())}
		suite.Errors++
		hasCase[failure.File.Path] = true
	}
	for i := range r.Diagnostics {
		d := &r.Diagnostics[i]
		name := strings.Join(strings.Fields(fmt.Sprintf("%s %s %s %s (%.8s)", d.Rule.ID, d.Method, d.Path, d.Schema, d.Fingerprint)), " ")
		text := Plain(fmt.Sprintf("%s: %s: %s", position(d.Span), d.Severity, withHelp(d)))
		switch test := add(d.File.RepoPath, name); {
		case d.Suppression != nil:
			test.Skipped = &junitOutcome{Message: Plain(d.Suppression.Reason), Text: text}
			suite.Skipped++
			continue
		case d.Fails():
			test.Failure = &junitOutcome{Message: Plain(d.Message), Text: text}
			suite.Failures++
		default:
			// Of a case that passes, GitLab shows only the name.
			test.Name, test.Output = test.Name+": "+text, text
		}
		hasCase[d.Input.Path] = true
	}
	// A test run also has a case for each LRO that has no finding.
	for _, c := range r.coverageWithoutFindings() {
		input := r.Inputs[0]
		if test := add(input.RepoPath, c.Method+" "+c.Path); !c.Ran {
			test.Skipped = &junitOutcome{Message: Plain(c.NotRun), Text: Plain(c.NotRun)}
			suite.Skipped++
		}
		hasCase[input.Path] = true
	}
	for _, input := range r.Inputs {
		if !hasCase[input.Path] {
			add(input.RepoPath, input.RepoPath+" has no finding")
		}
	}
	suite.Tests = len(suite.Cases)
	fmt.Fprint(out, xml.Header)
	encoder := xml.NewEncoder(out)
	encoder.Indent("", "  ")
	if err := encoder.Encode(junitSuites{Suite: suite}); err != nil {
		return err
	}
	return out.WriteByte('\n')
}
