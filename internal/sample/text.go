package sample

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"time"

	"lrolint/internal/tree"
)

// prefix starts made-up text, so that people can tell where a resource came from.
const prefix = "lrolint"

var randomText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(prefix + `[-_]?[a-z]{8}`) })

// HasRandomText reports whether a value holds a text that a Maker made up.
func (v Value) HasRandomText() bool { return randomText().Match(v.JSON()) }

// IsFreeText reports whether a field's name says that any text will do.
func IsFreeText(name string) bool {
	return slices.Contains([]string{"description", "comment", "note", "notes", "title", "label", "displayname", "display_name"}, strings.ToLower(name))
}

// Unique returns a name or an id that the schema accepts and that is unlikely to
// be in use. It returns no value if the schema leaves too little choice.
func (m *Maker) Unique(s Schema) Value {
	var candidates []Value
	switch allowed := s.numbers(); {
	case len(s.choices()) > 0:
	case s.kind() == tree.String:
		candidates = m.texts(s)
	case s.kind() == tree.Integer:
		high := min(allowed.high, 1<<31-1)
		low := max(allowed.low, high/2)
		candidates = []Value{number(float64(int64(low + m.random.Float64()*(high-low))))}
	}
	return first(slices.DeleteFunc(candidates, func(v Value) bool { return !s.Accepts(v) }))
}

// texts returns strings for a schema's format, length and pattern. Some may not fit.
func (m *Maker) texts(s Schema) []Value {
	var texts []Value
	for range variety {
		if text := m.formatted(s.text("format")); text != "" {
			texts = append(texts, String(text))
		}
	}
	if len(texts) == 0 {
		for _, start := range []string{prefix + "-", prefix, prefix + "_", prefix + "-"} {
			texts = append(texts, String(m.fit(start+m.letters(8), s.lengths())))
		}
	}
	for _, pattern := range s.patterns() {
		parsed, err := syntax.Parse(pattern.String(), syntax.Perl)
		// A repetition is tried at several lengths, since the pattern does not know minLength.
		for _, repeats := range []int{8, 8, int(min(max(s.lengths().low, 4), maxLength)), 3, 2, 1, 0} {
			if err == nil {
				texts = append(texts, String(m.matching(parsed, repeats)))
			}
		}
	}
	return texts
}

func (m *Maker) letters(count int) string {
	letters := make([]byte, count)
	for i := range letters {
		letters[i] = 'a' + byte(m.random.IntN(26))
	}
	return string(letters)
}

// fit pads a text that is too short, and replaces one that is too long.
func (m *Maker) fit(text string, allowed interval) string {
	text += m.letters(max(int(min(max(allowed.low, 0), maxLength))-len(text), 0))
	if allowed.high < float64(len(text)) {
		return m.letters(int(max(allowed.high, 0)))
	}
	return text
}

// formatted uses only the names and addresses that are reserved for examples.
func (m *Maker) formatted(format string) string {
	word, small := prefix+"-"+m.letters(8), 1+m.random.IntN(250)
	moment := time.Date(2040, 1, small, 12, small%60, 0, 0, time.UTC)
	switch format {
	case "date-time":
		return moment.Format(time.RFC3339)
	case "date":
		return moment.Format(time.DateOnly)
	case "time":
		return moment.Format("15:04:05Z")
	case "duration":
		return fmt.Sprintf("PT%dM", small)
	case "uuid", "uuid4":
		return fmt.Sprintf("%08x-%04x-4%03x-8%03x-%012x", m.random.Uint32(), m.random.IntN(1<<16), m.random.IntN(1<<12), m.random.IntN(1<<12), m.random.Int64N(1<<48))
	case "email", "idn-email":
		return word + "@example.com"
	case "hostname", "idn-hostname":
		return word + ".example.com"
	case "uri", "url", "iri", "uri-reference":
		return "https://example.com/" + word
	case "ipv4":
		return fmt.Sprintf("192.0.2.%d", small)
	case "ipv6":
		return fmt.Sprintf("2001:db8::%x", small)
	case "byte":
		return base64.StdEncoding.EncodeToString([]byte(word))
	case "int32", "int64", "uint32", "uint64", "decimal":
		return fmt.Sprint(small)
	}
	return ""
}

// matching returns text for a regular expression, with each repetition taken as
// near to repeats times as it allows.
func (m *Maker) matching(re *syntax.Regexp, repeats int) string {
	var text strings.Builder
	low, high := 1, 1
	switch re.Op {
	case syntax.OpLiteral:
		return string(re.Rune)
	case syntax.OpCharClass:
		return m.member(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return m.letters(1)
	case syntax.OpAlternate:
		return m.matching(re.Sub[m.random.IntN(len(re.Sub))], repeats)
	case syntax.OpQuest:
		low = 0
	case syntax.OpStar:
		low, high = 0, maxLength
	case syntax.OpPlus:
		high = maxLength
	case syntax.OpRepeat:
		if low, high = re.Min, re.Max; high < 0 {
			high = maxLength
		}
	default:
	}
	count := min(max(repeats, low), high)
	if count > 1 {
		repeats = min(repeats, 1) // or else nested repetitions would multiply
	}
	for range count {
		for _, sub := range re.Sub {
			text.WriteString(m.matching(sub, repeats))
		}
	}
	return text.String()
}

// member picks a character from pairs of bounds: a plain one, if the class has any.
func (m *Maker) member(bounds []rune) string {
	for _, plain := range []string{"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "123456789"} {
		members := slices.DeleteFunc([]rune(plain), func(c rune) bool {
			at, isBound := slices.BinarySearch(bounds, c)
			return !isBound && at%2 == 0
		})
		if len(members) > 0 {
			return string(members[m.random.IntN(len(members))])
		}
	}
	return string(bounds[:min(len(bounds), 1)])
}
