package report

import (
	"bufio"
	"fmt"
	"strings"
	"sync"

	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// markdownBudget keeps the tables below the 1 MiB at which GitHub drops a job summary.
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

// markdownTables writes tables until they have used up markdownBudget.
type markdownTables struct {
	out           *bufio.Writer
	size, leftOut int
}

func (t *markdownTables) header(cells ...string) {
	fmt.Fprintf(t.out, "\n| %s |\n%s|\n", strings.Join(cells, " | "), strings.Repeat("|---", len(cells)))
}

// row takes cells that are Markdown already. It calls for them only if they fit.
func (t *markdownTables) row(cells func() []string) {
	if t.size > markdownBudget {
		t.leftOut++
		return
	}
	written, _ := fmt.Fprintf(t.out, "| %s |\n", strings.Join(cells(), " | "))
	t.size += written
}

func (t *markdownTables) close() {
	if t.leftOut > 0 {
		fmt.Fprintf(t.out, "\n%d more did not fit; the other formats hold them all.\n", t.leftOut)
	}
}

func markdownCell(text string) string { return markdownText(fmt.Sprintf("%.4000s", text)) }

func markdownPlace(file *source.Names, line int) string {
	if line == 0 {
		return markdownText(file.Name)
	}
	return markdownText(fmt.Sprintf("%s:%d", file.Name, line))
}

func writeMarkdown(out *bufio.Writer, r *Report) error {
	fmt.Fprint(out, "## lrolint\n")
	for _, line := range append([]string{r.summary()}, r.remarks()...) {
		fmt.Fprintf(out, "\n%s\n", markdownText(line))
	}
	tables, findings, excepted := markdownTables{out: out}, r.worstFirst(), r.excepted()
	for _, table := range r.countTables() {
		tables.counts(table)
	}
	if len(r.Failures)+len(findings) > 0 {
		tables.header("Severity", "Where", "Finding", "Rule")
	}
	for _, failure := range r.Failures {
		tables.row(func() []string {
			return []string{"failure", markdownPlace(failure.File, failure.Line), markdownCell(failure.Message), "`" + failureID + "`"}
		})
	}
	for _, d := range findings {
		tables.row(func() []string {
			return []string{string(d.Severity), markdownPlace(d.File, d.Line), markdownCell(withHelp(d)), "`" + d.Rule.ID + "`"}
		})
	}
	if len(excepted) > 0 && tables.size <= markdownBudget {
		fmt.Fprint(out, "\n### Exceptions\n")
		tables.header("Where", "Finding", "Reason", "Written in", "Rule")
	}
	for _, d := range excepted {
		tables.row(func() []string {
			writtenIn := "the spec"
			if d.Suppression.Kind == lint.ByConfig {
				writtenIn = "the config"
			}
			return []string{markdownPlace(d.File, d.Line), markdownCell(d.Message), markdownCell(d.Suppression.Reason), writtenIn, "`" + d.Rule.ID + "`"}
		})
	}
	tables.close()
	return nil
}
