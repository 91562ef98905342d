package patch

import (
	"slices"

	"lrolint/internal/source"
)

// Compose returns the edits that do to a text what first and then second do.
// Both are sorted, and result is the text after both.
func Compose(first, second []source.Edit, result []byte) []source.Edit {
	// Each edit covers a span of the text in between: first's by what they wrote,
	// and second's by what they replace. Spans that touch become one edit.
	type span struct{ start, end, firstGrowth, secondGrowth int }
	growth := func(e source.Edit) int { return len(e.Text) - (e.End - e.Start) }
	var spans []span
	shift := 0
	for _, e := range first {
		spans = append(spans, span{start: e.Start + shift, end: e.Start + shift + len(e.Text), firstGrowth: growth(e)})
		shift += growth(e)
	}
	for _, e := range second {
		spans = append(spans, span{start: e.Start, end: e.End, secondGrowth: growth(e)})
	}
	slices.SortStableFunc(spans, func(a, b span) int { return a.start - b.start })
	var (
		edits                   []source.Edit
		firstShift, secondShift int
	)
	for len(spans) > 0 {
		start, end := spans[0].start, spans[0].end
		originalStart, resultStart := start-firstShift, start+secondShift
		for ; len(spans) > 0 && spans[0].start <= end; spans = spans[1:] {
			end, firstShift, secondShift = max(end, spans[0].end), firstShift+spans[0].firstGrowth, secondShift+spans[0].secondGrowth
		}
		edits = append(edits, source.Edit{Start: originalStart, End: end - firstShift, Text: string(result[resultStart : end+secondShift])})
	}
	return edits
}
