package engine

import (
	"os"
	"runtime"

	"lrolint/internal/files"
)

const (
	minRoom, maxRoom = 64 << 20, 512 << 20
	tinyInput        = 32 << 10
)

// roomFor returns how many bytes of heap to reserve for checking the largest of some inputs.
// Tiny ones get none, since reserving starts a collection, which would add a quarter to their run.
func roomFor(inputs []files.Input, heapPerByte int64) int64 {
	var largest, total int64
	for _, input := range inputs {
		largest, total = max(largest, input.Size), total+input.Size
	}
	if total < tinyInput {
		return 0
	}
	return min(max(heapPerByte*largest, minRoom), maxRoom)
}

// reserveHeap lets the program allocate about this many bytes between two garbage
// collections, until release is called. A parsed file is in use until it has been
// checked, so collecting sooner frees almost nothing. A high GOGC would do as well for
// one file, but makes a run over many large ones a tenth slower and a third bigger.
// The user's own GOGC or GOMEMLIMIT turns this off.
func reserveHeap(room int64) (release func()) {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	// The collector lets the heap grow by the size of what is in use. This block
	// counts as in use, but takes no memory, since it is never written.
	ballast := make([]byte, room)
	return func() { runtime.KeepAlive(ballast) }
}
