package engine

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"lrolint/internal/files"
)

// inFlight bounds the bytes of input that are checked at once. A parsed file
// takes some twenty times its size. A larger file is checked alone.
const inFlight = 32 << 20

// inParallel calls work with the index of each input, on every core, and shows its progress.
func (e *Engine) inParallel(inputs []files.Input, work func(i int)) {
	var done atomic.Int64
	if e.Progress != nil {
		defer e.Progress(func() string { return fmt.Sprintf("checked %d of %d files", done.Load(), len(inputs)) })()
	}
	memory := semaphore.NewWeighted(inFlight)
	forEach(inputs, func(i int, input files.Input) {
		weight := min(input.Size, inFlight)
		_ = memory.Acquire(context.Background(), weight) // it fails only when a context ends
		defer memory.Release(weight)
		work(i)
		done.Add(1)
	})
}

// forEach calls work for each item, on every core.
func forEach[T any](items []T, work func(int, T)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			work(i, item)
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
}
