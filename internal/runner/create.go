package runner

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"lrolint/internal/probe"
	"lrolint/internal/redact"
	"lrolint/internal/sample"
	"lrolint/internal/traffic"
)

// creation is a request that may make a resource, and what is known to tell that
// resource from those that were there. A service may be wrong about what it made,
// so no single answer is taken on trust.
type creation struct {
	*lifecycle
	chosenID      string       // "" if the service chooses
	values        sample.Value // what the request asks for, flattened
	before        listing
	oldIDs        map[string]bool // of the items in before
	outcome       probe.Outcome
	hasFailedRead bool // a read that could have shown the resource has failed
}

// maxSearches is how often to look for a change that the service has not confirmed, or is slow to show.
const maxSearches = 10

// create sends a create, and sets the lifecycle's id if that is known to have made a resource.
func (l *lifecycle) create(a attempt) probe.Outcome {
	s := l.createStep()
	if !l.listed.isRead || !a.isTrial() { // trials that are refused share one listing
		l.listed = l.list()
	}
	c := creation{lifecycle: l, chosenID: l.newID(s), before: l.listed, oldIDs: l.listed.ids(l.resource)}
	a.body = l.withNewIdentity(s, a.body, c.chosenID)
	c.values = l.resource.flatten(a.value())
	if err := c.checkUnused(); err != nil {
		return probe.Outcome{Err: err}
	}
	c.outcome = l.send(l.settle, s, l.parents.with(l.resource, c.chosenID), a)
	if start := c.outcome.Start; start == nil || start.Status >= 300 && start.Status < 500 || neverLeft(start) {
		return c.outcome
	}
	mayExist := l.isUnsure || l.succeeded(c.outcome)
	l.listed = listing{}
	for try := 1; ; try++ {
		// After a trial that failed, a new item with the same values is likelier to be someone else's.
		if l.id = c.find(mayExist || !a.isTrial()); l.id != "" || !mayExist && !c.hasFailedRead {
			return c.outcome
		}
		if try == maxSearches || l.settle.Err() != nil {
			c.reportLost()
			return c.outcome
		}
		l.client.Clock.Sleep(l.settle, pause)
	}
}

func (c *creation) reportLost() {
	left := leftover{path: fmt.Sprintf("whatever %s made of %s", c.outcome.Start, c.values.JSON()), why: "the run could not tell which resource that is"}
	if c.outcome.PollURL != nil {
		left.why += "; its operation is " + traffic.Path(c.outcome.PollURL)
	}
	c.leave(left)
}

// checkUnused returns an error unless the id and the names in the request are
// free. Otherwise the service might overwrite the resource that has them.
func (c *creation) checkUnused() error {
	if c.before.failure != nil {
		return c.before.failure
	}
	create := c.resource.create
	if c.chosenID != "" || create.Method == http.MethodPut {
		if _, read := c.readInstance(c.chosenID); !isGone(read) {
			return fmt.Errorf("it was not sent, because no GET of %s was answered 404, so it might overwrite a resource", c.instancePath(c.chosenID))
		}
	}
	for _, name := range c.names() {
		value := c.values.Fields[name].Text
		isTaken := slices.ContainsFunc(c.before.items, func(item sample.Value) bool {
			return strings.EqualFold(c.resource.flatten(item).Fields[name].Text, value)
		})
		if !isTaken && !redact.NamesSecret(name) { // the listing may not be whole
			stored, _ := c.readInstance(value)
			isTaken = stored.Exists()
		}
		if isTaken {
			return takenError{fmt.Errorf("it was not sent, because a resource with the same %q exists; put another in %s", name, create.key("body"))}
		}
	}
	return nil
}

// takenError says that a create was held back, because its name is in use.
type takenError struct{ error }

// names returns the fields of the request that may name the instance.
func (c *creation) names() []string {
	return slices.DeleteFunc(c.values.Names(), func(name string) bool { return !c.resource.isIdentity(name) || !c.values.Fields[name].IsScalar() })
}

// readInstance returns an instance, flattened, and the exchange. That is nil if nothing was sent.
func (l *lifecycle) readInstance(id string) (sample.Value, *traffic.Exchange) {
	if !isUsableID(id) {
		return sample.Value{}, nil
	}
	stored, read := l.read(l.cleanUp, l.readAddress(l.resource.shape, l.parents.with(l.resource, id)))
	return l.resource.flatten(stored), read
}
