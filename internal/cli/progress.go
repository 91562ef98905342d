package cli

import (
	"fmt"
	"time"

	"lrolint/report"
)

const (
	progressDelay    = time.Second
	progressInterval = 100 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// showProgress keeps one line up to date on a terminal's standard error, once
// the work has lasted long enough to wonder about. It returns what ends it.
func (a *app) showProgress(status func() string) (stop func()) {
	if !isTerminal(a.Stderr) {
		return func() {}
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for wait := progressDelay; ; wait = progressInterval {
			select {
			case <-time.After(wait):
				fmt.Fprintf(a.Stderr, "%s%.78s", eraseLine, report.Plain(status()))
			case <-stopping:
				if wait == progressInterval {
					fmt.Fprint(a.Stderr, eraseLine)
				}
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
