package runner

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/probe"
	"lrolint/internal/sample"
	"lrolint/internal/traffic"
)

// lifecycle is the work on one resource, from its create to its delete. It sends one
// write at a time, so that each read can be put down to one operation.
type lifecycle struct {
	*Run
	resource *resource // nil for writes to what the run did not create
	parents  ids

	id         string  // of the run's instance; "" while there is none
	createBody body    // the one that worked
	isUsed     bool    // a custom method has changed the instance
	isUnsure   bool    // an operation may still be running, or the service has stopped working
	listed     listing // the collection, as it was before the last create
	finished   []finished
}

func (r *Run) runLifecycles(resources []*resource, parents ids) {
	var group sync.WaitGroup
	for _, resource := range resources {
		group.Go((&lifecycle{Run: r, resource: resource, parents: parents}).run)
	}
	group.Wait()
}

// run creates an instance, works on its children and then on it, and deletes it.
func (l *lifecycle) run() {
	release := l.takeSlot()
	if err := l.exercise(l.createStep()); err != nil {
		l.fail(l.resource.create, err)
	}
	if l.id != "" && !l.isUnsure && len(l.resource.children) > 0 {
		release() // or else parents could hold every slot
		l.runLifecycles(l.resource.children, l.ids())
		release = l.takeSlot()
	}
	defer release()
	if l.id != "" {
		calls := slices.SortedStableFunc(slices.Values(l.resource.writes), byStage)
		if remove := l.resource.remove; remove != nil && remove.isLRO {
			calls = append(calls, remove)
		}
		l.writeAll(calls)
	}
	l.discard()
}

func (l *lifecycle) createStep() step {
	return step{call: l.resource.create, owner: l.resource, isCreate: true}
}

func (l *lifecycle) ids() ids {
	if l.resource == nil {
		return nil
	}
	return l.parents.with(l.resource, l.id)
}

func (l *lifecycle) writeAll(calls []*call) {
	for _, c := range calls {
		if l.isUnsure {
			return
		}
		s := step{call: c, owner: l.resource}
		err := l.exercise(s)
		// An order that was shipped cannot be cancelled, but a new one can.
		if errors.As(err, new(refusedError)) && l.isUsed && c != l.resource.remove {
			l.discard()
			err = l.exercise(s)
		}
		if err != nil {
			l.fail(c, err)
		}
	}
}

// exercise sends a step in all its ways: the requests that must be refused, the
// one that is meant to fail, and last the valid one, which may use the resource up.
// If the service refuses the body, it starts again with the next best, since the
// trials prove nothing with a body that is refused anyway.
func (l *lifecycle) exercise(s step) error {
	var refusal error // of the best body, which says the most
	for ; ; s.choice++ {
		if err := l.sendTrials(s); err != nil {
			return err
		}
		if err := l.sendFailing(s); errors.As(err, new(configError)) {
			l.fail(s.call, err) // the valid request is still worth sending
		} else if err != nil {
			return err
		}
		bodies, err := l.prepare(s)
		if err != nil {
			return err
		}
		answer, err := l.sendValid(s, bodies[0])
		if !blamesBody(s, answer) {
			return err
		}
		if refusal = cmp.Or(refusal, err); len(bodies) == 1 {
			return refusal
		}
	}
}

// prepare makes sure that the step has an instance to work on. It returns the
// step's bodies, from its choice on.
func (l *lifecycle) prepare(s step) ([]body, error) {
	if l.work.Err() != nil {
		return nil, errStopped
	}
	var stored sample.Value
	if s.isCreate {
		l.discard() // what a service made of a request that it should have refused
	} else if l.resource != nil && l.id == "" {
		if outcome := l.create(attempt{body: l.createBody}); l.id == "" {
			l.isUnsure = true
			return nil, fmt.Errorf("it needs a further resource, but %w", cmp.Or(l.explain(l.createStep(), l.createBody, outcome), errUnidentified))
		}
	}
	if s.isUpdate() {
		stored, _ = l.read(l.settle, l.targetOf(s, l.ids()).resource)
	}
	bodies, err := l.bodies(s, stored)
	if err != nil {
		return nil, err
	}
	bodies = bodies[min(s.choice, len(bodies)-1):]
	isRepeat := s.owner != nil && s.call == s.owner.create // a PUT whose one body also made the instance
	if stored.Exists() && s.owner.flatten(stored).Shows(s.owner.flatten(bodies[0].Value)) && !isRepeat {
		l.update(func() {
			l.unchecked[fmt.Sprintf("the update by %s changes nothing; put other values in %s", s.name, s.key("body"))] = 1
		})
	}
	return bodies, nil
}

// attempt sends a step in one way, and notes what that did to the instance.
func (l *lifecycle) attempt(s step, a attempt) probe.Outcome {
	if s.isCreate {
		return l.create(a)
	}
	outcome := l.send(l.settle, s, l.ids(), a)
	if l.resource != nil && l.succeeded(outcome) {
		l.isUsed = l.isUsed || s.Method == http.MethodPost
		if s.call == l.resource.remove {
			l.noteDeleted()
		}
	}
	return outcome
}

func (l *lifecycle) sendTrials(s step) error {
	if !s.isLRO || !l.settings.Wants(lint.BadRequests) {
		return nil
	}
	bodies, err := l.prepare(s)
	if err != nil {
		return err
	}
	acceptsFlaws := false
	for _, trial := range l.trials(s.call, bodies[0], l.barredFrom(s)) {
		if l.work.Err() != nil {
			return errStopped
		}
		if trial.flaw != nil && acceptsFlaws {
			continue // one is enough, since each starts work
		}
		outcome := l.attempt(s, trial)
		if trial.flaw != nil && errors.As(outcome.Err, new(takenError)) {
			continue // the flaw has put a name that is in use in place of the new one
		}
		if outcome.Start == nil || outcome.Start.Status == 0 || l.isUnsure {
			return outcome.Err
		}
		if outcome.Start.Succeeded() {
			if acceptsFlaws = true; l.isUsed && s.Method == http.MethodPost {
				l.discard() // the same custom method may not work twice
			}
			if _, err := l.prepare(s); err != nil {
				return err
			}
		}
	}
	return nil
}

// configError says that the config's failing body did not do its job.
type configError struct{ error }

func (l *lifecycle) sendFailing(s step) error {
	if !s.isLRO || s.entry.Fails == nil || s.choice > 0 {
		return nil
	}
	bodies, err := l.prepare(s)
	if err != nil {
		return err
	}
	failing := l.failingBody(s, bodies[0])
	switch outcome := l.attempt(s, attempt{body: failing}); {
	case outcome.End != nil && l.succeeded(outcome):
		return configError{fmt.Errorf("%s, although its body is meant to fail; put one whose work fails in %s", outcome.Summary, s.key("fails"))}
	case outcome.End != nil:
		l.update(func() { s.coverage.SawFailure = true })
	case l.isUnsure:
		return outcome.Err
	case outcome.Err != nil:
		return configError{l.explain(s, failing, outcome)}
	}
	return nil
}

// sendValid returns the request's exchange, or nil if it was not sent, and why it did not work.
func (l *lifecycle) sendValid(s step, b body) (*traffic.Exchange, error) {
	access := l.readParentAsOutsiders(s)
	outcome := l.attempt(s, attempt{body: b})
	if s.isCreate {
		l.createBody = b
	}
	if outcome.Start != nil && outcome.Start.Succeeded() {
		l.update(func() { s.coverage.Ran = true })
	}
	if outcome.End != nil {
		l.readOperationAsOutsiders(s, outcome, access)
		l.tryToChangeOperation(s, outcome)
	}
	err := l.explain(s, b, outcome)
	if err == nil && s.isCreate && l.id == "" {
		err = errUnidentified
	}
	return outcome.Start, err
}

var errUnidentified = errors.New("neither the answers to the create nor the List lead to a resource that is surely the new one, so nothing more is sent to it")

// blamesBody reports whether another body might be accepted. The answer may be nil.
func blamesBody(s step, answer *traffic.Exchange) bool {
	return answer != nil && (answer.Status == http.StatusBadRequest || answer.Status == http.StatusUnprocessableEntity || s.isCreate && answer.Status == http.StatusConflict)
}

// refusedError says that the service answered a valid request with a 4xx.
type refusedError struct{ error }

// explain says why a request that should have worked did not, and what to change.
// It returns nil if the request worked.
func (l *lifecycle) explain(s step, b body, outcome probe.Outcome) error {
	answer, key := outcome.Start, s.key("body")
	if b.source == fromFails {
		key = s.key("fails")
	}
	switch {
	case l.succeeded(outcome):
		return nil
	case outcome.Err == nil && b.Exists():
		return fmt.Errorf("%s with the body %s; put one whose work succeeds in %s%s", outcome.Summary, b, key, l.client.ServerSaid(outcome.End))
	case outcome.Err == nil:
		return fmt.Errorf("%s; if it cannot succeed here, give a reason in %s%s", outcome.Summary, s.key("skip"), l.client.ServerSaid(outcome.End))
	case answer != nil && answer.Status == http.StatusInternalServerError && b.Exists():
		return fmt.Errorf("%s was answered %s; it had the body %s, and %s takes another%s", answer, probe.StatusLine(answer), b, key, l.client.ServerSaid(answer))
	case answer == nil || answer.Status < 400 || isFailing(answer):
		return outcome.Err
	}
	advice := "if it cannot be run here, give a reason in " + s.key("skip")
	switch {
	case answer.IsDenied():
		advice = "pass a credential that may do this with -H, or give a reason in " + s.key("skip")
	case traffic.IsLost(answer.Status) && (s.owner == nil || s.isCreate && s.owner.parent == nil && !l.listed.isRead):
		advice = "check --url, which must include the API's base path, and the values of test.params"
		if b.Exists() {
			advice += "; if the body refers to something that does not exist, put a valid one in " + key
		}
	case b.Exists():
		advice = fmt.Sprintf("it had the body %s; put a valid one in %s", b, key)
	}
	if answer.IsLocked() {
		advice += "; if the service takes one operation at a time, pass --parallel 1"
	}
	return refusedError{fmt.Errorf("%s was refused with %s; %s%s", answer, probe.StatusLine(answer), advice, l.client.ServerSaid(answer))}
}

// succeeded reports whether a request did what it asked for, at once or by an operation.
func (r *Run) succeeded(outcome probe.Outcome) bool {
	return outcome.Err == nil && (outcome.End == nil || r.api.Convention.States.IsSucceeded(outcome.State))
}

// instancePath returns the path of one of the resource's instances, for messages.
func (l *lifecycle) instancePath(id string) string {
	path, _ := l.fill(lro.Up(l.resource.path), l.parents)
	return strings.TrimRight(l.BaseURL.Path, "/") + path + "/" + id
}
