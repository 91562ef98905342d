package ipa132

import (
	"slices"
	"strings"

	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// snapshot is a resource as one read shows it.
type snapshot struct {
	read *traffic.Exchange
	body *tree.Node // nil if the read shows that there is no such resource
	view string     // equal for reads that would show the same fields

	isItem bool // it is taken from the List that holds it
	isList bool // the resource is itself a collection
}

// listView starts the view of a snapshot that is taken from a List.
const listView = "list?"

// snapshots returns what the reads of a timeline's resource and of its List show, in that order.
func snapshots(timeline *traffic.Timeline, requested []requestedValue, reads, lists []*traffic.Exchange) []snapshot {
	all := make([]snapshot, 0, len(reads)+len(lists))
	for _, read := range reads {
		// What a PUT or PATCH changes is one resource, even if it looks like a List.
		isList := read.IsList() && timeline.Start.Method != "PUT" && timeline.Start.Method != "PATCH"
		if read.Body != nil || read.IsGone() {
			all = append(all, snapshot{read: read, body: unwrap(read.Body, requested), view: viewOf(read), isList: isList})
		}
	}
	for _, list := range lists {
		items := itemsThatAre(timeline, list)
		if len(items) == 1 {
			all = append(all, snapshot{read: list, body: items[0], view: listView + viewOf(list), isItem: true})
		} else if len(items) == 0 && list.IsWholeList() {
			all = append(all, snapshot{read: list, view: listView + viewOf(list), isItem: true})
		}
	}
	return all
}

// unwrap returns the resource in an envelope such as {"data": {…}}, if the request
// names none of the envelope's own fields. Otherwise it returns the body.
func unwrap(body *tree.Node, requested []requestedValue) *tree.Node {
	if body == nil || len(requested) == 0 || slices.ContainsFunc(requested, func(r requestedValue) bool { return len(r.path) == 0 || body.Has(r.path[0]) }) {
		return body
	}
	for _, name := range []string{"data", "result"} {
		if inner := body.Get(name); inner.Kind() == tree.Object {
			return inner
		}
	}
	return body
}

// itemsThatAre returns the items of a List that seem to be a timeline's resource. If no
// usual name holds the resource's id, an earlier read shows which fields do.
func itemsThatAre(timeline *traffic.Timeline, list *traffic.Exchange) []*tree.Node {
	id, before := timeline.ResourceID(), timeline.Resource.Before
	found := list.ItemsWithID(id)
	if found != nil || len(before) == 0 || before[0].Body == nil {
		return found
	}
	holders := slices.DeleteFunc(before[0].Body.Entries(), func(field *tree.Node) bool { return field.Kind() != tree.String || field.Text() != id })
	if len(holders) == 0 || slices.ContainsFunc(before[0].Body.Entries(), func(field *tree.Node) bool { return list.HoldsID(field.Name(), field.Text(), id) }) {
		return nil
	}
	return filter(list.ItemsWith(func(_, text string) bool { return text == id }), func(item *tree.Node) bool {
		return !slices.ContainsFunc(holders, func(field *tree.Node) bool { return item.TextOf(field.Name()) != id })
	})
}

// viewOf returns a read's query, which may select fields or a revision. "_" is
// the usual cache buster.
func viewOf(read *traffic.Exchange) string {
	query := traffic.Query(read.URL)
	query.Del("_")
	return query.Encode()
}

// isLike reports whether two snapshots both show the resource, and in the same way.
func (s snapshot) isLike(other snapshot) bool {
	return s.view == other.view && s.body != nil && other.body != nil && s.body.Kind() == tree.Object && other.body.Kind() == tree.Object
}

func (s snapshot) String() string {
	if s.isItem || s.isList {
		return "the List"
	}
	return "a read"
}

// isMarkedDeleted recognises a soft delete: a field such as deletedAt, or a state of DELETED.
func isMarkedDeleted(resource *tree.Node) bool {
	return slices.ContainsFunc(resource.Entries(), func(field *tree.Node) bool {
		name := strings.ToLower(field.Name())
		isFlag := strings.Contains(name, "deleted") || strings.Contains(name, "delet") && strings.Contains(name, "time")
		return isFlag && field.Text() != "" && field.Text() != "false" || strings.EqualFold(field.Text(), "deleted")
	})
}
