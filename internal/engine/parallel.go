package engine

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"lrolint/internal/files"
	"lrolint/internal/heap"
)

// inFlight bounds the bytes of input that are checked at once. A parsed file
// takes some twenty times its size. A larger file is checked alone.
const inFlight = 64 << 20

func (e *Engine) inParallel(inputs []files.Input, work func(i int)) {
	var done atomic.Int64
	if e.Progress != nil {
		defer e.Progress(func() string { return fmt.Sprintf("checked %d of %d files", done.Load(), len(inputs)) })()
	}
	defer heap.Reserve(roomFor(inputs))()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	memory := semaphore.NewWeighted(inFlight)
	for i, input := range inputs {
		weight := min(input.Size, inFlight)
		_ = memory.Acquire(context.Background(), weight) // it fails only when a context ends
		group.Go(func() error {
			defer memory.Release(weight)
			work(i)
			done.Add(1)
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
}

// roomFor is what checking the largest input allocates, and a bounded amount for the others.
func roomFor(inputs []files.Input) int64 {
	const allocatedPerByte, forOthers = 24, 64 << 20
	var largest, total int64
	for _, input := range inputs {
		largest, total = max(largest, input.Size), total+input.Size
	}
	return min(allocatedPerByte*total, allocatedPerByte*largest+forOthers)
}
