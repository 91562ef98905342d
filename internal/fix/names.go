package fix

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
)

// idStyle is how a spec writes its operation ids.
type idStyle struct {
	hasGroups   bool   // an underscore follows the name of a group, as in Videos_List
	separator   string // between words; "" for camel case
	startsUpper bool
}

func idStyleOf(ops []*spec.Operation) idStyle {
	ids := slices.DeleteFunc(mapped(ops, (*spec.Operation).ID), func(id string) bool { return len(wordsOf(id)) == 0 })
	// Only a read's verb can be told from a noun, so the reads decide.
	var grouped, plain int
	for _, id := range ids {
		if group, rest, _ := strings.Cut(id, "_"); isReadVerb(wordsOf(id)[0]) {
			plain++
		} else if words := wordsOf(rest); len(words) > 0 && isReadVerb(words[0]) && !strings.ContainsAny(group, "./") {
			grouped++
		}
	}
	style := idStyle{hasGroups: grouped > plain}
	names := mapped(ids, func(id string) string { return id[len(namespaceOf(id, style.hasGroups)):] })
	style.startsUpper = isUsual(names, startsUpper)
	names = slices.DeleteFunc(names, func(name string) bool { return len(wordsOf(name)) < 2 })
	for _, separator := range []string{"-", "_"} {
		if isUsual(names, func(name string) bool { return strings.Contains(name, separator) && !startsUpper(name) }) {
			style.separator = separator
		}
	}
	return style
}

// namespaceOf returns the start of an id that names its group: "repos/", "compute.disks." or "Videos_".
func namespaceOf(id string, hasGroups bool) string {
	if strings.Count(id, "/") > 1 { // it repeats a path, as in get-/files/v3
		return ""
	}
	end := strings.LastIndexAny(id, "./")
	if end < 0 && hasGroups {
		end = strings.IndexByte(id, '_')
	}
	return id[:end+1]
}

func (s idStyle) join(words []string) string {
	for i, word := range words {
		if s.separator == "" && (i > 0 || s.startsUpper) {
			words[i] = capitalize(word)
		}
	}
	return strings.Join(words, s.separator)
}

// noun returns what the convention's paths call a list of Operations or one of them: "jobs" or "job".
func (p *planner) noun(role lro.Role) string {
	plural := strings.Join(wordsOf(p.Convention.Poll.Segment()), " ")
	if plural == "" || p.IsAPIRoot("/"+p.Convention.Poll.Segment()) { // as in /v1/{name}
		plural = "operations"
	}
	if role == lro.List {
		return plural
	}
	return singular(plural)
}

// operationID names a new endpoint for the last nouns of its parent. It takes more
// of them if it must to be unique, and then a number.
func (p *planner) operationID(s scope, role lro.Role) string {
	h, nouns, own := p.habits(), p.nounsOf(s.Parent), strings.Fields(p.noun(role))
	namespace, fewest := namespaceOf(cmp.Or(s.model.ID(), s.spelling.ID()), h.hasGroups), 2
	switch {
	case len(nouns) == 0 && namespace != "": // the endpoint serves the whole API, so it is a group of its own: Operations_Get
		group := idStyle{startsUpper: startsUpper(namespace)}.join(wordsOf(p.noun(lro.List)))
		namespace, own = group+namespace[len(namespace)-1:], nil
	case namespace != "":
		fewest = 1
		if strings.HasSuffix(singular(lro.Normalize(namespace)), singular(strings.Join(nouns[len(nouns)-1], ""))) {
			fewest = 0 // the namespace names the parent
		}
	}
	// Where /orders and /orders/{id} both get endpoints, the plural tells their ids apart.
	if len(nouns) > 0 && !p.isParent(lro.ShapeOf(s.Parent).Instance()) {
		makeSingular(nouns[len(nouns)-1])
	}
	var id string
	for count := min(fewest, len(nouns)); count <= len(nouns); count++ {
		words := slices.Concat([]string{h.of(role).idVerb}, slices.Concat(nouns[len(nouns)-count:]...), own)
		if id = namespace + h.join(words); p.claim(id) {
			return id
		}
	}
	for {
		p.numbered[id]++
		if numbered := id + strconv.Itoa(p.numbered[id]+1); p.claim(numbered) {
			return numbered
		}
	}
}

// isParent reports whether some long-running operation is polled beneath a path.
func (p *planner) isParent(shape lro.Shape) bool {
	if p.parents == nil {
		p.parents = map[lro.Shape]bool{}
		for _, op := range p.LongRunning {
			p.parents[lro.ShapeOf(p.ExposureOf(op).Parent)] = true
		}
	}
	return p.parents[shape]
}

// claim takes an operation id, unless one that differs at most in case is taken.
func (p *planner) claim(id string) bool {
	if p.ids == nil {
		p.ids, p.numbered = map[string]bool{}, map[string]int{}
		for op := range p.Operations() {
			p.ids[strings.ToLower(op.ID())] = true
		}
	}
	id = strings.ToLower(id)
	isFree := !p.ids[id] && !p.usage.isOtherID(id)
	p.ids[id] = true
	return isFree
}

// nounsOf returns the words of each literal segment beneath the API's root. All
// but the path's last segment are in the singular.
func (p *planner) nounsOf(path string) [][]string {
	var nouns [][]string
	for parent := path; !p.IsAPIRoot(parent); parent = lro.Up(parent) {
		segment := lro.Last(parent)
		if words := wordsOf(segment); !lro.ShapeOf("/"+segment).IsInstance() && len(words) > 0 && strings.ContainsFunc(segment, unicode.IsLetter) {
			if parent != path {
				makeSingular(words)
			}
			nouns = append(nouns, words)
		}
	}
	slices.Reverse(nouns)
	return nouns
}

// wordsOf splits a name in any style into lower-case ASCII words.
func wordsOf(name string) []string {
	var spaced strings.Builder
	for i, r := range name {
		// A word starts at a capital after a small letter, or at the last capital of DBRoles, but not of IPs.
		before, after := name[max(i-1, 0):i], name[i+1:min(i+3, len(name))]
		endsAbbreviation := startsUpper(before) && len(after) == 2 && after == strings.ToLower(after) && unicode.IsLetter(rune(after[1]))
		if unicode.IsUpper(r) && (strings.ContainsFunc(before, unicode.IsLower) || endsAbbreviation) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// makeSingular changes the last word of a noun.
func makeSingular(words []string) { words[len(words)-1] = singular(words[len(words)-1]) }

// singular undoes the regular English plurals. It leaves a short word, such as dns, which is more often an abbreviation.
func singular(word string) string {
	if word == "ips" || word == "ids" || word == "vms" {
		return word[:2]
	}
	for _, ending := range [][2]string{{"ies", "y"}, {"sses", "ss"}, {"tuses", "tus"}, {"iases", "ias"}, {"yses", "ysis"}, {"xes", "x"}, {"tches", "tch"}, {"nches", "nch"}, {"shes", "sh"}, {"ss", "ss"}, {"us", "us"}, {"is", "is"}, {"s", ""}} {
		if stem, found := strings.CutSuffix(word, ending[0]); found && len(stem) > 2 {
			return stem + ending[1]
		}
	}
	return word
}
