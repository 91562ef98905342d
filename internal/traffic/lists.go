package traffic

import (
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/tree"
)

// Items returns the items of a List's body, and whether the body is one: an array,
// or an object with an array that has a usual name, has the collection's name, or
// is its only one.
func (e *Exchange) Items() (items []*tree.Node, isList bool) {
	if e.Body == nil || e.Body.Kind() != tree.Array && e.NamesInstance() {
		return nil, false
	}
	list := findList(e.Body, lro.Normalize(lro.Last(e.place)))
	if list == nil {
		return nil, false
	}
	return list.Items(), true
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
func (e *Exchange) IsWholeList() bool {
	items, isList := e.Items()
	for name := range Query(e.URL) {
		if name != "_" && name != "api-version" {
			return false
		}
	}
	return isList && !strings.Contains(e.Header("Link"), "next") && !saysMore(e.Body, len(items), 3)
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

// Identifies reports whether an item of this List is the resource whose URL ends in an id.
func (e *Exchange) Identifies(item *tree.Node, id string) bool {
	return slices.ContainsFunc(item.Entries(), func(field *tree.Node) bool {
		return lro.Last(field.Text()) == id && slices.ContainsFunc(idKinds, func(kind string) bool { return e.isIDField(field, kind) })
	})
}
