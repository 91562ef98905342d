package report

import (
	"bufio"
	"fmt"
	"strings"

	"lrolint/internal/lint"
)

// annotationsShown is how many of each level GitHub shows for one step.
const annotationsShown = 10

var (
	messageEscapes  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	propertyEscapes = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// writeGitHub writes a workflow command for every finding. GitHub turns only the
// first few into annotations, but the log shows them all.
func writeGitHub(out *bufio.Writer, r *Report) error {
	annotate := func(level lint.Severity, file, position, title, message string) {
		fmt.Fprintf(out, "::%s file=%s%s,title=%s::%s\n", level,
			propertyEscapes.Replace(Plain(file)), position, title, messageEscapes.Replace(fmt.Sprintf("%.4000s", Plain(message))))
	}
	for _, failure := range r.Failures {
		position := ""
		if failure.Line > 0 {
			position = fmt.Sprintf(",line=%d", failure.Line)
		}
		annotate(lint.Error, failure.File.RepoPath, position, "lrolint cannot check this", failure.Error())
	}
	for _, d := range r.worstFirst() {
		position := fmt.Sprintf(",line=%d,endLine=%d,col=%d,endColumn=%d", d.Line, d.Line, d.Column, d.EndColumn)
		annotate(d.Severity, d.File.RepoPath, position, d.Rule.ID, withHelp(d))
	}
	if rest := max(len(r.Failures)+r.Count(lint.Error)-annotationsShown, 0) + max(r.Count(lint.Warning)-annotationsShown, 0); rest > 0 {
		fmt.Fprintf(out, "::notice title=lrolint::GitHub annotates only %d errors and %d warnings; see the log for %d more.\n", annotationsShown, annotationsShown, rest)
	}
	for _, line := range append(r.remarks(), r.summary()) {
		fmt.Fprintln(out, Plain(line))
	}
	return nil
}
