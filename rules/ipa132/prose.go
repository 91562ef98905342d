package ipa132

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// saysAsynchronous returns the words in which an operation's summary or
// description says that its own work outlives the request, or "". In doubt it
// returns "", since a false alarm costs more than a miss.
func saysAsynchronous(text string) string {
	if !hasCue(text) {
		return ""
	}
	prose := proseGrammar()
	if prose.read.MatchString(text) {
		return ""
	}
	for _, sentence := range prose.sentenceEnd.Split(text, -1) {
		if !hasCue(sentence) {
			continue
		}
		sentence = strings.Join(strings.Fields(prose.markup.ReplaceAllLiteralString(sentence, "")), " ")
		at := prose.claim.FindStringIndex(sentence)
		if at != nil && !prose.hedge.MatchString(sentence[:at[1]]) && !prose.alternative.MatchString(sentence) {
			return sentence[at[0]:at[1]]
		}
	}
	return ""
}

// hasCue reports whether a text has a word that every claim contains. Few texts do,
// so the slow regular expressions seldom run.
func hasCue(text string) bool {
	return slices.ContainsFunc([]string{"async", "Async", "ASYNC", "unning", "ackground"}, func(cue string) bool {
		return strings.Contains(text, cue)
	})
}

type grammar struct {
	sentenceEnd, markup *regexp.Regexp

	read        *regexp.Regexp // matches the start of a text such as "Lists …", whose claims are about other work
	claim       *regexp.Regexp // says that the work is asynchronous
	hedge       *regexp.Regexp // cancels a claim that it precedes or is part of
	alternative *regexp.Regexp // cancels a claim anywhere in its sentence
}

var proseGrammar = sync.OnceValue(func() *grammar {
	const (
		longRunning = `long[-‑ ]?running`
		slow        = `(async(hronous)?|` + longRunning + `)`
		later       = `(asynchronously|in the background|in an asynchronous (manner|way|fashion))`
		request     = `(operation|api|call|request|method|endpoint|action|process)`
		work        = `(operation|job|task|process|request|flow|workflow)`
		starts      = `((start|begin|create|trigger|initiate|submit|schedule|queue|enqueue)s?|launch(es)?|kicks? off|using)`
		imperative  = `(create|update|delete|remove|add|start|stop|run|execute|import|export|upload|copy|move|generate|process|submit|send)`
		reads       = `(get|list|describe|retrieve|poll|wait)s?`
		word        = ` [\w-]+`
	)
	claims := []string{
		`(^|is )an? ` + slow + `( ` + slow + `| background)? ` + request,
		`(` + request + `|processing|execution|creation|deletion|update|work ?flow)s? (is|are) ` + slow,
		starts + ` an? (new )?(` + slow + `(` + word + `){0,4}?|background) ` + work,
		`(returns an?|the returned(` + word + `)?) ` + longRunning + ` operation`,
		longRunning + ` operation from this (rpc|` + request + `)`,
		`(^|this ` + request + ` (will )?|that will |and then )asynchronously` + word,
		`^(this ` + request + ` )?(\w+[^is\W]s|` + imperative + `|(copie|modifie|processe)s)( (an?|the|all|one|multiple)(` + word + `){1,10}|(` + word + `){0,2}) asynchronously`,
		`((run|execute|happen|occur|complete|continue|work)s?|takes? place) ` + later,
		`(performs|runs|executes|processes)(` + word + `){1,5} ` + later,
		`(is|are|be) (run|executed|performed|processed|handled|done|carried out) ` + later,
		`(get|receive) the( \w+)? (outcome|result)( of the \w+)? asynchronously`,
	}
	return &grammar{
		// A lone line break is only wrapping, unless a list item or a heading is beside it.
		sentenceEnd: regexp.MustCompile(`[.!?:;]\s+|\n\s*\n|\n\s*([-*+>|]|\d+\.)\s|(?m:^\s*#+ .*$)|</?(?i:p|li|br|div|td|h\d|note|important)\b[^<>]*>`),
		// A link that opens a sentence names another operation, so its text goes too.
		markup: regexp.MustCompile("^[\\s*+-]*\\[[^]]*\\]\\([^()]*\\)|<[^<>]*>|\\]\\([^()]*\\)|[][*`]|\\b_|_\\b"),
		read:   regexp.MustCompile(`(?i)^\s*(<p>\s*)?` + reads + ` `),
		claim:  regexp.MustCompile(`(?i)\b(` + strings.Join(claims, "|") + `)\b`),
		hedge: regexp.MustCompile(`(?i)^(to|` + reads + `) |n['’]t\b|\b(not|never|no|cannot|without|if|when|unless|whether|can|may|might|optionally|possible|` +
			`use|see|unlike|status of|index(ed|es)|propagated|replicat\w+|invocation)\b`),
		alternative: regexp.MustCompile(`(?i)\b(synchronous(ly)?|sync or|or sync|instead)\b`),
	}
})
