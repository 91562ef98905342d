package tree

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/pb33f/go-yaml"

	"lrolint/internal/source"
)

// An edit changes little of a large file, so only the entries around it are
// parsed again. They stand between two keys of a block mapping on lines that
// did not change, where the parser's state is just the indentation of the
// mappings above. Stand-in keys recreate that state, and one more after the
// entries shows that the parser is back in it. If it is not, the next mapping
// outward is tried, and in the end the whole file.

// Reparse returns what Parse would for a new text of the document's file. The
// result shares the nodes that are the same.
func (d *Document) Reparse(file *source.File) (*Document, error) {
	if next, err := d.reparseChange(file); next != nil || err != nil {
		return next, err
	}
	return Parse(file)
}

// reparseChange returns neither a document nor an error if the whole file must be parsed.
func (d *Document) reparseChange(file *source.File) (*Document, error) {
	switch {
	case d.isJSON:
		return d.reparseJSON(file)
	case StartsAsJSON(file.Text) || hasDirective(d.File.Text) || hasDirective(file.Text):
		return nil, nil
	}
	return d.reparseYAML(file)
}

func (d *Document) reparseYAML(file *source.File) (*Document, error) {
	growth := len(file.Text) - len(d.File.Text)
	for runs := d.runsAround(changedBytes(d.File.Text, file.Text)); len(runs) > 0; runs = runs[:len(runs)-1] {
		inner := runs[len(runs)-1]
		piece, isLast := file.Text[inner.start:inner.end+growth], inner.end == len(d.File.Text)
		if isLargePart(piece, file) || bytes.ContainsFunc(piece, isControl) || explicitKey().Match(piece) {
			break
		}
		parsed, err := runs.parse(piece, isLast)
		if err != nil {
			return nil, runs.syntaxError(file)
		}
		if parsed = runs.entriesIn(parsed, isLast); parsed != nil {
			return d.spliced(file, runs, movedDown(parsed, inner.line-len(runs))), nil
		}
	}
	return nil, nil
}

// isLargePart holds if the whole file, which is parsed on every core, takes no longer than the piece on one.
func isLargePart(piece []byte, file *source.File) bool {
	return len(piece) > max(minPiece, len(file.Text)/2)
}

// changedBytes returns the part of the old text outside which both are the same.
func changedBytes(old, edited []byte) (start, end int) {
	const stride = 4 << 10 // comparing blocks is many times faster than comparing bytes
	limit, tail := min(len(old), len(edited)), 0
	for _, step := range []int{stride, 1} {
		for start+step <= limit && bytes.Equal(old[start:start+step], edited[start:start+step]) {
			start += step
		}
	}
	for _, step := range []int{stride, 1} {
		for start+tail+step <= limit && bytes.HasSuffix(old[:len(old)-tail], edited[len(edited)-tail-step:len(edited)-tail]) {
			tail += step
		}
	}
	return start, len(old) - tail
}

// hasDirective reports whether the text starts with %YAML or %TAG, which hold for all of it.
func hasDirective(text []byte) bool {
	for line := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == '\r' || r == '\n' }) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			return line[0] == '%'
		}
	}
	return false
}

// isControl holds for what the YAML parser refuses as it reads ahead, before it has reached an earlier fault.
func isControl(r rune) bool { return r < ' ' && !isBlank(byte(r)) }

// explicitKey matches a "?" key. If it has no value, the parser places that at the next token, which a piece may lack.
var explicitKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|[\r\n])[ :-]*\?`) })

// run is some neighbouring entries of a mapping, and the whole lines that they take.
type run struct {
	mapping    *yaml.Node
	from, to   int // in mapping.Content
	start, end int // offsets in the old text
	line       int // of start
}

// nestedRuns go from the root inward. Each but the last is the one entry that holds the next.
type nestedRuns []run

// runsAround returns the shortest run of each mapping that holds some bytes.
func (d *Document) runsAround(start, end int) (runs nestedRuns) {
	first, last := d.File.LineAt(start), d.File.LineAt(end)
	for mapping, limit := d.Root.value, len(d.File.Text); d.hasKeysOnLines(mapping); {
		keysBefore := func(line int) int {
			return 2 * sort.Search(len(mapping.Content)/2, func(i int) bool { return mapping.Content[2*i].Line >= line })
		}
		r := run{mapping: mapping, from: keysBefore(first) - 2, to: keysBefore(last + 1), end: limit, line: 1}
		for r.from > 0 && !d.startsEntry(mapping, r.from) {
			r.from -= 2
		}
		for r.to < len(mapping.Content) && !d.startsEntry(mapping, r.to) {
			r.to += 2
		}
		if r.to < len(mapping.Content) {
			r.end = d.File.LineStart(mapping.Content[r.to].Line)
		}
		if r.from < 0 && len(runs) == 0 && !d.isJSON {
			r.from = 0
			return nestedRuns{r} // from the start of the file
		} else if r.from < 0 {
			break
		}
		r.line = mapping.Content[r.from].Line
		r.start = d.File.LineStart(r.line)
		if runs = append(runs, r); r.to-r.from > 2 {
			break
		}
		mapping, limit = mapping.Content[r.from+1], r.end
	}
	return runs
}

// hasKeysOnLines reports whether runs can be taken from a node.
func (d *Document) hasKeysOnLines(node *yaml.Node) bool {
	if d.isJSON {
		return node.Kind == yaml.MappingNode && len(node.Content) > 0 && d.startsEntry(node, 0)
	}
	return isBlockMapping(node) && node.Line == node.Content[0].Line && d.startsEntry(node, 0)
}

// startsEntry reports whether a key is the first thing on its line, and in YAML at the mapping's indentation.
func (d *Document) startsEntry(mapping *yaml.Node, at int) bool {
	key := mapping.Content[at]
	line := d.File.Line(key.Line)
	if d.isJSON {
		return len(line)-len(bytes.TrimLeft(line, " \t")) == key.Column-1
	}
	return key.Kind == yaml.ScalarNode && key.Value != "" && key.Column == mapping.Column &&
		len(line)-len(bytes.TrimLeft(line, " ")) == key.Column-1
}

func (r run) standIn() string { return strings.Repeat(" ", r.mapping.Column-1) + "_:\n" }

// parse reads the new text of the innermost run, between stand-ins.
func (runs nestedRuns) parse(piece []byte, isLast bool) (*yaml.Node, error) {
	var before, after string
	for _, outer := range runs[:len(runs)-1] {
		before += outer.standIn()
	}
	if !isLast {
		after = runs[len(runs)-1].standIn()
	}
	piece, masked := mask(piece)
	return parseYAML(bytes.NewReader(slices.Concat([]byte(before), piece, []byte(after))), masked)
}

// entriesIn returns the new entries of the innermost run, or nil if the edit reaches beyond its mapping.
func (runs nestedRuns) entriesIn(parsed *yaml.Node, isLast bool) *yaml.Node {
	for range runs[1:] {
		if !isBlockMapping(parsed) || len(parsed.Content) != 2 {
			return nil
		}
		parsed = parsed.Content[1]
	}
	if !isBlockMapping(parsed) || parsed.Column != runs[len(runs)-1].mapping.Column {
		return nil
	}
	if last := len(parsed.Content) - 2; !isLast {
		if last == 0 || parsed.Content[last].Value != "_" {
			return nil
		}
		parsed.Content = parsed.Content[:last]
	}
	return parsed
}

// syntaxError returns the fault that parsing the whole file would stop at, or nil
// if that is not certain. It skips what precedes the innermost run, and keeps
// every line number, those on which the mappings start included.
func (runs nestedRuns) syntaxError(file *source.File) error {
	inner := runs[len(runs)-1]
	var lead strings.Builder
	line := 1
	for _, r := range runs {
		if r.mapping.Line < inner.line {
			lead.WriteString(strings.Repeat("\n", r.mapping.Line-line) + r.standIn())
			line = r.mapping.Line + 1
		}
	}
	lead.WriteString(strings.Repeat("\n", inner.line-line))
	return errorAfter(lead.String(), file, inner.start, nil)
}

// errorAfter parses a file from an offset on, with lead in place of what precedes that.
func errorAfter(lead string, file *source.File, offset int, asJSON *source.Error) error {
	rest, masked := mask(file.Text[offset:])
	_, err := parseYAML(io.MultiReader(strings.NewReader(lead), bytes.NewReader(rest)), masked)
	// An alias may name an anchor in what was skipped.
	if cause, ok := errors.AsType[*yaml.LoadError](err); !ok || strings.Contains(cause.Message, "anchor") {
		return nil
	}
	return explain(file, err, asJSON)
}

// spliced returns the document of the new text: the entries of parsed stand in place
// of the innermost run, and all that follows has moved by as many lines as were added.
// It returns nil if it would replace or copy a node that an alias may point to.
func (d *Document) spliced(file *source.File, runs nestedRuns, parsed *yaml.Node) *Document {
	inner := runs[len(runs)-1]
	lines := file.LineAt(inner.end+len(file.Text)-len(d.File.Text)) - d.File.LineAt(inner.end)
	if hasAnchor(parsed) || slices.ContainsFunc(inner.mapping.Content[inner.from:inner.to], hasAnchor) {
		return nil
	}
	var result *yaml.Node
	for _, r := range slices.Backward(runs) {
		entries, spliced := parsed.Content, *r.mapping
		if result != nil {
			entries = []*yaml.Node{r.mapping.Content[r.from], result}
		} else if r.start == 0 {
			spliced = *parsed
		}
		following := r.mapping.Content[r.to:]
		if spliced.Anchor != "" || lines != 0 && slices.ContainsFunc(following, hasAnchor) {
			return nil
		}
		spliced.Content = slices.Concat(r.mapping.Content[:r.from], entries, following)
		for i, node := range following {
			spliced.Content[r.from+len(entries)+i] = movedDown(node, lines)
		}
		result = &spliced
	}
	next := &Document{File: file, isJSON: d.isJSON, indexes: map[*yaml.Node]*index{}}
	next.Root = &Node{doc: next, value: result}
	return next
}

func hasAnchor(node *yaml.Node) bool {
	return node.Anchor != "" || slices.ContainsFunc(node.Content, hasAnchor)
}

// movedDown allocates each copy alone. In one block, a node that a later text
// still shares would keep all the others in memory.
func movedDown(node *yaml.Node, lines int) *yaml.Node {
	if lines == 0 {
		return node
	}
	moved := *node
	moved.Line += lines
	moved.Content = slices.Clone(node.Content)
	for i, child := range node.Content {
		moved.Content[i] = movedDown(child, lines)
	}
	return &moved
}
