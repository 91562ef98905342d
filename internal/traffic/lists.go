package traffic

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// page is a List's body, read once, since many operations may look into it.
type page struct {
	items   []*tree.Node
	byID    map[string][]*tree.Node // filled on first use
	isWhole bool
}

// notAList is the page of every other body.
var notAList = &page{}

func (e *Exchange) asPage() *page {
	if e.page != nil || e.Body == nil {
		return cmp.Or(e.page, notAList)
	}
	e.page = notAList
	if e.Body.Kind() == tree.Array || !e.NamesInstance() {
		if list := findList(e.Body, lro.Normalize(lro.Last(e.place))); list != nil {
			e.page = &page{items: list.Items()}
			e.page.isWhole = !isFiltered(e.URL) && !e.mayHaveMore(len(e.page.items))
		}
	}
	return e.page
}

// Items returns the items of a List's body, and whether the body is one: an array,
// or an object with an array that has a usual name, has the collection's name, or
// is its only one. The caller must not change the slice.
func (e *Exchange) Items() (items []*tree.Node, isList bool) {
	return e.asPage().items, e.asPage() != notAList
}

func findList(body *tree.Node, collection string) *tree.Node {
	if body.Kind() == tree.Array {
		return body
	}
	var others []*tree.Node
	for _, field := range body.Entries() {
		switch name := lro.Normalize(field.Name()); {
		case slices.Contains([]string{collection, "results", "items", "data", "value", "resources", "content", "embedded"}, name):
			if list := findList(field, collection); list != nil {
				return list
			}
		case field.Kind() == tree.Array && name != "links":
			others = append(others, field)
		}
	}
	if len(others) == 1 && !body.Has("id") { // with an id, it is a resource that holds an array
		return others[0]
	}
	return nil
}

// IsWholeList reports whether a List shows no sign of being filtered, or one page of several.
func (e *Exchange) IsWholeList() bool { return e.asPage().isWhole }

func isFiltered(address *url.URL) bool {
	for name := range Query(address) {
		if name != "_" && name != "api-version" {
			return true
		}
	}
	return false
}

// mayHaveMore reports whether a List says that it has more than its count of items,
// or has a count such as 20 or 25, at which servers stop without saying so.
func (e *Exchange) mayHaveMore(count int) bool {
	total, _ := strconv.Atoi(e.Header("X-Total-Count"))
	return count >= 10 && count%5 == 0 || total > count || strings.Contains(e.Header("Link"), "next") || saysMore(e.Body, count, 3)
}

// saysMore looks some levels deep for a link to a further page, or a total above the count.
func saysMore(envelope *tree.Node, count, depth int) bool {
	return depth > 0 && slices.ContainsFunc(envelope.Entries(), func(field *tree.Node) bool {
		name := lro.Normalize(field.Name())
		has := func(word string) bool { return strings.Contains(name, word) }
		switch {
		case name == "links" && field.Kind() == tree.Array:
			return slices.ContainsFunc(field.Items(), func(link *tree.Node) bool { return link.Get("rel").Text() == "next" })
		case slices.ContainsFunc([]string{"next", "cursor", "continu", "more", "truncated"}, has):
			return field.Kind() == tree.Object || field.Text() != "" && field.Text() != "false"
		case has("total") || has("count"):
			total, _ := strconv.Atoi(field.Text())
			return total > count
		}
		return saysMore(field, count, depth-1)
	})
}

// idKinds are the endings of the names of the fields by which an item is known, the likeliest first.
var idKinds = []string{"id", "uuid", "guid", "uid", "key", "slug", "code", "number", "name", "href", "self", "url"}

// isIDField reports whether a field of this List's items is of a kind. In /orders,
// "id" and "orderId" are of the kind "id", but "customerId" is not.
func (e *Exchange) isIDField(field *tree.Node, kind string) bool {
	noun, isKind := strings.CutSuffix(lro.Normalize(field.Name()), kind)
	return isKind && strings.Contains(lro.Normalize(lro.Last(e.place)), strings.TrimSuffix(noun, "y"))
}

// ItemID returns what tells an item of this List from the others, or "".
func (e *Exchange) ItemID(item *tree.Node) string {
	fields := item.Entries()
	for _, kind := range idKinds {
		if at := slices.IndexFunc(fields, func(field *tree.Node) bool { return e.isIDField(field, kind) }); at >= 0 {
			return fields[at].Text()
		}
	}
	return ""
}

// IDsOf returns each value by which the URL of an item of this List may name it.
func (e *Exchange) IDsOf(item *tree.Node) []string {
	var ids []string
	for _, field := range item.Entries() {
		if id := lro.Last(field.Text()); !slices.Contains(ids, id) && slices.ContainsFunc(idKinds, func(kind string) bool { return e.isIDField(field, kind) }) {
			ids = append(ids, id)
		}
	}
	return ids
}

// ItemsWithID returns the items of this List that have an id among their IDsOf.
func (e *Exchange) ItemsWithID(id string) []*tree.Node {
	list := e.asPage()
	if list.byID == nil && len(list.items) > 0 {
		list.byID = map[string][]*tree.Node{}
		for _, item := range list.items {
			for _, own := range e.IDsOf(item) {
				list.byID[own] = append(list.byID[own], item)
			}
		}
	}
	return list.byID[id]
}
