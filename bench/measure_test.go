//go:build unix

package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	maxRuns   = 21
	timeEach  = 10 * time.Second // after which a contender gets no further run
	timeLimit = 60 * time.Second
)

// contender is a command, and what its runs took.
type contender struct {
	name string
	args []string
	env  []string

	times    []time.Duration
	peaks    []int64 // bytes
	timedOut bool
}

// race runs the contenders in turn, so that a busy moment costs them all alike.
func race(b *testing.B, contenders []*contender) {
	b.Helper()
	dir := b.TempDir() // Spectral leaves a log in its working folder
	for range maxRuns {
		for _, c := range contenders {
			if len(c.times) == 0 || !c.timedOut && c.time()*time.Duration(len(c.times)) < timeEach {
				c.run(b, dir)
			}
		}
	}
}

func (c *contender) run(b *testing.B, dir string) {
	b.Helper()
	limit, cancel := context.WithTimeout(b.Context(), timeLimit)
	defer cancel()
	command := exec.CommandContext(limit, c.args[0], c.args[1:]...)
	command.Dir, command.Env = dir, append(os.Environ(), c.env...)
	start := time.Now()
	err := command.Run()
	c.times, c.timedOut = append(c.times, time.Since(start)), limit.Err() != nil
	// Status 1 is findings. Any other failure would make the time meaningless.
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && !c.timedOut && (!ok || exit.ExitCode() != 1) {
		b.Fatalf("%s: %v", command, err)
	}
	usage, _ := command.ProcessState.SysUsage().(*syscall.Rusage)
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	c.peaks = append(c.peaks, usage.Maxrss*unit)
}

func median[T ~int64](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (c *contender) time() time.Duration { return median(c.times) }

func (c *contender) beside(first *contender) string {
	if c.timedOut {
		return c.String()
	}
	return fmt.Sprintf("%s (%.2f×)", c, c.time().Seconds()/first.time().Seconds())
}

func (c *contender) String() string {
	if c.timedOut {
		return fmt.Sprintf("over %.0f s", timeLimit.Seconds())
	}
	return fmt.Sprintf("%.1f ms, %d MB", c.time().Seconds()*1000, median(c.peaks)/1e6)
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func printHeading(first string, contenders []*contender) {
	cells := []string{first}
	for _, c := range contenders {
		cells = append(cells, c.name)
	}
	fmt.Println()
	printRow(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
}
