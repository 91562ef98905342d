package fix

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lrolint/internal/lro"
)

// nameEndpoint names an endpoint for the last two nouns of its parent, or for as
// many as make its id unique.
func (p *planner) nameEndpoint(s scope, role lro.Role) (id, summary string) {
	plural := p.Convention.Poll.Segment()
	verb, noun, summary := "get", singular(plural), "Get one "+singular(plural)
	if role == lro.List {
		verb, noun, summary = "list", plural, "List the "+plural
	}
	nouns := p.nounsOf(s.Parent)
	if len(nouns) > 0 {
		summary += " on the " + strings.Join(nouns[len(nouns)-1], " ")
	}
	for count := min(2, len(nouns)); ; count++ {
		words := slices.Concat(nouns[max(len(nouns)-count, 0):]...)
		id = joinLike(s.spelling.ID(), slices.Concat([]string{verb}, words, []string{noun}))
		if count > len(nouns) {
			id += strconv.Itoa(count - len(nouns) + 1)
		}
		if p.claim(id) {
			return id, summary
		}
	}
}

// claim takes an operation id, unless one that differs at most in case is taken.
func (p *planner) claim(id string) bool {
	if p.ids == nil {
		p.ids = map[string]bool{}
		for op := range p.Operations() {
			p.ids[strings.ToLower(op.ID())] = true
		}
	}
	id = strings.ToLower(id)
	isFree := !p.ids[id] && !p.usage.isOtherID(id)
	p.ids[id] = true
	return isFree
}

// nounsOf returns the words of each literal segment beneath the API's root. One
// that a parameter follows is in the singular.
func (p *planner) nounsOf(parent string) [][]string {
	var nouns [][]string
	for isInstance := false; !p.IsAPIRoot(parent); parent = lro.Up(parent) {
		segment := lro.Last(parent)
		isParameter := strings.Contains(segment, "{")
		if words := wordsOf(segment); !isParameter && len(words) > 0 {
			if isInstance {
				words[len(words)-1] = singular(words[len(words)-1])
			}
			nouns = append(nouns, words)
		}
		isInstance = isParameter
	}
	slices.Reverse(nouns)
	return nouns
}

func wordsOf(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func singular(word string) string {
	for _, ending := range [][2]string{{"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"tches", "tch"}, {"nches", "nch"}, {"shes", "sh"}, {"ss", "ss"}, {"us", "us"}, {"is", "is"}, {"s", ""}} {
		if stem, found := strings.CutSuffix(word, ending[0]); found && len(stem) > 2 {
			return stem + ending[1]
		}
	}
	return word
}

// joinLike joins words in the case style of another id.
func joinLike(example string, words []string) string {
	for _, separator := range []string{"_", "-"} {
		if strings.Contains(example, separator) && example == strings.ToLower(example) {
			return strings.Join(words, separator)
		}
	}
	for i, word := range words {
		if i > 0 || strings.IndexFunc(example, unicode.IsUpper) == 0 {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, "")
}
