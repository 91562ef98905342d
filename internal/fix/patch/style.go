package patch

import (
	"bytes"
	"cmp"
	"strings"

	"lrolint/internal/tree"
)

// sampleSize is how many nodes are looked at to learn a file's style.
const sampleSize = 4000

// style is how a file is written. Each trait comes from its first occurrence.
type style struct {
	isJSON    bool
	lineBreak string
	step      string // one level of indentation; "" in JSON on one line
	colon     string
	dashShift string // from a key to the dashes of its list
	dash      string // with the spaces after it
	quote     string

	shortLists   bool // lists of scalars stay on one line
	bareNumbers  bool // keys such as 202 have no quotes
	quotedKeys   bool
	quotedValues bool
	quotedPaths  bool
}

func styleOf(doc *tree.Document) style {
	s := sampler{isJSON: doc.Root.IsFlow(), lineBreak: doc.File.LineBreak(), text: doc.File.Text, budget: sampleSize}
	// Paths come first, as the traits of new text are best seen there.
	s.visit(doc.Root.Get("paths"))
	s.budget = sampleSize
	s.visit(doc.Root)
	s.colon, s.quote = cmp.Or(s.colon, ": "), cmp.Or(s.quote, `"`)
	s.quotedKeys, s.quotedValues = s.keys.all(), s.values.all()
	if s.isJSON {
		s.quote, s.quotedKeys, s.quotedValues, s.bareNumbers = `"`, true, true, false
		return s.style
	}
	if s.step = cmp.Or(s.step, "  "); s.dash == "" {
		s.dashShift, s.dash = s.step, "- "
	}
	return s.style
}

// like returns the style for a new key beside a sibling.
func (s style) like(sibling *tree.Node) style {
	s.quotedPaths = strings.HasPrefix(sibling.Name(), "/") && isQuote(sibling.Document().File.Text[sibling.Start()])
	return s
}

func isQuote(c byte) bool { return c == '"' || c == '\'' }

type sampler struct {
	style
	text               []byte
	budget             int
	keys, values       quoting
	sawList, sawNumber bool
}

type quoting struct{ quoted, bare int }

func (q *quoting) all() bool { return q.quoted > 0 && q.bare == 0 }

func (s *sampler) count(q *quoting, offset int) {
	if !isQuote(s.text[offset]) {
		q.bare++
		return
	}
	q.quoted++
	s.quote = cmp.Or(s.quote, string(s.text[offset]))
}

func (s *sampler) visit(n *tree.Node) {
	if !n.HasValue() || n.IsAlias() {
		return
	}
	if n.Kind() == tree.String && !isBlockText(n) {
		s.count(&s.values, min(n.ValueStart(), len(s.text)-1))
	}
	for i, child := range n.Children() {
		if s.budget--; s.budget < 0 {
			return
		}
		if n.Kind() == tree.Object {
			s.entry(n, child)
		} else if i == 0 {
			s.list(n, child)
		}
		s.visit(child)
	}
}

func (s *sampler) entry(mapping, child *tree.Node) {
	s.count(&s.keys, child.Start())
	if !s.sawNumber && isStatusCode(child.Name()) {
		s.sawNumber, s.bareNumbers = true, !isQuote(s.text[child.Start()])
	}
	file, parent := child.Document().File, mapping.Parent()
	switch {
	case s.isJSON && s.colon == "":
		if between := s.text[child.KeyEnd():child.ValueStart()]; string(bytes.Trim(between, " \t")) == ":" {
			s.colon = string(between)
		}
		if isSpread(mapping) {
			s.step = strings.TrimPrefix(indentAt(file, child.Start()), indentAt(file, mapping.ValueStart()))
		}
	case !s.isJSON && s.step == "" && !mapping.IsFlow() && parent != nil && parent.Kind() == tree.Object:
		s.step = strings.Repeat(" ", max(child.Column()-mapping.Column(), 0))
	}
}

func (s *sampler) list(list, first *tree.Node) {
	if !s.sawList && first.Kind() == tree.String {
		s.sawList, s.shortLists = true, list.IsFlow() && !isSpread(list)
	}
	if s.dash != "" || list.IsFlow() || list.Parent() == nil || list.Parent().Kind() != tree.Object {
		return
	}
	file := list.Document().File
	if before := s.text[file.LineStart(first.Line()):first.Start()]; string(bytes.Trim(before, " ")) == "-" && bytes.HasSuffix(before, []byte(" ")) {
		at := bytes.IndexByte(before, '-')
		s.dashShift, s.dash = strings.Repeat(" ", max(at+1-list.Column(), 0)), string(before[at:])
	}
}

func isStatusCode(key string) bool {
	return len(key) == 3 && key[0] != '0' && strings.Trim(key, "0123456789") == ""
}
