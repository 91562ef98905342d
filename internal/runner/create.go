package runner

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/probe"
	"lrolint/internal/redact"
	"lrolint/internal/sample"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// creation is a request that may make a resource, and what is known to tell that
// resource from those that were there. A service may be wrong about what it made,
// so no single answer is taken on trust.
type creation struct {
	*life
	id     string       // the one that the request chooses, or ""
	values sample.Value // what it asks for
	before listing
}

// listing is one read of a collection.
type listing struct {
	items   []sample.Value
	isRead  bool
	failure error // why it is unsafe to create anything: the service is down, or is not the API
}

// searches is how often to look for a change that the service has not confirmed, or is slow to show.
const searches = 10

// create sends a create, and sets the life's id if that is known to have made a resource.
func (l *life) create(a attempt) probe.Outcome {
	s := l.createStep()
	c := creation{life: l, id: l.newID(s)}
	a.body = l.withNewIdentity(s, a.body, c.id)
	c.values, c.before = a.value(), l.list()
	if err := c.checkUnused(); err != nil {
		return probe.Outcome{Err: err}
	}
	outcome := l.send(l.settle, s, l.parents.with(l.resource, c.id), a)
	if start := outcome.Start; start == nil || start.Status >= 300 && start.Status < 500 || neverLeft(start) {
		return outcome
	}
	// After a trial that failed, a new item with the same values is likelier to be someone else's.
	mayExist := l.isUnsure || l.succeeded(outcome)
	l.id = c.find(outcome, mayExist || !a.isTrial())
	for try := 1; l.id == "" && mayExist && try < searches && l.settle.Err() == nil; try++ {
		l.client.Clock.Sleep(l.settle, pause)
		l.id = c.find(outcome, true)
	}
	if l.id == "" && mayExist {
		why := "the run could not tell which resource that is"
		if outcome.PollURL != nil {
			why += "; its operation is " + traffic.Path(outcome.PollURL)
		}
		l.leave(leftover{path: fmt.Sprintf("whatever %s made of %.200s", outcome.Start, c.values.JSON()), why: why})
	}
	return outcome
}

// checkUnused returns an error unless the id and the names in the request are
// free. Otherwise the service might overwrite the resource that has them.
func (c creation) checkUnused() error {
	if c.before.failure != nil {
		return c.before.failure
	}
	create := c.resource.create
	if c.id != "" || create.Method == http.MethodPut {
		if _, read := c.readInstance(c.id); c.id == "" || !isGone(read) {
			return fmt.Errorf("it was not sent, because no GET of %s was answered 404, so it might overwrite a resource", c.instancePath(c.id))
		}
	}
	for _, name := range c.values.Names() {
		value := c.values.Fields[name]
		if !c.resource.isIdentity(name) || !value.IsScalar() {
			continue
		}
		isTaken := slices.ContainsFunc(c.before.items, func(item sample.Value) bool { return strings.EqualFold(item.Fields[name].Text, value.Text) })
		if !isTaken && !redact.NamesSecret(name) { // the List may have further pages
			stored, _ := c.readInstance(value.Text)
			isTaken = stored.Exists()
		}
		if isTaken {
			return fmt.Errorf("it was not sent, because a resource with the same %q exists; put another in %s", name, create.key("body"))
		}
	}
	return nil
}

// find returns the id of the resource that the request made, or "". It asks the
// answers first, and with maySearch the collection too.
func (c creation) find(outcome probe.Outcome, maySearch bool) string {
	if c.id != "" {
		if _, read := c.readInstance(c.id); read != nil && read.Succeeded() {
			return c.id
		}
	}
	for _, id := range c.claims(outcome) {
		if c.isNew(id) && c.fits(id, false) {
			return id
		}
	}
	if !maySearch {
		return ""
	}
	return c.search()
}

// claims returns the ids that the answers give for the new resource.
func (c creation) claims(outcome probe.Outcome) []string {
	var ids []string
	for _, answer := range []*traffic.Exchange{outcome.End, outcome.Start} {
		if answer == nil || !answer.Succeeded() {
			continue
		}
		content, convention := contentOf(answer), c.api.Convention
		result := content.Fields[convention.Field(lro.ResultRole).Name]
		for _, link := range []string{result.Text, content.Fields["resourceLocation"].Text, answer.Header("Location")} {
			ids = append(ids, c.idInLink(answer.URL, link))
		}
		if outcome.PollURL == nil && outcome.Err == nil { // an ordinary create answers with the resource
			ids = append(ids, c.resource.idsOf(content)...)
		} else if name := c.resource.idName(); lro.Normalize(name) != "id" && name != convention.Field(lro.IDRole).Name {
			ids = append(ids, content.Fields[name].Text)
		}
		for _, embedded := range []sample.Value{result, content.Fields["result"], content.Fields["response"]} {
			ids = append(ids, c.resource.idsOf(embedded)...)
		}
	}
	return ids
}

// idInLink returns the last segment of a link to an item of the collection, or "".
// The host and the base path do not count, since a proxy may have changed them.
func (c creation) idInLink(base *url.URL, link string) string {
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
func (c creation) isNew(id string) bool {
	return strings.Trim(id, ". ") != "" && id != c.api.Convention.Poll.Segment() && !c.before.has(c.resource, id)
}

func (l listing) has(r *resource, id string) bool {
	return slices.ContainsFunc(l.items, func(item sample.Value) bool { return slices.Contains(r.idsOf(item), id) })
}

// fits reports whether an instance has the requested values. It must have the
// requested name, and one of the other values that it shows; if strict, all of them.
func (c creation) fits(id string, strict bool) bool {
	stored, read := c.readInstance(id)
	if read == nil || !read.Succeeded() {
		return !strict && c.readAddress(c.resource.shape, c.parents.with(c.resource, id)) == nil
	}
	same, different := 0, 0
	for name, value := range c.values.Fields {
		switch shown := stored.Fields[name]; {
		case !value.IsScalar() || !shown.IsScalar():
		case c.resource.isIdentity(name) && value.Kind == tree.String && !strings.Contains(strings.ToLower(shown.Text), strings.ToLower(value.Text)):
			// A service may ignore a requested id, but not a requested name.
			if different++; !strings.HasSuffix(lro.Normalize(name), "id") {
				return false
			}
		case c.resource.isIdentity(name) || shown.Shows(value):
			same++
		default:
			different++
		}
	}
	if strict {
		return same > 0 && different == 0
	}
	return same > 0 || different == 0
}

// search returns the one new item of the collection that has the requested
// values, or "". If an old item has gone, a new one may only have moved onto this page.
func (c creation) search() string {
	after := c.list()
	var found []string
	for _, item := range c.before.items {
		if ids := c.resource.idsOf(item); len(ids) == 0 || !after.has(c.resource, ids[0]) {
			return ""
		}
	}
	for _, item := range after.items {
		ids := c.resource.idsOf(item)
		if c.before.isRead && len(ids) > 0 && c.isNew(ids[0]) && c.fits(ids[0], true) {
			found = append(found, ids[0])
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

func (l *life) readInstance(id string) (sample.Value, *traffic.Exchange) {
	if strings.Trim(id, ". ") == "" {
		return sample.Value{}, nil
	}
	return l.read(l.cleanUp, l.readAddress(l.resource.shape, l.parents.with(l.resource, id)))
}

func (l *life) list() listing {
	value, read := l.read(l.settle, l.readAddress(l.resource.shape.Up(), l.parents))
	switch {
	case read == nil:
	case read.Status == 0:
		return listing{failure: fmt.Errorf("it was not sent, because %s got no answer: %w", read, read.Failure)}
	case len(read.Response.Body) > 0 && read.Succeeded() && !read.JSON().Exists():
		return listing{failure: fmt.Errorf("it was not sent, because the answer to %s is not JSON; is --url right?", read)}
	}
	return listing{items: itemsOf(value), isRead: value.Exists()}
}

// itemsOf returns the items of a bare list, or of the lists in an object.
func itemsOf(value sample.Value) []sample.Value {
	items := value.Items
	for _, name := range value.Names() {
		if name != "links" && name != "_links" {
			items = append(items, itemsOf(value.Fields[name])...)
		}
	}
	return items
}

// identityFields returns the normalised names of the fields that may tell one
// instance from another, the likeliest to be in its URL first.
func (r *resource) identityFields() []string {
	singular := strings.TrimSuffix(lro.Normalize(lro.Last(lro.Up(r.path))), "s")
	own := lro.Normalize(r.idName())
	fields := []string{own, strings.TrimPrefix(own, singular), "id", singular + "id", "uuid", "guid", "name", singular + "name"}
	return append(fields, "slug", "key", "sku", "username", "email")
}

// isIdentity reports whether a field may tell one instance from another. The
// resource may be nil.
func (r *resource) isIdentity(name string) bool {
	return r != nil && slices.Contains(r.identityFields(), lro.Normalize(name))
}

// idsOf returns the values of an item that could be its id, the likeliest first.
// A name such as "groups/g1/orders/o1" stands for its last segment.
func (r *resource) idsOf(item sample.Value) []string {
	if item.IsScalar() {
		return []string{lro.Last(item.Text)}
	}
	var ids []string
	for _, field := range r.identityFields() {
		for _, name := range item.Names() {
			if lro.Normalize(name) == field && item.Fields[name].IsScalar() {
				ids = append(ids, lro.Last(item.Fields[name].Text))
			}
		}
	}
	return ids
}
