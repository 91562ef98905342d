package traffic

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// page is what a body says as a List.
type page struct {
	items   *tree.Node // the array, or nil if the body is no List
	isWhole bool
}

func (e *Exchange) asPage() page {
	if e.Body == nil {
		return page{}
	}
	if e.page == nil {
		e.page = &page{}
		if e.Body.Kind() == tree.Array || !e.NamesInstance() {
			items := findList(e.Body, lro.Normalize(lro.Last(e.place)))
			e.page.items, e.page.isWhole = items, items != nil && !isFiltered(e.URL) && !e.mayHaveMore(items.Len())
		}
	}
	return *e.page
}

// IsList reports whether the body is a List's: an array, or an object with an array
// that has a usual name, has the collection's name, or is its only one.
func (e *Exchange) IsList() bool { return e.asPage().items != nil }

// Items returns the items of a List's body, and nothing for another.
func (e *Exchange) Items() []*tree.Node {
	if !e.IsList() {
		return nil
	}
	return e.asPage().items.Items()
}

// ItemsWith returns the items of a List's body that have a wanted field.
func (e *Exchange) ItemsWith(wants func(key, text string) bool) []*tree.Node {
	if !e.IsList() {
		return nil
	}
	return e.asPage().items.ItemsWith(wants)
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
func (e *Exchange) isIDField(name, kind string) bool {
	noun, isKind := strings.CutSuffix(lro.Normalize(name), kind)
	return isKind && strings.Contains(lro.Normalize(lro.Last(e.place)), strings.TrimSuffix(noun, "y"))
}

// ItemID returns what tells an item of this List from the others, or "".
func (e *Exchange) ItemID(item *tree.Node) string {
	fields := item.Entries()
	for _, kind := range idKinds {
		if at := slices.IndexFunc(fields, func(field *tree.Node) bool { return e.isIDField(field.Name(), kind) }); at >= 0 {
			return fields[at].Text()
		}
	}
	return ""
}

// HoldsID reports whether a field of this List's items is one by which they are
// known, and holds an id or a URL that ends in it.
func (e *Exchange) HoldsID(name, text, id string) bool {
	return strings.HasSuffix(text, id) && lro.Last(text) == id && slices.ContainsFunc(idKinds, func(kind string) bool { return e.isIDField(name, kind) })
}

// ItemsWithID returns the items of this List that hold an id.
func (e *Exchange) ItemsWithID(id string) []*tree.Node {
	return e.ItemsWith(func(name, text string) bool { return e.HoldsID(name, text, id) })
}
