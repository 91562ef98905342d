package probe

import (
	"strconv"
	"time"

	"lrolint/internal/lro"
	"lrolint/internal/traffic"
)

const (
	minPause   = time.Second // between polls, whatever the server asks for
	maxBackoff = 30 * time.Second
)

// pollInfo is what a client needs from a poll.
type pollInfo struct {
	state   string
	pause   time.Duration
	hasHint bool // the server said how long to pause
}

// readPoll leaves whatever is malformed empty. The rules report it.
func readPoll(poll *traffic.Exchange, convention *lro.Convention) pollInfo {
	body := poll.JSON()
	found := pollInfo{state: convention.StateOf(body)}
	found.pause, found.hasHint = retryAfter(poll)
	if pause, ok := seconds(convention.Poll.Wait.Read(poll.Header, body)); ok && !convention.States.IsFinished(found.state) {
		found.pause, found.hasHint = max(found.pause, pause), true
	}
	return found
}

func retryAfter(e *traffic.Exchange) (time.Duration, bool) {
	if pause, ok := e.RetryAfter(); ok {
		return pause, true
	}
	return seconds(e.Header("Retry-After"))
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

func (p *pacer) after(poll *traffic.Exchange, found pollInfo) time.Duration {
	if found.hasHint {
		pause := max(found.pause, minPause)
		if poll.Succeeded() {
			p.asked, p.backoff = pause, 0
		}
		return pause
	}
	if poll.Succeeded() && p.asked > 0 {
		return p.asked
	}
	p.backoff = min(max(2*p.backoff, minPause), maxBackoff)
	return max(p.backoff, p.asked)
}
