package runner

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"lrolint/internal/lro"
	"lrolint/internal/redact"
	"lrolint/internal/sample"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// find returns the id of the resource that the request made, or "". It asks the
// answers first, and with maySearch the collection too.
func (c *creation) find(maySearch bool) string {
	c.hasFailedRead = false
	if _, read := c.look(c.chosenID); read != nil && read.Succeeded() {
		return c.chosenID
	}
	for _, id := range c.claims() {
		if c.isNew(id) && c.isOwn(id) {
			return id
		}
	}
	if !maySearch {
		return ""
	}
	return c.search()
}

// claims returns the ids that the answers give for the new resource, and then those in the request.
func (c *creation) claims() []string {
	var ids []string
	for _, answer := range []*traffic.Exchange{c.outcome.End, c.outcome.Start} {
		if answer == nil || !answer.Succeeded() {
			continue
		}
		content, convention := sample.Of(answer.JSON()), c.api.Convention
		result := content.Fields[convention.Field(lro.ResultRole).Name]
		for _, link := range []string{result.Text, content.Fields["resourceLocation"].Text, answer.Header("Location")} {
			ids = append(ids, c.idInLink(answer.URL, link))
		}
		if c.outcome.PollURL == nil && c.outcome.Err == nil { // an ordinary create answers with the resource
			ids = append(ids, c.resource.idsOf(content)...)
		} else if name := c.resource.idName(); lro.Normalize(name) != "id" && name != convention.Field(lro.IDRole).Name {
			ids = append(ids, content.Fields[name].Text)
		}
		for _, embedded := range []sample.Value{result, content.Fields["result"], content.Fields["response"]} {
			ids = append(ids, c.resource.idsOf(embedded)...)
		}
	}
	for _, name := range c.names() {
		if c.isReadable() && !redact.NamesSecret(name) {
			ids = append(ids, c.values.Fields[name].Text)
		}
	}
	return ids
}

// idInLink returns the last segment of a link to an item of the collection, or "".
// The host and the base path do not count, since a proxy may have changed them.
func (c *creation) idInLink(base *url.URL, link string) string {
	address := traffic.Resolve(base, link)
	if address == nil {
		return ""
	}
	path := strings.TrimRight(address.EscapedPath(), "/")
	if lro.Last(lro.Up(path)) != lro.Last(lro.Up(c.instancePath(""))) {
		return ""
	}
	id, _ := url.PathUnescape(lro.Last(path)) // it comes from a URL that parsed
	return id
}

// isNew reports whether an id could name an instance that was not listed before.
func (c *creation) isNew(id string) bool {
	return isUsableID(id) && id != c.api.Convention.Poll.Segment() && !c.oldIDs[id]
}

// isUsableID reports whether an id stays one segment of a path, also on a server
// that decodes a path before it routes it. "../a" would name another resource.
func isUsableID(id string) bool {
	return strings.Trim(id, ". ") != "" && !slices.Contains(strings.Split(strings.ReplaceAll(id, `\`, "/"), "/"), "..")
}

// isOwn reports whether the instance that an answer names is the one that the request made.
func (c *creation) isOwn(id string) bool {
	isSurelyNew := c.before.isWhole || c.resource.parent != nil
	// Without a List, or with a 201, there is only the service's word to go by.
	isSaidToBeNew := !c.before.isRead || c.outcome.Start.Status == http.StatusCreated
	if !c.isReadable() {
		return isSurelyNew || isSaidToBeNew
	}
	switch found := c.compare(id); {
	case found.isOther:
		return false
	case found.isMarked:
		return true
	case isSurelyNew: // the service may have adjusted some values
		return found.same > 0 || found.different == 0
	default:
		return found.different == 0 && (found.isRecent || isSaidToBeNew)
	}
}

// search returns the one new item of the collection that has all the requested
// values, or "". Without the request's mark, it takes a whole listing to know that
// an item is new, and has not just moved onto a page that was read.
func (c *creation) search() string {
	found, after := map[string]bool{}, c.list()
	c.hasFailedRead = c.hasFailedRead || c.before.isRead && !after.isRead
	for _, item := range after.items {
		ids := c.resource.idsOf(item)
		if len(ids) == 0 || !c.isNew(ids[0]) || !c.before.isRead {
			continue
		}
		match := c.compare(ids[0])
		hasValues := match.different == 0 && (match.same > 0 || c.resource.parent != nil)
		if !match.isOther && (match.isMarked || c.before.isWhole && hasValues) {
			found[ids[0]] = true
		}
	}
	if len(found) != 1 {
		return ""
	}
	return slices.Collect(maps.Keys(found))[0]
}

// likeness is how an instance compares with the request.
type likeness struct {
	same, different int  // values
	isMarked        bool // it has a random text of the request's, which no other instance can have
	isRecent        bool // it says that it was made at the time of the request
	isOther         bool // it cannot be read, was there before, or has another name
}

func (c *creation) compare(id string) likeness {
	stored, read := c.look(id)
	if read == nil || !read.Succeeded() || !stored.Exists() && !c.before.isWhole {
		return likeness{isOther: true}
	}
	var found likeness
	found.add(c.values, stored)
	for _, name := range c.names() {
		value, shown := c.values.Fields[name], stored.Fields[name]
		// A service may ignore a requested id, but not a name, unless its names are paths.
		isName := value.Kind == tree.String && !strings.HasSuffix(lro.Normalize(name), "id") && !strings.Contains(shown.Text, "/")
		found.isOther = found.isOther || isName && shown.IsScalar() && !isAlike(value, shown)
	}
	created, ids := creationTime(stored), c.resource.idsOf(stored)
	isOld := isOlder(created, c.outcome.Start, read)
	found.isRecent = !created.IsZero() && !isOld
	// The id in its URL may be another than the one by which it was listed.
	found.isOther = found.isOther || !found.isMarked && (isOld || len(ids) > 0 && c.oldIDs[ids[0]])
	return found
}

// add compares the values that an instance shows. It need not show them all.
func (k *likeness) add(requested, shown sample.Value) {
	for name, field := range requested.Fields {
		k.add(field, shown.Fields[name])
	}
	switch {
	case !requested.IsScalar() || !shown.IsScalar():
	case isAlike(requested, shown):
		k.same++
		k.isMarked = k.isMarked || requested.HasRandomText()
	default:
		k.different++
	}
}

// isAlike allows for a service that changes a value's case or type, or adds to a name.
func isAlike(requested, shown sample.Value) bool {
	return shown.Shows(requested) || strings.EqualFold(shown.Text, requested.Text) || strings.HasSuffix(shown.Text, "/"+requested.Text) ||
		requested.HasRandomText() && strings.Contains(strings.ToLower(shown.Text), strings.ToLower(requested.Text))
}

// creationTime returns the time at which an instance says that it was made, or zero.
func creationTime(stored sample.Value) time.Time {
	for _, name := range stored.Names() {
		if moment, err := time.Parse(time.RFC3339, stored.Fields[name].Text); err == nil && strings.Contains(lro.Normalize(name), "creat") {
			return moment
		}
	}
	return time.Time{}
}

// look reads an instance, and notes if the answer leaves open whether it exists.
func (c *creation) look(id string) (sample.Value, *traffic.Exchange) {
	stored, read := c.readInstance(id)
	c.hasFailedRead = c.hasFailedRead || read != nil && !read.IsGone() && !stored.Exists()
	return stored, read
}

func (c *creation) isReadable() bool {
	return c.readAddress(c.resource.shape, placeholders(c.resource)) != nil
}
