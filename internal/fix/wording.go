package fix

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"lrolint/internal/lro"
	"lrolint/internal/spec"
)

// readVerbs are the words with which a read's id, summary or description may start.
var readVerbs = []string{"get", "list", "return", "retrieve", "fetch", "read", "show", "describe", "find", "view"}

func isReadVerb(word string) bool {
	return slices.Contains(readVerbs, word) || slices.Contains(readVerbs, strings.TrimSuffix(word, "s")) || word == "fetches"
}

// phrasing is the words with which a spec starts the texts of one kind of read, in lower case.
type phrasing struct {
	idVerb          string
	summaryVerb     string
	determiner      string // follows the summary's verb; it may be ""
	descriptionVerb string
}

// phrasingOf returns the most common words of the reads of one role, or defaults where they have none.
func phrasingOf(reads []*spec.Operation, role lro.Role) phrasing {
	defaults, determiners := phrasing{"get", "get", "a", "returns"}, []string{"one", "a", "an", "the"}
	if role == lro.List {
		defaults, determiners = phrasing{"list", "list", "", "returns"}, []string{"all", "the"}
	}
	verbIn := func(text func(*spec.Operation) string) string {
		return mostCommon(reads, func(op *spec.Operation) string {
			if words := wordsOf(text(op)); len(words) > 0 && isReadVerb(words[0]) && (role == lro.List || !strings.HasPrefix(words[0], "list")) {
				return words[0]
			}
			return ""
		})
	}
	found := phrasing{
		idVerb:          cmp.Or(verbIn(func(op *spec.Operation) string { return op.ID()[len(namespaceOf(op.ID(), true)):] }), verbIn((*spec.Operation).ID), defaults.idVerb),
		summaryVerb:     cmp.Or(verbIn(summaryOf), defaults.summaryVerb),
		descriptionVerb: cmp.Or(verbIn(descriptionOf), defaults.descriptionVerb),
	}
	const none = "-"
	found.determiner = strings.Trim(cmp.Or(mostCommon(reads, func(op *spec.Operation) string {
		switch words := wordsOf(summaryOf(op)); {
		case len(words) < 2 || !lro.ShapeOf(op.Path.Name).IsInstance() && role == lro.Item:
			return "" // a singleton, such as "Get balance", takes no article anyway
		case slices.Contains(determiners, words[1]):
			return strings.Replace(words[1], "an", "a", 1)
		}
		return none
	}), defaults.determiner), none)
	return found
}

func summaryOf(op *spec.Operation) string     { return op.Node.Get("summary").Text() }
func descriptionOf(op *spec.Operation) string { return op.Node.Get("description").Text() }

// wording is how a spec writes the texts of all its operations.
type wording struct {
	isTitleCase, isLowerCase, hasPeriod bool // of summaries
	hasDescriptions                     bool
	idStyle
}

func wordingOf(ops []*spec.Operation) wording {
	summaries := slices.DeleteFunc(mapped(ops, summaryOf), func(summary string) bool { return len(strings.Fields(summary)) < 2 })
	return wording{
		isTitleCase: isUsual(summaries, func(summary string) bool {
			long := slices.DeleteFunc(strings.Fields(summary)[1:], func(word string) bool { return len(word) < 4 })
			return isUsual(long, startsUpper)
		}),
		isLowerCase:     isUsual(summaries, func(summary string) bool { return !startsUpper(summary) }),
		hasPeriod:       isUsual(summaries, func(summary string) bool { return strings.HasSuffix(summary, ".") }),
		hasDescriptions: 3*len(slices.DeleteFunc(mapped(ops, descriptionOf), func(text string) bool { return text == "" })) >= max(len(ops), 1),
		idStyle:         idStyleOf(ops),
	}
}

// isSpecial reports whether a word has a capital or a period within it.
func isSpecial(word string) bool {
	return strings.LastIndexFunc(word, unicode.IsUpper) > 0 || strings.Contains(word, ".")
}

func startsUpper(text string) bool { return strings.IndexFunc(text, unicode.IsUpper) == 0 }

func capitalize(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// summary returns a text such as "List operations for an order" or "Return One Cluster Operation for One Group".
func (p *planner) summary(s scope, role lro.Role) string {
	h := p.habits()
	subject, owner := p.subjectOf(s, role, h.get.determiner)
	words := strings.Fields(h.of(role).summaryVerb + " " + withDeterminer(h.of(role).determiner, subject) + owner)
	for i, word := range words {
		if i == 0 && !h.isLowerCase || h.isTitleCase && !slices.Contains([]string{"a", "an", "the", "for"}, word) {
			words[i] = capitalize(word)
		}
	}
	if h.hasPeriod {
		return strings.Join(words, " ") + "."
	}
	return strings.Join(words, " ")
}

// description returns "" for a spec that does not describe its operations.
func (p *planner) description(s scope, role lro.Role) string {
	h := p.habits()
	verb := capitalize(h.of(role).descriptionVerb)
	switch subject, owner := p.subjectOf(s, role, "a"); {
	case !h.hasDescriptions:
		return ""
	case role == lro.List:
		return verb + " the long-running " + subject + owner + ", each with its current state."
	default:
		return verb + " the current state of a long-running " + subject + owner + ". Poll it until the work has ended."
	}
}

// subjectOf says what an endpoint returns, and whose that is. Beneath
// /repos/{id}/forks, a list returns "fork operations", " for a repo".
func (p *planner) subjectOf(s scope, role lro.Role, determiner string) (subject, owner string) {
	phrase := func(path string) string {
		nouns := p.nounsOf(path)
		if len(nouns) == 0 {
			return ""
		}
		words := nouns[len(nouns)-1]
		makeSingular(words)
		// The model's summary shows how to write a word such as IP, GitHub or X.509.
		for written := range strings.FieldsSeq(summaryOf(s.model)) {
			written = strings.TrimSuffix(strings.Trim(written, ".,:()"), "s")
			if at := slices.Index(words, lro.Normalize(written)); at >= 0 && isSpecial(written) {
				words[at] = written
			}
		}
		return strings.Join(words, " ")
	}
	instance := s.Parent
	for instance != "" && !lro.ShapeOf(instance).IsInstance() {
		instance = lro.Up(instance)
	}
	if subject = p.noun(role); instance != s.Parent {
		subject = strings.TrimSpace(phrase(s.Parent) + " " + subject)
	}
	if name := phrase(instance); name != "" {
		owner = " for " + withDeterminer(determiner, name)
	}
	return subject, owner
}

// startsWithVowel goes by the sound: an upload and an hour, but a user and a unit.
var startsWithVowel = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^([aeio]|hour|u[mp]|un[^i])`)
})

// withDeterminer puts a determiner, which may be "", before a noun.
func withDeterminer(determiner, noun string) string {
	if determiner == "a" && startsWithVowel().MatchString(noun) {
		determiner = "an"
	}
	return strings.TrimSpace(determiner + " " + noun)
}
