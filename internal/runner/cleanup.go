package runner

import (
	"slices"
	"strings"

	"lrolint/internal/probe"
	"lrolint/internal/sample"
)

// discard deletes the lifecycle's instance, if it has one, or else lists it as left behind.
func (l *lifecycle) discard() {
	if l.id == "" {
		return
	}
	left := leftover{path: l.instancePath(l.id)}
	if l.resource.remove == nil {
		left.why, left.isExpected = "the run has no way to delete it", true
	} else if left.why = l.remove(); left.why == "" {
		l.noteDeleted()
		return
	}
	l.leave(left)
	l.id, l.isUsed = "", false
}

// remove returns why the instance could not be deleted, or "". A DELETE may be
// repeated, so it tries again while the service is busy or has not answered.
func (l *lifecycle) remove() (why string) {
	s := step{call: l.resource.remove, owner: l.resource}
	bodies, err := l.bodies(s, sample.Value{})
	if err != nil {
		return err.Error()
	}
	for try := 1; ; try++ {
		if l.cleanUp.Err() != nil {
			return "the time for cleaning up ran out"
		}
		outcome := l.send(l.cleanUp, s, l.ids(), attempt{body: bodies[0], isCleanUp: true})
		if l.succeeded(outcome) || isGone(outcome.Start) && l.vanishes(1) {
			return ""
		}
		switch start := outcome.Start; {
		case start == nil:
			return outcome.Err.Error()
		case outcome.End != nil:
			return "its DELETE ended as " + outcome.State
		case start.Succeeded() && l.vanishes(maxSearches):
			return ""
		case start.Succeeded():
			return "its DELETE was accepted, but not seen to end"
		case start.Status == 0 && (try == maxTries || l.cleanUp.Err() != nil):
			return "its DELETE got no answer"
		case try == maxTries || start.Status != 0 && start.Status < 500 && !start.IsLocked():
			return "its DELETE was answered " + probe.StatusLine(start)
		}
		l.client.Clock.Sleep(l.cleanUp, pause<<(try-1))
	}
}

// vanishes reads the instance until it is gone, a few times at most.
func (l *lifecycle) vanishes(reads int) bool {
	for try := 1; ; try++ {
		if _, read := l.readInstance(l.id); isGone(read) || read == nil || try == reads {
			return isGone(read)
		}
		l.client.Clock.Sleep(l.cleanUp, pause)
	}
}

// noteDeleted forgets the instance, and all that was left beneath it.
func (l *lifecycle) noteDeleted() {
	path := l.instancePath(l.id)
	switch stored, read := l.readInstance(l.id); {
	case stored.Exists():
		l.leave(leftover{path: path, why: "its DELETE succeeded, but it can still be read", isExpected: true})
	case read != nil && (read.Status < 400 || read.Status >= 500):
		l.leave(leftover{path: path, why: "its DELETE seemed to succeed, but no read showed that it is gone"})
	default:
		l.update(func() {
			l.left = slices.DeleteFunc(l.left, func(left leftover) bool { return strings.Contains(left.path, path+"/") })
		})
	}
	l.id, l.isUsed = "", false
	l.pollAgain()
}
