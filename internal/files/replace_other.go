//go:build !unix

package files

// replaceAtomically does nothing here: Windows cannot rename over a file that is locked.
func replaceAtomically(string, []byte) bool { return false }
