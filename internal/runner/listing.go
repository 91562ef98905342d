package runner

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/probe"
	"lrolint/internal/sample"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// listing is what a collection held at one time.
type listing struct {
	items   []sample.Value
	isRead  bool
	isWhole bool
	failure error // why it is unsafe to create anything: the service is down, or is not the API
}

// maxPages bounds the reads for one listing.
const maxPages = 20

// list reads the lifecycle's collection, page by page.
func (l *lifecycle) list() listing {
	var found listing
	first := l.readAddress(l.resource.shape.Up(), l.parents)
	for page, address := 1, first; page <= maxPages && address != nil; page++ {
		value, read := l.read(l.settle, address)
		switch {
		case !value.Exists() && page == 1:
			return listing{failure: whyUnlisted(read)}
		case len(itemsOf(value)) == 0 && page > 1 && nextIn(value, envelopeDepth) == "":
			found.isWhole = value.Exists() || isGone(read)
			return found
		}
		found.items, found.isRead = append(found.items, itemsOf(value)...), true
		if query := l.nextPage(read, page, len(found.items)); query != nil {
			address = withQuery(first, query)
		} else {
			address, found.isWhole = nil, page > 1 || read.AsEvidence().IsWholeList()
		}
	}
	return found
}

func withQuery(address *url.URL, more url.Values) *url.URL {
	changed, query := *address, address.Query()
	maps.Copy(query, more)
	changed.RawQuery = query.Encode()
	return &changed
}

// whyUnlisted returns an error if a List, which may be nil, shows that the service is not working.
func whyUnlisted(read *traffic.Exchange) error {
	switch {
	case read == nil:
	case read.Status == 0:
		return fmt.Errorf("it was not sent, because %s got no answer: %w", read, read.Failure)
	case isFailing(read):
		return fmt.Errorf("it was not sent, because %s was answered %s", read, probe.StatusLine(read))
	case len(read.Response.Body) > 0 && read.Succeeded():
		return fmt.Errorf("it was not sent, because the answer to %s is not JSON; is --url right?", read)
	}
	return nil
}

// nextPage returns the query for what follows some pages and items, or nil. Of a
// link it takes only the query, since a proxy may have changed the rest.
func (l *lifecycle) nextPage(read *traffic.Exchange, pages, items int) url.Values {
	next := nextIn(sample.Of(read.JSON()), envelopeDepth)
	for link := range strings.SplitSeq(strings.Join(read.Response.Header.Values("Link"), ","), ",") {
		if target, relation, _ := strings.Cut(link, ">"); strings.Contains(relation, "next") {
			next = target
		}
	}
	if _, linked, isLink := strings.Cut(next, "?"); isLink {
		query, _ := url.ParseQuery(linked) // a malformed pair is left out
		return query
	}
	if name := l.listParameter("token", "cursor", "after", "marker"); name != "" && next != "" {
		return url.Values{name: {next}}
	}
	if name := l.listParameter("offset", "skip"); name != "" && items > 0 {
		return url.Values{name: {strconv.Itoa(items)}}
	}
	if name := l.listParameter("page", "pagenum", "pagenumber"); name != "" && items > 0 {
		return url.Values{name: {strconv.Itoa(pages)}} // page 1 may be the first again, or the second
	}
	return nil
}

// envelopeDepth is how deep in a List's body its paging fields may lie.
const envelopeDepth = 3

// nextIn looks some levels deep in a List for a link to its next page, or a cursor.
func nextIn(value sample.Value, depth int) string {
	for _, name := range value.Names() {
		field := value.Fields[name]
		switch isNext := strings.Contains(lro.Normalize(name), "next"); {
		case isNext && (field.Kind == tree.String || field.Kind == tree.Integer):
			return field.Text
		case isNext && field.Kind == tree.Object:
			return field.Fields["href"].Text
		case name == "links" && field.Kind == tree.Array:
			if at := slices.IndexFunc(field.Items, func(link sample.Value) bool { return link.Fields["rel"].Text == "next" }); at >= 0 {
				return field.Items[at].Fields["href"].Text
			}
		case depth > 1:
			if next := nextIn(field, depth-1); next != "" {
				return next
			}
		}
	}
	return ""
}

// listParameter returns the List's query parameter whose name has one of some endings, or "".
func (l *lifecycle) listParameter(endings ...string) string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	list, _ := l.api.Get(l.resource.shape.Up())
	for _, ending := range endings {
		for _, parameter := range list.Parameters() {
			if name := lro.Normalize(parameter.Name); parameter.In == "query" && strings.HasSuffix(name, ending) && !strings.HasSuffix(name, "perpage") {
				return parameter.Name
			}
		}
	}
	return ""
}

// itemsOf returns the items of a bare list, or of all the lists in an object. It
// takes too many rather than too few, since what is listed is never written to.
func itemsOf(value sample.Value) []sample.Value {
	items := value.Items
	for _, name := range value.Names() {
		if name != "links" && name != "_links" {
			items = append(items, itemsOf(value.Fields[name])...)
		}
	}
	return items
}

// ids returns each value by which an item may be known.
func (l listing) ids(r *resource) map[string]bool {
	ids := map[string]bool{}
	for _, item := range l.items {
		for _, id := range r.idsOf(item) {
			ids[id] = true
		}
	}
	return ids
}
