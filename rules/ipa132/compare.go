package ipa132

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"lrolint/internal/lro"
	"lrolint/internal/tree"
	"lrolint/rules/internal/check"
)

// resembles reports whether a server may show one value when it is sent another. It
// may change a scalar's case, spacing, type or time zone, put an array in another
// order, and add fields to an array's objects or leave some out.
func resembles(shown, sent *tree.Node) bool {
	switch {
	case tree.Equal(shown, sent):
		return true
	case !shown.HasValue() || !sent.HasValue():
		return false
	case sent.Kind() == tree.Array:
		return shown.Kind() == tree.Array && haveSameItems(shown.Items(), sent.Items(), resembles)
	case sent.Kind() == tree.Object:
		return shown.Kind() == tree.Object && !slices.ContainsFunc(sent.Entries(), func(field *tree.Node) bool {
			return shown.Has(field.Name()) && !resembles(shown.Get(field.Name()), field)
		})
	case shown.Kind() == tree.Array || shown.Kind() == tree.Object:
		return false
	}
	a, b := strings.TrimSpace(shown.Text()), strings.TrimSpace(sent.Text())
	if strings.EqualFold(a, b) {
		return true
	}
	if shown.IsNumber() || sent.IsNumber() { // two strings such as "1.10" and "1.1" may be versions
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(b, 64)
		return errX == nil && errY == nil && x == y && shown.Kind() != sent.Kind()
	}
	instant := check.Timestamp(a)
	return !instant.IsZero() && instant.Equal(check.Timestamp(b))
}

// haveSameItems reports whether the items of two arrays match in some order.
func haveSameItems(a, b []*tree.Node, match func(a, b *tree.Node) bool) bool {
	const longestUnordered = 1000 // the search takes quadratic time
	if len(a) != len(b) || len(a) > longestUnordered {
		return slices.EqualFunc(a, b, match)
	}
	rest := slices.Clone(a)
	for _, item := range b {
		at := slices.IndexFunc(rest, func(other *tree.Node) bool { return match(other, item) })
		if at < 0 {
			return false
		}
		rest = slices.Delete(rest, at, at+1)
	}
	return true
}

// differences returns the fields in which two bodies differ. It leaves out those
// that prove nothing, and the operation's status, which has a rule of its own.
func differences(path fieldPath, a, b *tree.Node) []fieldPath {
	var found []fieldPath
	areArrays := a.Kind() == tree.Array && b.Kind() == tree.Array
	switch {
	case tree.Equal(a, b), areArrays && haveSameItems(a.Items(), b.Items(), tree.Equal):
	case isTimestamp(a), isTimestamp(b), isSameLink(a.Text(), b.Text()), namesOperationState(a.Name()), namesOperationState(b.Name()),
		slices.Contains([]string{"requestid", "traceid", "correlationid"}, lro.Normalize(a.Name())):
	case a.Kind() == tree.Object && b.Kind() == tree.Object || areArrays && len(a.Items()) == len(b.Items()):
		for _, part := range slices.Concat(a.Items(), a.Entries(), slices.DeleteFunc(b.Entries(), func(field *tree.Node) bool { return a.Has(field.Name()) })) {
			found = append(found, differences(path.with(part.Name()), a.At(part.Name()), b.At(part.Name()))...)
		}
	default:
		return []fieldPath{path}
	}
	return found
}

// isSameLink reports whether two URLs differ only in their queries, as signed ones do at each read.
func isSameLink(a, b string) bool {
	link, _, hasQuery := strings.Cut(a, "?")
	return hasQuery && strings.HasPrefix(link, "http") && strings.HasPrefix(b, link+"?")
}

// isTimestamp recognizes a time by its value. A number is one if it is named like one,
// or counts the seconds or milliseconds from 1970 to some time between 2017 and 2033.
func isTimestamp(field *tree.Node) bool {
	if field.IsNumber() {
		number, _ := strconv.ParseFloat(field.Text(), 64)
		return number > 1.5e9 && number < 2e9 || number > 1.5e12 && number < 2e12 ||
			slices.ContainsFunc([]string{"At", "_at", "ime", "stamp", "Date", "_date", "odified", "pdated"}, func(suffix string) bool {
				return strings.HasSuffix(field.Name(), suffix)
			})
	}
	text := strings.Replace(field.Text(), "T", " ", 1)
	_, errISO := time.Parse(time.DateTime, text[:min(len(text), len(time.DateTime))])
	_, errHTTP := http.ParseTime(field.Text())
	return errISO == nil || errHTTP == nil
}
