// Package heap prepares Go's heap for parsing. A parsed file is all live until
// it has been checked, so collecting meanwhile frees next to nothing.
package heap

import (
	"os"
	"runtime"
)

const (
	minRoom = 4 << 20 // the collector's own floor
	maxRoom = 512 << 20
)

// Reserve lets the program allocate about this many bytes between two
// collections, until release is called. Memory is used only when it is allocated.
func Reserve(room int64) (release func()) {
	if room < minRoom || os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	room = min(room, maxRoom)
	// The collector lets the heap grow by what is live, and this counts without ever being touched.
	ballast := make([]byte, room)
	return func() { runtime.KeepAlive(ballast) }
}
