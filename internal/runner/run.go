package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/probe"
	"lrolint/internal/source"
)

// Limits say how long a run may take, and how much it asks of the service at once.
type Limits struct {
	Timeout   time.Duration
	Parallel  int             // resources that are worked on at a time
	Interrupt <-chan struct{} // closed to stop the run and clean up
}

// The time for cleaning up after the run has stopped is the timeout, within these bounds.
const (
	minCleanUp = 10 * time.Second
	maxCleanUp = time.Minute
)

// Run is a plan that is being carried out.
type Run struct {
	*Plan
	client *probe.Client
	slots  chan struct{}

	// A run stops in three stages. After work is done, no further step starts. After
	// settle, the operations under way are given up; until then a create can still
	// say what it made. After cleanUp, the deletes are given up too.
	work, settle, cleanUp context.Context

	state     sync.Mutex // guards what follows, and the calls' coverage
	latest    string     // for progress
	failures  []*source.Error
	left      []leftover
	expiring  []finished
	unchecked map[string]int
}

// leftover is something that the run created and did not delete.
type leftover struct {
	path, why  string
	isExpected bool // the config asked for it, or a finding reports it
}

// NewRun prepares a run. It sends nothing.
func (p *Plan) NewRun(client *probe.Client) *Run {
	return &Run{Plan: p, client: client, unchecked: map[string]int{}}
}

// Do runs the plan. Cancelling ctx ends it at once, with no cleaning up. The
// result holds real values, so it must be redacted.
func (r *Run) Do(ctx context.Context, limits Limits) lint.TestRun {
	defer r.startClocks(ctx, limits)()
	r.slots = make(chan struct{}, limits.Parallel)
	r.runLifecycles(r.resources, nil)
	for _, wave := range waves(r.permitted) {
		var group sync.WaitGroup
		for _, calls := range wave {
			group.Go(func() {
				defer r.takeSlot()()
				(&lifecycle{Run: r}).writeAll(calls)
			})
		}
		group.Wait()
	}
	r.pollExpired()
	r.attributeReads()
	return r.result()
}

// attributeReads ties the reads to the spec, for the findings that are about a
// read and not about an LRO.
func (r *Run) attributeReads() {
	for _, e := range r.client.Exchanges() {
		if e.Method != http.MethodGet {
			continue
		}
		if e.Test.Operation = r.reads[e.URL.Path]; e.Test.Operation == nil && e.Status == http.StatusAccepted {
			for _, path := range r.api.Matching(e.URL.Path) {
				e.Test.Operation = path.Operation(http.MethodGet)
			}
		}
	}
}

// startClocks sets the three contexts, and returns what releases them.
func (r *Run) startClocks(ctx context.Context, limits Limits) (release func()) {
	work, stopWork := r.client.WithTimeout(ctx, limits.Timeout)
	settle, stopSettling := context.WithCancelCause(ctx)
	cleanUp, stopCleaning := context.WithCancelCause(ctx)
	r.work, r.settle, r.cleanUp = work, settle, cleanUp
	go func() {
		select {
		case <-limits.Interrupt:
			stopWork()
		case <-work.Done():
		}
		half := min(max(limits.Timeout, minCleanUp), maxCleanUp) / 2
		for _, stop := range []context.CancelCauseFunc{stopSettling, stopCleaning} {
			select {
			case <-time.After(half):
				stop(context.Cause(work))
			case <-cleanUp.Done():
			}
		}
	}()
	return func() {
		stopCleaning(nil)
		stopSettling(nil)
		stopWork()
	}
}

func (r *Run) takeSlot() (release func()) {
	r.slots <- struct{}{}
	return func() { <-r.slots }
}

// waves orders the writes to what the run did not create. Those on one resource
// go one after another, with a DELETE last. The resources of one wave go side by
// side, and deeper paths go in earlier waves, since a write to a parent may
// reach all that is beneath it.
func waves(calls []*call) [][][]*call {
	byDepth := map[int]map[lro.Shape][]*call{}
	for _, c := range calls {
		depth := -strings.Count(string(c.Route.Shape), "/")
		if byDepth[depth] == nil {
			byDepth[depth] = map[lro.Shape][]*call{}
		}
		byDepth[depth][c.Route.Shape] = append(byDepth[depth][c.Route.Shape], c)
	}
	var ordered [][][]*call
	for _, depth := range slices.Sorted(maps.Keys(byDepth)) {
		var wave [][]*call
		for _, shape := range slices.Sorted(maps.Keys(byDepth[depth])) {
			wave = append(wave, slices.SortedStableFunc(slices.Values(byDepth[depth][shape]), byStage))
		}
		ordered = append(ordered, wave)
	}
	return ordered
}

// byStage puts updates first, since a custom method may leave a state that
// allows none, and deletes last.
func byStage(a, b *call) int {
	stages := map[string]int{"PUT": -1, "PATCH": -1, "DELETE": 1}
	return stages[a.Method] - stages[b.Method]
}

// update changes the run's shared state.
func (r *Run) update(change func()) {
	r.state.Lock()
	defer r.state.Unlock()
	change()
}

func (r *Run) fail(c *call, err error) {
	if errors.Is(err, errStopped) {
		return // the result says that once
	}
	message := err.Error()
	if !strings.HasPrefix(message, c.Method+" ") || !strings.HasPrefix(c.name, c.Method+" ") { // or else it names the request already
		message = c.name + ": " + message
	}
	r.mutex.Lock()
	failure := c.Node.Error(message)
	r.mutex.Unlock()
	r.update(func() {
		r.failures = append(r.failures, failure)
		c.coverage.NotRun = "it could not be started"
	})
}

func (r *Run) noteUnchecked(reason string) { r.update(func() { r.unchecked[reason]++ }) }

func (r *Run) leave(left leftover) { r.update(func() { r.left = append(r.left, left) }) }

// errStopped ends a step because the run has timed out or was interrupted.
var errStopped = errors.New("the run has stopped")

// Progress says in one line how far the run has come. It is redacted.
func (r *Run) Progress() string {
	r.state.Lock()
	defer r.state.Unlock()
	done, planned := 0, 0
	for _, c := range r.lros {
		if c.problem == nil && c.entry.Skip == "" {
			planned++
		}
		if c.coverage.Ran {
			done++
		}
	}
	return fmt.Sprintf("%d of %d run; %s", done, planned, r.latest)
}

// Coverage returns how far each LRO has come, with a failure for each that is not
// skipped and that the plan cannot run. It can be called before the run.
func (p *Plan) Coverage() lint.TestRun {
	result := lint.TestRun{}
	blocked := map[string][]*call{} // by their problem, since one parameter may hold up many
	for _, c := range p.lros {
		coverage := c.coverage
		coverage.Name, coverage.Method, coverage.Path = cmp.Or(c.ID(), c.String()), c.Method, c.Path.Name
		switch {
		case c.entry.Skip != "":
			coverage.Skipped, coverage.NotRun = true, c.entry.Skip
		case c.problem != nil:
			coverage.NotRun = "the config lacks a setting for it"
			blocked[c.problem.Error()] = append(blocked[c.problem.Error()], c)
		case coverage.Ran:
			coverage.NotRun = ""
		}
		result.Coverage = append(result.Coverage, coverage)
	}
	for _, c := range p.lros {
		if c.problem == nil {
			continue
		}
		if calls := blocked[c.problem.Error()]; len(calls) == 1 {
			result.Failures = append(result.Failures, c.Node.Error(fmt.Sprintf("%s is not run: %s", c.name, c.problem)))
		} else if calls[0] == c {
			result.Failures = append(result.Failures, c.Node.Error(fmt.Sprintf("%s and %d more are not run: %s", c.name, len(calls)-1, c.problem)))
		}
	}
	return result
}

func (r *Run) result() lint.TestRun {
	result := r.Coverage()
	result.Failures, result.Unchecked = append(result.Failures, r.failures...), r.unchecked
	fail := func(message string) {
		result.Failures = append(result.Failures, &source.Error{File: r.api.Doc.File().Names, Message: message})
	}
	reason := "the resource that it needs was not ready"
	if r.work.Err() != nil {
		reason = "the run was interrupted"
		if errors.Is(r.work.Err(), context.DeadlineExceeded) {
			reason = context.Cause(r.work).Error()
		}
		fail(reason)
	} else if err := r.unanswered(); err != nil && len(r.failures) == 0 {
		fail(err.Error())
	}
	if len(r.outsiders) > 0 && len(r.Stranger) == 0 && (r.settings.Wants(lint.BadRequests) || r.settings.Wants(lint.OutsiderReads)) {
		result.Unchecked["authorization of someone who is logged in: pass their credential with --stranger"] = 1
	}
	for i := range result.Coverage {
		if coverage := &result.Coverage[i]; !coverage.Ran {
			coverage.NotRun = cmp.Or(coverage.NotRun, reason)
		}
	}
	unexpected := 0
	for _, left := range r.left {
		if result.Left = append(result.Left, fmt.Sprintf("%s (%s)", left.path, left.why)); !left.isExpected {
			unexpected++
		}
	}
	if slices.Sort(result.Left); unexpected > 0 {
		fail("the run could not delete all that it created; see \"Left behind\"")
	}
	if len(result.Failures) == 0 && slices.ContainsFunc(result.Coverage, func(c lint.Coverage) bool { return !c.Ran && !c.Skipped }) {
		fail("the run stopped early, because it could not follow an operation to its end; see \"Not run\"")
	}
	return result
}
