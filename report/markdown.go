package report

import (
	"bufio"
	"fmt"
	"strings"
	"sync"
)

// markdownBudget keeps the table below the 1 MiB at which GitHub drops a job summary.
const markdownBudget = 900 << 10

var markdownEscapes = sync.OnceValue(func() *strings.Replacer {
	// A zero-width space keeps addresses and mentions from turning into links.
	pairs := []string{"<", "&lt;", ">", "&gt;", "&", "&amp;", "://", ":&#8203;//", "www.", "www&#8203;.", "@", "@&#8203;"}
	for _, c := range "\\`*_[]|~$#!" {
		pairs = append(pairs, string(c), `\`+string(c))
	}
	return strings.NewReplacer(pairs...)
})

func markdownText(text string) string { return markdownEscapes().Replace(Plain(text)) }

func writeMarkdown(out *bufio.Writer, r *Report) error {
	fmt.Fprint(out, "## lrolint\n")
	for _, line := range append([]string{r.summary()}, r.remarks()...) {
		fmt.Fprintf(out, "\n%s\n", markdownText(line))
	}
	findings := r.worstFirst()
	left, size := len(r.Failures)+len(findings), 0
	if left == 0 {
		return nil
	}
	fmt.Fprint(out, "\n| Severity | Where | Finding | Rule |\n|---|---|---|---|\n")
	row := func(severity, file string, line int, text, rule string) {
		if size > markdownBudget {
			return
		}
		if line > 0 {
			file = fmt.Sprintf("%s:%d", file, line)
		}
		written, _ := fmt.Fprintf(out, "| %s | %s | %s | `%s` |\n", severity, markdownText(file), markdownText(fmt.Sprintf("%.4000s", text)), rule)
		left, size = left-1, size+written
	}
	for _, failure := range r.Failures {
		row("failure", failure.File.Name, failure.Line, failure.Message, failureID)
	}
	for _, d := range findings {
		row(string(d.Severity), d.File.Name, d.Line, withHelp(d), d.Rule.ID)
	}
	if left > 0 {
		fmt.Fprintf(out, "\n%d more did not fit; the other formats hold them all.\n", left)
	}
	return nil
}
