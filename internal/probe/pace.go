package probe

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

const (
	minPause   = time.Second // between polls, whatever the server asks for
	maxBackoff = 30 * time.Second
)

// reading is what a client needs from a poll.
type reading struct {
	status  string
	pause   time.Duration
	hasHint bool // the server said how long to pause
}

func readPoll(poll *exchange, convention *lro.Convention) reading {
	var (
		found  reading
		fields map[string]json.RawMessage
	)
	// Whatever is malformed stays empty here. The rules report it.
	_ = json.Unmarshal(poll.body, &fields)
	_ = json.Unmarshal(fields[lro.StatusField], &found.status)
	found.pause, found.hasHint = poll.retryAfter()
	if pause, ok := seconds(strings.Trim(string(fields[convention.WaitField]), `"`)); ok && !convention.States.IsFinished(found.status) {
		found.pause, found.hasHint = max(found.pause, pause), true
	}
	return found
}

func (e *exchange) retryAfter() (time.Duration, bool) {
	value := e.header.Get("Retry-After")
	if pause, ok := traffic.RetryAfter(value, e.answered); ok {
		return pause, true
	}
	return seconds(value)
}

// seconds reads any number, since a malformed hint still says what the server wants.
func seconds(text string) (time.Duration, bool) {
	const longest = 1e9 // some thirty years; much more would overflow
	number, err := strconv.ParseFloat(text, 64)
	if err == nil && number >= 0 {
		return time.Duration(min(number, longest) * float64(time.Second)), true
	}
	return 0, false
}

// pacer decides how long to pause between polls.
type pacer struct {
	asked   time.Duration // the last pause that the operation asked for, or 0
	backoff time.Duration
}

func (p *pacer) after(poll *exchange, found reading) time.Duration {
	if found.hasHint {
		pause := max(found.pause, minPause)
		if poll.succeeded() {
			p.asked, p.backoff = pause, 0
		}
		return pause
	}
	if poll.succeeded() && p.asked > 0 {
		return p.asked
	}
	p.backoff = min(max(2*p.backoff, minPause), maxBackoff)
	return max(p.backoff, p.asked)
}
