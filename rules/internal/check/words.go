// Package check holds the checks that more than one rule or convention needs.
package check

import (
	"strconv"
	"strings"

	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

const mostListed = 8

// Quoted lists values for a message: "a", "b" and "c".
func Quoted(values []string) string {
	var words []string
	for _, value := range values[:min(len(values), mostListed)] {
		words = append(words, Quote(value))
	}
	if more := len(values) - len(words); more > 0 {
		words = append(words, strconv.Itoa(more)+" more")
	}
	return And(words)
}

// Quote quotes a user's value, cut to a length that suits a message.
func Quote(value string) string { return strconv.Quote(traffic.Shorten(value, 100)) }

// And joins words as prose does: a, b and c.
func And(words []string) string { return join(words, " and ") }

// Or joins words as prose does: a, b or c.
func Or(words []string) string { return join(words, " or ") }

func join(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + last + words[len(words)-1]
}

// Without returns the values that are not among others.
func Without(values, others []string) []string {
	excluded := make(map[string]bool, len(others))
	for _, other := range others {
		excluded[other] = true
	}
	var rest []string
	for _, value := range values {
		if !excluded[value] {
			rest = append(rest, value)
		}
	}
	return rest
}

// Difference says how a set of values differs from the wanted one, as in
// `has "a" and lacks "b"`, or returns "" if it does not.
func Difference(found, wanted []string) string {
	var parts []string
	if extra := Without(found, wanted); extra != nil {
		parts = append(parts, "has "+Quoted(extra))
	}
	if missing := Without(wanted, found); missing != nil {
		parts = append(parts, "lacks "+Quoted(missing))
	}
	return strings.Join(parts, ", and ")
}

// Shortfalls lists each way in which a set of values differs from the wanted one,
// for Finding.Details. Having no values at all is the worst, and gives none.
func Shortfalls(found, wanted []string) []string {
	if len(found) == 0 {
		return nil
	}
	var details []string
	for _, value := range Without(found, wanted) {
		details = append(details, "has "+value)
	}
	for _, value := range Without(wanted, found) {
		details = append(details, "lacks "+value)
	}
	return details
}

// WithArticle puts "a" or "an" before a noun.
func WithArticle(noun string) string {
	if strings.IndexAny(noun, "aeiouAEIOU") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

func article(kind tree.Kind) string { return WithArticle(string(kind)) }
