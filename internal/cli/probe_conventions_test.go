package cli

import (
	"strings"
	"testing"
)

const tasksConvention = `
name: tasks
start: {status: [201], handle: {field: task}}
poll:
  path: /tasks/{id}
  wait: {field: wait}
operation:
  schema: Task
  fields:
    id: {type: string, required: true, role: id}
    phase: {type: string, required: true, role: state}
    output: {type: string, role: result}
    wait: {type: integer}
states: {unfinished: [busy], succeeded: [fine], failed: [broken]}
`

// speaks has the service start work with a status, and answer with another convention's bodies.
func speaks(status int, start, operation func(s *service) object) func(*service, *reply) {
	return func(s *service, r *reply) {
		if r.isStart() {
			r.answer(status)
			r.body = start(s)
		} else if r.poll > 0 {
			r.body = operation(s)
		}
	}
}

func googleOperation(s *service) object {
	switch {
	case !s.hasEnded():
		return object{"name": "operations/op-1"} // "done" is left out while it is false
	case s.fails:
		return object{"name": "operations/op-1", "done": true, "error": object{"code": 9, "message": "None left."}}
	}
	return object{"name": "operations/op-1", "done": true, "response": s.order()}
}

func TestProbeFollowsAFlagAndANameInTheBody(t *testing.T) {
	for expect, fails := range map[string]bool{"succeeded": false, "failed": true} {
		s := newService(t, "aip-151", speaks(200, googleOperation, googleOperation))
		s.fails = fails
		s.probe(t, "--expect", expect).want(t, exitClean)
		wantEqual(t, "the poll", s.first('p').URL.Path, "/v1/operations/op-1")
		wantEqual(t, "polls", strings.Count(s.log(), "p"), 4)
	}
}

func TestProbeDoesNotPollWorkThatEndsAtOnce(t *testing.T) {
	s := newService(t, "aip-151", speaks(200, googleOperation, nil))
	s.polls = 3
	s.probe(t, "--expect", "succeeded").want(t, exitClean)
	wantEqual(t, "polls", strings.Count(s.log(), "p"), 0)
}

func TestProbeTellsAResourceFromAnOperation(t *testing.T) {
	s := newService(t, "aip-151", speaks(200, func(*service) object { return object{"name": "orders/o1", "quantity": 25} }, nil))
	run := s.probe(t)
	run.want(t, exitClean)
	wantEqual(t, "the outcome", run.outcomes(t)[0].Outcome, "immediate")
}

func TestProbeFollowsATeamsOwnConvention(t *testing.T) {
	task := func(s *service) object {
		if s.hasEnded() {
			return object{"id": "op-1", "phase": "fine", "output": orderPath + "/receipt"}
		}
		return object{"id": "op-1", "phase": "busy", "wait": 7}
	}
	s := newService(t, writeTemp(t, []byte(tasksConvention)), speaks(201, func(*service) object { return object{"task": "op-1"} }, task))
	s.probe(t, "--expect", "succeeded").want(t, exitClean)
	wantEqual(t, "the poll", s.first('p').URL.Path, "/v1/tasks/op-1")
	wantEqual(t, "pauses", s.pauses(), []int{0, 7, 7, 1})
	wantEqual(t, "the last read", s.requests()[len(s.requests())-1].URL.Path, orderPath+"/receipt")
}
